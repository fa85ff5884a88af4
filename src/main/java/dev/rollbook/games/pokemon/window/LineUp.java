package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.AdventureFrames.Frame;
import dev.rollbook.games.pokemon.AdventureFrames.Thing;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Choices;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The choice of a Pokémon, a weapon and an item for the next battle. */
final class LineUp extends JPanel {

    private static final long serialVersionUID = 1L;

    private final Language language;
    private final JComboBox<String> pokemon = new JComboBox<>();
    private final JComboBox<String> weapon = new JComboBox<>();
    private final JComboBox<String> item = new JComboBox<>();
    private transient List<Thing> pokeball = List.of();

    LineUp(Language language) {
        super(new GridLayout(1, 3, 12, 0));
        this.language = language;
        addChoice("window.pokemon", pokemon);
        addChoice("window.weapon", weapon);
        addChoice("window.item", item);
        pokemon.addActionListener(change -> offerWeapons());
    }

    void offer(Frame frame) {
        pokeball = frame.pokeball();
        fill(pokemon, pokeball, false);
        fill(item, frame.bag(), true);
        offerWeapons();
    }

    StartBattle chosen(AdventureState state) {
        return Choices.battle(state, String.valueOf(pokemon.getSelectedIndex() + 1), gearIn(weapon), gearIn(item));
    }

    private void offerWeapons() {
        fill(weapon, pokeball.get(pokemon.getSelectedIndex()).weapons(), true);
    }

    /** The last option is to go without. */
    private static String gearIn(JComboBox<String> box) {
        int number = box.getSelectedIndex() + 1;
        return number == box.getItemCount() ? Choices.NONE : String.valueOf(number);
    }

    /** Numbered as in the shell, which also keeps two of a kind apart, and a name from being read as HTML. */
    private void fill(JComboBox<String> box, List<Thing> things, boolean optional) {
        DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>();
        Consumer<String> add = option -> model.addElement((model.getSize() + 1) + ". " + option);
        things.forEach(thing -> add.accept(language.text("window.option", thing.name(), thing.power())));
        if (optional) {
            add.accept(language.text("nothing"));
        }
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
