package dev.rollbook.doors.web.pages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.types.GameTypes;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The games as pages present them. It serves {@code games/<type>/assets}, from the class path or a plug-in's jar. */
@Configuration(proxyBeanMethods = false)
public class Shelf implements WebMvcConfigurer {
    /**
     * A game in the reader's language. {@code view}, {@code style}, {@code picture} and {@code rules} are the addresses of its files,
     * where it has them.
     *
     * @param address the page on which it is played
     */
    public record Entry(
            String type,
            String name,
            String lead,
            String address,
            boolean match,
            boolean ranked,
            @Nullable String view,
            @Nullable String style,
            @Nullable String picture,
            @Nullable String rules) {
        public String initial() {
            return name.substring(0, name.offsetByCodePoints(0, 1));
        }
    }

    private final GameTypes types;
    private final Map<String, String> ownPages;
    private final Map<Language, List<Entry>> entries = new EnumMap<>(Language.class);

    Shelf(GameTypes types, List<GameOnWeb> modules) {
        this.types = types;
        this.ownPages = modules.stream().collect(toMap(own -> own.type, own -> own.page));
        for (Language language : Language.values()) {
            entries.put(
                    language,
                    types.all().stream().map(game -> entry(game, language)).toList());
        }
    }

    public List<Entry> all(Language language) {
        return requireNonNull(entries.get(language));
    }

    /** The game whose own page has this address. */
    public @Nullable Entry at(String path, Language language) {
        return all(language).stream()
                .filter(entry -> entry.address().equals(path))
                .findFirst()
                .orElse(null);
    }

    /** Null for a game whose plug-in is gone. */
    public @Nullable Entry find(String type, Language language) {
        return all(language).stream()
                .filter(entry -> entry.type().equals(type))
                .findFirst()
                .orElse(null);
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        for (String type : types.names()) {
            registry.addResourceHandler(addressOf(type, "**"))
                    .addResourceLocations(asset(type, ""))
                    .setCacheControl(CacheControl.noCache())
                    .setUseLastModified(false);
        }
    }

    private Entry entry(GameDefinition<?, ?, ?> game, Language language) {
        String type = game.type();
        String lead = type + ".page.lead";

        return new Entry(
                type,
                language.nameOf(type),
                language.has(lead) ? language.text(lead).strip() : "",
                ownPages.getOrDefault(type, "/play/" + type),
                game.seats().isMatch(),
                game.ranking().isPresent(),
                addressIfThere(type, "view.js"),
                addressIfThere(type, "view.css"),
                addressIfThere(type, "picture.svg"),
                addressIfThere(type, "check.js"));
    }

    private @Nullable String addressIfThere(String type, String file) {
        return asset(type, file).exists() ? addressOf(type, file) : null;
    }

    private static String addressOf(String type, String file) {
        return "/assets/games/" + type + "/" + file;
    }

    private Resource asset(String type, String file) {
        return new ClassPathResource(
                "games/" + type + "/assets/" + file, types.plugIns().get(type));
    }
}
