package dev.rollbook;

import dev.rollbook.archive.LocalEntities;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.games.calculator.CalculatorRules;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.JournalWriter;
import dev.rollbook.store.Backend;
import dev.rollbook.store.Store;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/**
 * Everything below the shell, the web and the window. It needs a {@link Settings} and a {@link Backend} bean.
 *
 * <p>The store is wired by hand. Boot would open it at start and fail with a stack trace, where a locked or damaged
 * file needs one clear message and {@code restore} has to run without it.
 */
@Configuration(proxyBeanMethods = false)
@ComponentScan({
    "dev.rollbook.projections",
    "dev.rollbook.play",
    "dev.rollbook.access",
    "dev.rollbook.audit",
    "dev.rollbook.archive",
    "dev.rollbook.simulation",
    "dev.rollbook.console",
    "dev.rollbook.text",
    "dev.rollbook.window"
})
public class Core {

    @Bean
    static Rulebook rulebook() {
        return new Rulebook(List.of(RaceRules.LATEST, CalculatorRules.LATEST, PokemonRules.LATEST));
    }

    @Bean
    static Store store(Backend backend) {
        return new Store(backend, Lists.join(JournalWriter.ENTITIES, LocalEntities.ALL));
    }
}
