package dev.rollbook.doors.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.play.types.GameTypes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.springframework.context.support.ResourceBundleMessageSource;

/** The bundles of Rollbook and of its games, in that order, so that no game can reword another's message. */
public final class Messages extends ResourceBundleMessageSource {

    private static final Messages BUILT_IN = new Messages(Messages.class.getClassLoader(), builtInBundles());
    private static final Map<String, Messages> PLUG_INS = new ConcurrentSkipListMap<>();

    private Messages(ClassLoader loader, List<String> bundles) {
        setBundleClassLoader(loader);
        setBasenames(bundles.toArray(String[]::new));
        setDefaultEncoding(UTF_8.name());
        setDefaultLocale(Locale.ENGLISH);
    }

    public static List<String> builtInBundles() {
        return Stream.concat(
                        Language.BUNDLES.stream().map(name -> "text." + name),
                        GameTypes.builtIn().stream()
                                .flatMap(game -> bundlesOf(game.type(), Messages.class.getClassLoader()).stream()))
                .toList();
    }

    /** Takes the bundles in a plug-in's jar, in place of those of an earlier build. */
    public static void addPlugIn(String type, ClassLoader loader) {
        PLUG_INS.put(type, new Messages(loader, bundlesOf(type, loader)));
    }

    /** The message as it is written, with its placeholders. */
    static Optional<String> find(String key, Locale locale) {
        return all().map(source -> source.getMessage(key, null, null, locale))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The messages whose keys have this prefix, by the rest of their keys. */
    public static Map<String, String> under(String prefix, Locale locale) {
        Map<String, String> found = new TreeMap<>();
        all().flatMap(source -> source.getBasenameSet().stream().map(name -> source.getResourceBundle(name, locale)))
                .filter(Objects::nonNull)
                .forEach(bundle -> bundle.keySet().stream()
                        .filter(key -> key.startsWith(prefix))
                        .forEach(key -> found.putIfAbsent(key.substring(prefix.length()), bundle.getString(key))));
        return found;
    }

    private static Stream<Messages> all() {
        return Stream.concat(Stream.of(BUILT_IN), PLUG_INS.values().stream());
    }

    /** A game whose pages have many words may keep those apart. */
    private static List<String> bundlesOf(String type, ClassLoader loader) {
        return Stream.of("text", "page")
                .filter(name -> loader.getResource("games/" + type + "/" + name + "_en.properties") != null)
                .map(name -> "games." + type + "." + name)
                .toList();
    }
}
