package dev.rollbook.games.pokemon.window;

import com.formdev.flatlaf.util.UIScale;
import dev.rollbook.games.pokemon.AdventureFrames.Card;
import dev.rollbook.games.pokemon.rules.Side;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.Map;
import javax.swing.JComponent;

/** A Pokémon drawn as a die with a face, in the colour of its kind. It looks at its opponent. */
final class Figure extends JComponent {

    private static final long serialVersionUID = 1L;
    private static final int HEIGHT_UNITS = 160;
    private static final Color INK = new Color(0x1B1F27);
    private static final Color FAINTED = new Color(0x7C8594);
    private static final Color OTHER_KIND = new Color(0xB79CF2);
    private static final Map<String, Color> COLOURS = Map.of(
            "bulbasaur", new Color(0x6FDCA0),
            "charmander", new Color(0xFFA05C),
            "pikachu", new Color(0xFFDB57),
            "charizard", new Color(0xFF6B57));

    private final Side side;
    private Color colour = OTHER_KIND;
    private boolean villain;
    private boolean fainted;

    Figure(Side side) {
        this.side = side;
        setPreferredSize(UIScale.scale(new Dimension(HEIGHT_UNITS, HEIGHT_UNITS)));
    }

    void display(Card fighter) {
        String kind = fighter.kind();
        villain = kind.endsWith("-villain");
        fainted = fighter.hp() == 0;
        colour = fainted ? FAINTED : COLOURS.getOrDefault(kind.replace("-villain", ""), OTHER_KIND);
        repaint();
    }

    /** Draws facing right, around the middle of the body. */
    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        double scale = (double) getHeight() / HEIGHT_UNITS;
        canvas.translate(getWidth() / 2.0, getHeight() * 0.55);
        canvas.scale(side == Side.PLAYER ? scale : -scale, scale);
        canvas.setColor(new Color(0, 0, 0, 70));
        canvas.fillOval(-68, 48, 136, 20);
        canvas.rotate(Math.toRadians(fainted ? -16 : 5));
        paintBody(canvas);
        paintFace(canvas);
        canvas.dispose();
    }

    private void paintBody(Graphics2D canvas) {
        canvas.setColor(colour.darker());
        if (villain) {
            canvas.fillPolygon(new int[] {-42, -36, -14}, new int[] {-40, -72, -46}, 3);
            canvas.fillPolygon(new int[] {42, 36, 14}, new int[] {-40, -72, -46}, 3);
        }
        canvas.fillRoundRect(-58, -46, 108, 102, 38, 38);
        canvas.setPaint(new GradientPaint(0, -50, colour.brighter(), 0, 20, colour));
        canvas.fillRoundRect(-50, -50, 102, 100, 36, 36);
    }

    private void paintFace(Graphics2D canvas) {
        canvas.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int x : new int[] {-12, 26}) {
            canvas.setColor(INK);
            if (fainted) {
                canvas.drawLine(x - 6, -16, x + 6, -4);
                canvas.drawLine(x - 6, -4, x + 6, -16);
            } else {
                canvas.fillOval(x - 9, -19, 18, 18);
                canvas.setColor(Color.WHITE);
                canvas.fillOval(x, -16, 6, 6);
            }
        }
        canvas.setColor(INK);
        if (villain && !fainted) {
            canvas.drawLine(-24, -30, -3, -22);
            canvas.drawLine(38, -30, 17, -22);
        }
        Path2D mouth = new Path2D.Float();
        mouth.moveTo(-5, 18);
        mouth.quadTo(7, fainted || villain ? 10 : 30, 19, 18);
        canvas.draw(mouth);
    }
}
