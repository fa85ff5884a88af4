package dev.rollbook;

import dev.rollbook.doors.text.Messages;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.archive.LocalEntities;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/**
 * Everything below the shell, the web and the window. It needs a {@link Settings}, a {@link Backend} and a
 * {@linkplain #storeOn store} as beans.
 *
 * <p>The store is wired by hand. Boot would open it at start and fail with a stack trace, where a locked or damaged
 * file needs one clear message and {@code restore} has to run without it.
 */
@Configuration(proxyBeanMethods = false)
@ComponentScan({
    "dev.rollbook.record",
    "dev.rollbook.proof",
    "dev.rollbook.play",
    "dev.rollbook.members",
    "dev.rollbook.doors.h2console",
    "dev.rollbook.doors.text",
    "dev.rollbook.doors.views",
    "dev.rollbook.doors.webhooks",
    "dev.rollbook.games.*.window"
})
@ComponentScan(basePackages = "dev.rollbook.games", resourcePattern = "*/*.class")
public class Core {

    @Bean
    static GameTypes gameTypes(Settings settings) {

        GameTypes types = new GameTypes(GameTypes.builtIn(), settings.home().resolve("games"));
        types.plugIns().forEach(Messages::addPlugIn);
        return types;
    }

    @Bean
    static Rulebook rulebook(GameTypes types) {
        return types.rulebook();
    }

    @Bean
    static Clock clock() {
        return Clock.systemUTC();
    }

    public static Store storeOn(Backend backend, Clock clock) {
        return new Store(backend, Lists.join(JournalWriter.ENTITIES, LocalEntities.ALL), clock);
    }
}
