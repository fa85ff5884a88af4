package dev.rollbook.games.pokemon.window;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Item;
import dev.rollbook.games.pokemon.rules.Pokemon;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The choice of a Pokémon, a weapon and an item for the next battle. */
final class LineUp extends JPanel {

    private static final long serialVersionUID = 1L;

    private final Language language;
    private final JComboBox<String> pokemon = new JComboBox<>();
    private final JComboBox<String> weapon = new JComboBox<>();
    private final JComboBox<String> item = new JComboBox<>();
    private transient @Nullable Adventure adventure;

    LineUp(Language language) {
        super(new GridLayout(1, 3, 12, 0));
        this.language = language;
        addChoice("window.pokemon", pokemon);
        addChoice("window.weapon", weapon);
        addChoice("window.item", item);
        pokemon.addActionListener(change -> offerWeapons());
    }

    void offer(Adventure next) {
        adventure = next;
        Catalogue catalogue = next.catalogue();
        fill(
                pokemon,
                next.pokeball().stream()
                        .map(own -> catalogue.species(own.kind()))
                        .map(species -> language.text("window.option", language.name(species), species.power())));
        fillGear(item, next.bag().stream().map(held -> catalogue.item(held.kind())));
        offerWeapons();
    }

    StartBattle chosen() {
        Pokemon fighter = fighter();
        Item held = selected(item, requireNonNull(adventure).bag());
        return new StartBattle(fighter.id(), selected(weapon, fighter.weapons()), held == null ? null : held.id());
    }

    private Pokemon fighter() {
        return requireNonNull(adventure).pokeball().get(pokemon.getSelectedIndex());
    }

    private void offerWeapons() {
        fillGear(
                weapon,
                fighter().weapons().stream().map(requireNonNull(adventure).catalogue()::weapon));
    }

    /** The last option is to go without. */
    private void fillGear(JComboBox<String> box, Stream<Catalogue.Gear> held) {
        fill(
                box,
                Stream.concat(
                        held.map(gear -> language.text("window.option", language.name(gear), gear.power())),
                        Stream.of(language.text("nothing"))));
    }

    private static <T> @Nullable T selected(JComboBox<String> box, List<T> held) {
        return box.getSelectedIndex() < held.size() ? held.get(box.getSelectedIndex()) : null;
    }

    /** Numbered as in the shell, which also keeps two of a kind apart, and a name from being read as HTML. */
    private static void fill(JComboBox<String> box, Stream<String> options) {
        DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>();
        options.forEach(option -> model.addElement((model.getSize() + 1) + ". " + option));
        box.setModel(model);
    }

    private void addChoice(String key, JComboBox<String> box) {
        JLabel label = Theme.label("font: -1", Theme.MUTED);
        label.setText(language.text(key));
        label.setLabelFor(box);
        JPanel choice = new JPanel(new BorderLayout(0, 3));
        choice.add(label, BorderLayout.NORTH);
        choice.add(box, BorderLayout.CENTER);
        add(choice);
    }
}
