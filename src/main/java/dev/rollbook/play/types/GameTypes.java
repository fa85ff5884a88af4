package dev.rollbook.play.types;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.record.journal.UnknownFormat;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The games that this process can run: those on the class path, and those in the data folder's jars. */
public final class GameTypes {

    private final Map<String, GameDefinition<?, ?, ?>> definitions = new LinkedHashMap<>();
    private final Map<String, ClassLoader> plugIns = new HashMap<>();
    private final List<Reason> problems = new ArrayList<>();
    private final Rulebook rulebook;

    public GameTypes(List<GameDefinition<?, ?, ?>> builtIn, Path plugInFolder) {
        builtIn.forEach(definition -> definitions.put(definition.type(), hosted(definition)));
        for (Path jar : PlugInJar.in(plugInFolder, problems::add)) {
            PlugInJar.load(jar, definition -> admit(jar, definition), problems::add);
        }
        rulebook = new Rulebook(definitions.values().stream()
                .<Rules<?, ?, ?>>flatMap(definition -> definition.versions().stream())
                .toList());
    }

    /** The games on the class path, in the order of their service lines. */
    public static List<GameDefinition<?, ?, ?>> builtIn() {
        return PlugInJar.definitionsOf(GameTypes.class.getClassLoader());
    }

    public List<GameDefinition<?, ?, ?>> all() {
        return List.copyOf(definitions.values());
    }

    public List<String> names() {
        return List.copyOf(definitions.keySet());
    }

    public Optional<GameDefinition<?, ?, ?>> find(String type) {
        return Optional.ofNullable(definitions.get(type));
    }

    /** The type as a person typed it, in any letter case and with or without accents. */
    public GameDefinition<?, ?, ?> named(String typed) {
        String type = Normalizer.normalize(Characters.strip(typed), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "");
        return find(type.toLowerCase(Locale.ROOT))
                .orElseThrow(() ->
                        new Rejection("game.no-such-type", Characters.excerpt(typed), String.join(", ", names())));
    }

    /** The definition under which a game of these rules goes on. */
    @SuppressWarnings("unchecked") // Every version of a game's rules has the three types of its definition.
    public <S extends GameState, C, E> GameDefinition<S, C, E> of(Rules<S, C, E> rules) {
        GameDefinition<S, C, E> latest = (GameDefinition<S, C, E>) find(rules.type())
                .orElseThrow(() -> new UnknownFormat(Reason.of("unknown.rules", rules.type(), rules.version())));
        return latest.at(rules);
    }

    /** The table of a game of this type, if it is played at one. */
    public Optional<Hosted<?, ?, ?>> table(String type) {
        return find(type).filter(definition -> definition.seats().isMatch()).map(Hosted.class::cast);
    }

    /** Refuses a game that two cannot play against each other. */
    public Hosted<?, ?, ?> tableForTwo(String typed) {
        String type = named(typed).type();
        return table(type).filter(GameTypes::isForTwo).orElseThrow(() -> new Rejection("match.not-for-two", type));
    }

    public static boolean isForTwo(GameDefinition<?, ?, ?> game) {
        return game.seats().isMatch() && game.seats().least() <= 2;
    }

    /** Whether its standings are Elo ratings. */
    public boolean isRated(String type) {
        return find(type)
                .flatMap(GameDefinition::ranking)
                .filter(ranking -> ranking.order() == Ranking.Order.ELO)
                .isPresent();
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /** The loader of each plug-in's texts and scripts, by its type. */
    public Map<String, ClassLoader> plugIns() {
        return Map.copyOf(plugIns);
    }

    /** Why each jar that was left out was left out. */
    public List<Reason> problems() {
        return List.copyOf(problems);
    }

    public void requireNoProblem() {
        if (!problems.isEmpty()) {
            throw new Rejection(
                    problems.get(0).code(), problems.get(0).details().toArray());
        }
    }

    public static boolean isType(String type) {
        return type.matches("[a-z][a-z0-9-]{0,29}");
    }

    private void admit(Path jar, GameDefinition<?, ?, ?> definition) {
        String type = definition.type();
        if (!isType(type)) {
            problems.add(Reason.of("plug-in.bad-type", jar, Characters.excerpt(type)));
        } else if (definitions.containsKey(type)) {
            problems.add(Reason.of("plug-in.taken", jar, type));
        } else {
            checkVersions(definition);
            definitions.put(type, hosted(definition));
            plugIns.put(type, definition.getClass().getClassLoader());
        }
    }

    /** Asks now for what every list and page will ask, so that a game which cannot answer breaks none of them. */
    private static <S extends GameState, C, E> void checkVersions(GameDefinition<S, C, E> definition) {
        requireNonNull(definition.options(), "options");
        requireNonNull(definition.ranking(), "ranking");
        requireNonNull(definition.die(), "die");
        requireNonNull(definition.teller(), "teller");
        Set<Integer> versions = new HashSet<>();
        if (definition.isDaily() && definition.seats().isMatch()) {
            throw new IllegalArgumentException("A daily puzzle has one seat");
        }
        for (Rules<S, C, E> rules : definition.versions()) {
            if (definition.at(rules).seats().isMatch() != definition.seats().isMatch()) {
                throw new IllegalArgumentException("Every version of the rules has one seat, or every version several");
            }
            requireNonNull(rules.commands(), "commands");
            requireNonNull(rules.events(), "events");
            if (!rules.type().equals(definition.type()) || !versions.add(rules.version())) {
                throw new IllegalArgumentException(
                        "Each version of the rules needs the game's type and its own number");
            }
        }
    }

    private static GameDefinition<?, ?, ?> hosted(GameDefinition<?, ?, ?> definition) {
        return definition.seats().isMatch() ? new Hosted<>(definition) : definition;
    }
}
