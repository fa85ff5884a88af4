package dev.rollbook.games.pokemon.window;

import dev.rollbook.games.pokemon.rules.Side;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Both Pokémon, against the colour of the place. */
final class Arena extends JPanel {

    private static final long serialVersionUID = 1L;
    private static final Color ELSEWHERE = new Color(0x3A4466);
    private static final Map<String, Color> SKIES =
            Map.of("forest", new Color(0x1F5C45), "ocean", new Color(0x174E7C), "volcano", new Color(0x7A2F22));

    private final JLabel heading = Theme.label("font: bold +1", Theme.TEXT);
    private final FighterCard own = new FighterCard(Side.PLAYER);
    private final FighterCard wild = new FighterCard(Side.WILD);
    private Color sky = ELSEWHERE;

    Arena() {
        super(new BorderLayout());

        setBorder(BorderFactory.createEmptyBorder(14, 28, 16, 28));
        heading.setHorizontalAlignment(JLabel.CENTER);
        JPanel fighters = new JPanel(new GridLayout(1, 2, 36, 0));
        fighters.setOpaque(false);
        fighters.add(own);
        fighters.add(wild);
        add(heading, BorderLayout.NORTH);
        add(fighters, BorderLayout.CENTER);
    }

    void display(Scene scene) {
        sky = SKIES.getOrDefault(scene.state().adventure().place(), ELSEWHERE);
        heading.setText(scene.frame().heading());
        own.display(scene.frame().own());
        wild.display(scene.frame().wild());
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics;
        canvas.setPaint(new GradientPaint(0, 0, sky, 0, getHeight(), getBackground()));
        canvas.fillRect(0, 0, getWidth(), getHeight());
    }
}
