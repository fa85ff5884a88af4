package dev.rollbook.games.pokemon.window;

import dev.rollbook.games.pokemon.AdventureFrames.Line;
import dev.rollbook.games.pokemon.AdventureFrames.Tone;
import java.awt.Color;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JTextPane;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;

/** The adventure so far, scrolled to its latest line. */
final class BattleLog extends JTextPane {

    private static final long serialVersionUID = 1L;

    BattleLog() {
        setEditable(false);
        setBackground(Theme.PANEL);
        setBorder(BorderFactory.createEmptyBorder(10, 18, 10, 18));
    }

    void display(List<Line> lines) {
        DefaultStyledDocument text = new DefaultStyledDocument();
        try {
            for (Line line : lines) {
                int end = text.getLength();
                text.insertString(end, (end == 0 ? "" : "\n") + line.text(), null);
                text.setParagraphAttributes(text.getLength(), 0, styleOf(line.tone()), true);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        setDocument(text);
        setCaretPosition(text.getLength());
    }

    private AttributeSet styleOf(Tone tone) {
        Color colour = switch (tone) {
            case HEADING -> Theme.TEXT;
            case PLAYER -> Theme.GOOD;
            case WILD -> Theme.BAD;
            case NEWS -> Theme.CAUTION;
            case ASIDE -> Theme.MUTED;
        };
        SimpleAttributeSet style = new SimpleAttributeSet();
        StyleConstants.setFontFamily(style, getFont().getFamily());
        StyleConstants.setFontSize(style, getFont().getSize());
        StyleConstants.setForeground(style, colour);
        StyleConstants.setBold(style, tone == Tone.HEADING);
        StyleConstants.setSpaceAbove(style, tone == Tone.HEADING ? 12 : 3);
        return style;
    }
}
