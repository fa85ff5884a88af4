package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.AdventureWords;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Fighter;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.Side;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Both Pokémon, against the colour of the place. */
final class Arena extends JPanel {

    private static final long serialVersionUID = 1L;
    private static final Color ELSEWHERE = new Color(0x3A4466);
    private static final Map<String, Color> SKIES =
            Map.of("forest", new Color(0x1F5C45), "ocean", new Color(0x174E7C), "volcano", new Color(0x7A2F22));

    private final Language language;
    private final JLabel heading = Theme.label("font: bold +1", Theme.TEXT);
    private final FighterCard own = new FighterCard(Side.PLAYER);
    private final FighterCard wild = new FighterCard(Side.WILD);
    private Color sky = ELSEWHERE;

    Arena(Language language) {
        super(new BorderLayout());
        this.language = language;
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
        Adventure adventure = scene.state().adventure();
        AdventureWords words = new AdventureWords(language, adventure);
        Battle battle = scene.battle();
        sky = SKIES.getOrDefault(adventure.place(), ELSEWHERE);
        heading.setText(
                battle == null
                        ? words.place()
                        : language.text("window.heading", words.place(), battle.number(), battle.turn()));
        Battle shown = battle == null ? faceToFace(adventure) : battle;
        own.display(shown, words);
        wild.display(shown, words);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics;
        canvas.setPaint(new GradientPaint(0, 0, sky, 0, getHeight(), getBackground()));
        canvas.fillRect(0, 0, getWidth(), getHeight());
    }

    /** Before the first battle, the first of each side stand rested and unarmed. */
    private static Battle faceToFace(Adventure adventure) {
        Function<List<Pokemon>, Fighter> first = side -> {
            Catalogue.Species species =
                    adventure.catalogue().species(side.get(0).kind());
            return new Fighter(side.get(0), species.power(), species.hp(), species.hp());
        };
        return new Battle(0, 0, first.apply(adventure.pokeball()), null, null, first.apply(adventure.wild()));
    }
}
