package dev.rollbook.games.pokemon;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.WinRate;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Picks a starter, a weapon and a place by the dice, then always takes the first choice. Counts clears by each. */
public final class AdventureBot implements Bot {

    private final Catalogue catalogue = CurrentCatalogue.get();
    private final Map<String, List<? extends Catalogue.Entry>> options = new LinkedHashMap<>();
    private final Map<Catalogue.Entry, WinRate> tallies = new LinkedHashMap<>();

    public AdventureBot() {
        options.put("starter", catalogue.starters());
        options.put("weapon", catalogue.weapons());
        options.put("place", catalogue.places());
        options.forEach((by, entries) -> entries.forEach(entry -> tallies.put(entry, WinRate.none(by, entry.id()))));
    }

    @Override
    public Game<?, ?, ?> play(UUID player, Seed seed, Instant at) {
        Dice dice = new Dice(seed.value());
        List<Catalogue.Entry> picks = new ArrayList<>();
        options.forEach((by, entries) -> picks.add(entries.get(dice.roll("bot/" + by, entries.size()))));
        List<String> ids = picks.stream().map(Catalogue.Entry::id).toList();
        Game<AdventureState, AdventureCommand, ?> game = Game.blank(PokemonRules.V1, player, seed)
                .after(new StartAdventure(catalogue, ids.get(0), ids.get(1), ids.get(2)), at);
        while (!game.state().isOver()) {
            game = game.after(new Attack(), at);
        }
        boolean cleared = game.state().status() == Status.CLEARED;
        picks.forEach(pick -> tallies.computeIfPresent(pick, (entry, tally) -> tally.plus(cleared)));
        return game;
    }

    @Override
    public List<WinRate> tallies() {
        return List.copyOf(tallies.values());
    }
}
