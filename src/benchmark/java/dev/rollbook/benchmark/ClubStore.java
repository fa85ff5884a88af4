package dev.rollbook.benchmark;

import dev.rollbook.games.pokemon.AdventureBot;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.bots.WinRate;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Fills a store with the ranked games of a club of 50. Every tenth game is an adventure, and the rest are races of 50
 * rounds, so a game has 50 events on average. The first member is the shell's player.
 */
final class ClubStore implements Bot {

    static final String MEMBER = "member 0";

    /** In the member's first race alone, so a list has to reach back to it. */
    static final String RARE_CAR = "rare";

    private static final int MEMBERS = 50;
    private static final int GAMES_FOR_A_DUEL = 50;

    private final Bot adventurer = new AdventureBot();
    private final List<Player> members;
    private int played;

    private ClubStore(TestStore store) {
        members = IntStream.range(0, MEMBERS)
                .mapToObj(i -> store.player("member " + i))
                .toList();
    }

    static void fill(Path home, int games) throws Exception {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            ClubStore club = new ClubStore(store);
            Player member = club.members.get(0);
            store.get(Preferences.class).set(Preferences.PLAYER, MEMBER);
            store.race(member, RARE_CAR + ",woni", 5, null);
            club.duel(new Tabletop(store), games / GAMES_FOR_A_DUEL);
            Simulator.Result result = store.get(Simulator.class).run(club, games, Seed.random(), Meter.SILENT);
            System.out.printf("Stored %,d games with %,d events, and duels beside them.%n", games, result.events());
        }
    }

    @Override
    public Game<?, ?, ?> play(UUID bot, Seed simulated, Instant at) {
        UUID player = members.get(played / 10 % MEMBERS).id();
        StartRace race = new StartRace(List.of("pobi", "woni", "jun"), 50, false);
        return played++ % 10 == 0
                ? adventurer.play(player, Seed.random(), at)
                : Game.blank(RaceRules.LATEST, player, Seed.random()).after(race, at);
    }

    @Override
    public List<WinRate> tallies() {
        return List.of();
    }

    private void duel(Tabletop table, int duels) {
        for (int duel = 0; duel < duels; duel++) {
            Player one = members.get(duel % MEMBERS);
            Player other = members.get((duel + 1 + duel / MEMBERS % (MEMBERS - 1)) % MEMBERS);
            table.move(one, table.duel(one, other), "resign", Map.of());
        }
    }
}
