package dev.rollbook.games.pokemon.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.BiConsumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The arena, the log and one button. Used on Swing's thread only. */
final class BattleFrame extends JFrame {

    private static final long serialVersionUID = 1L;

    /** A move is stored faster than a double click, whose second half would meet the new version and pass. */
    private static final int DOUBLE_CLICK_MILLIS = 350;

    private final Language language;
    private final transient BiConsumer<Scene, AdventureCommand> onMove;
    private final transient Runnable onClose;
    private final Arena arena = new Arena();
    private final LineUp lineUp;
    private final BattleLog log = new BattleLog();
    private final JTextArea status = new JTextArea();
    private final JButton button = Theme.styled(new JButton(), "font: bold +3; arc: 12; margin: 9,36,9,36");
    private transient @Nullable Scene scene;

    BattleFrame(Language language, long game, BiConsumer<Scene, AdventureCommand> onMove, Runnable onClose) {
        super(language.text("window.title", game));
        this.language = language;
        this.onMove = onMove;
        this.onClose = onClose;

        this.lineUp = new LineUp(language);
        layOut();
        listen();
        clearWarning();
    }

    void display(Scene next) {
        if (next.equals(scene)) {
            return;
        }
        scene = next;
        boolean fighting = next.state().openBattle().isPresent();
        boolean over = next.state().isOver();
        arena.display(next);
        log.display(next.log());
        lineUp.setVisible(!fighting && !over);
        if (lineUp.isVisible()) {
            lineUp.offer(next.frame());
        }
        button.setText(language.text(over ? "window.close" : fighting ? "window.attack" : "window.start"));
        button.requestFocusInWindow();
    }

    void warn(String warning) {
        status.setForeground(Theme.BAD);
        status.setText(warning);
    }

    void clearWarning() {
        status.setForeground(Theme.MUTED);
        status.setText(language.text("window.hint"));
    }

    private void press() {
        Scene seen = requireNonNull(scene);
        if (seen.state().isOver()) {
            onClose.run();
        } else {
            onMove.accept(seen, seen.state().openBattle().isPresent() ? new Attack() : lineUp.chosen(seen.state()));
        }
    }

    private void listen() {
        button.setMultiClickThreshhold(DOUBLE_CLICK_MILLIS);
        button.addActionListener(click -> press());
        getRootPane().setDefaultButton(button);
        getRootPane()
                .registerKeyboardAction(
                        key -> onClose.run(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                button.requestFocusInWindow();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                onClose.run();
            }
        });
    }

    private void layOut() {
        status.setEditable(false);
        status.setFocusable(false);
        status.setLineWrap(true);
        status.setWrapStyleWord(true);
        JPanel controls = new JPanel(new BorderLayout(16, 10));
        controls.setBorder(BorderFactory.createEmptyBorder(12, 14, 14, 18));
        controls.add(lineUp, BorderLayout.NORTH);
        controls.add(status, BorderLayout.CENTER);
        controls.add(button, BorderLayout.EAST);
        JScrollPane scroller = new JScrollPane(log);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        add(arena, BorderLayout.NORTH);
        add(scroller, BorderLayout.CENTER);
        add(controls, BorderLayout.SOUTH);
        setMinimumSize(UIScale.scale(new Dimension(640, 540)));
        setSize(UIScale.scale(new Dimension(720, 620)));
        setLocationRelativeTo(null);
    }
}
