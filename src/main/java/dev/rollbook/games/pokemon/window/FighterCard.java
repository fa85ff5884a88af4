package dev.rollbook.games.pokemon.window;

import dev.rollbook.games.pokemon.AdventureFrames.Card;
import dev.rollbook.games.pokemon.rules.Side;
import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;

/** One side of the battle: its figure, name, hp and base attack. */
final class FighterCard extends JPanel {

    private static final long serialVersionUID = 1L;

    private final Figure figure;
    private final JLabel name = Theme.label("font: bold +4", Theme.TEXT);
    private final JLabel hp = Theme.label("font: bold +1", Theme.TEXT);
    private final JLabel attack = Theme.label("font: -1", Theme.MUTED);
    private final JProgressBar bar = Theme.styled(new JProgressBar(), "arc: 12; horizontalSize: 100,12");

    FighterCard(Side side) {
        super(new BorderLayout(0, 6));

        this.figure = new Figure(side);
        setOpaque(false);
        bar.setOpaque(false);
        bar.setBackground(Theme.PANEL);
        name.setLabelFor(bar);
        JPanel title = new JPanel(new BorderLayout(8, 6));
        title.setOpaque(false);
        title.add(name, BorderLayout.CENTER);
        title.add(hp, BorderLayout.EAST);
        title.add(bar, BorderLayout.SOUTH);
        add(figure, BorderLayout.NORTH);
        add(title, BorderLayout.CENTER);
        add(attack, BorderLayout.SOUTH);
    }

    void display(Card fighter) {
        figure.display(fighter);
        name.setText(fighter.name());
        hp.setText(fighter.hp() + " / " + fighter.maxHp());
        attack.setText(fighter.attack());
        bar.setMaximum(fighter.maxHp());
        bar.setValue(fighter.hp());
        double left = bar.getPercentComplete();
        bar.setForeground(left > 0.5 ? Theme.GOOD : left > 0.25 ? Theme.CAUTION : Theme.BAD);
    }
}
