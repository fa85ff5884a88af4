package dev.rollbook.games.pokemon.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;

final class Theme {

    static final Color TEXT = new Color(0xECEFF4);
    static final Color MUTED = new Color(0xA9B2C1);
    static final Color PANEL = new Color(0x171B22);
    static final Color GOOD = new Color(0x5FD38D);
    static final Color CAUTION = new Color(0xF5C451);
    static final Color BAD = new Color(0xFF8A80);

    private Theme() {}

    static void install() {
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@background", "#20252E", "@foreground", "#ECEFF4", "@accentColor", "#3D7BF2", "Component.arc", "8"));
        FlatDarkLaf.setup();
    }

    /** Applies a FlatLaf style, such as {@code font: bold +2}. */
    static <T extends JComponent> T styled(T component, String style) {
        component.putClientProperty("FlatLaf.style", style);
        return component;
    }

    /** A label whose text stays text. Names come from the game's own catalogue, which an import may have brought. */
    static JLabel label(String style, Color colour) {
        JLabel label = styled(new JLabel(), style);
        label.putClientProperty("html.disable", true);
        label.setForeground(colour);
        return label;
    }
}
