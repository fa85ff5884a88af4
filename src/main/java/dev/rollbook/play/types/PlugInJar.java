package dev.rollbook.play.types;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Loads games from jars. A jar is trusted code: it runs with all of Rollbook's rights. */
final class PlugInJar {

    private static final Logger LOG = LoggerFactory.getLogger(PlugInJar.class);

    private PlugInJar() {}

    /** The folder's jars, in the order of their names. */
    static List<Path> in(Path folder, Consumer<Reason> problems) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            problems.accept(Reason.of("plug-in.broken", folder, e));
            return List.of();
        }
    }

    /** Each jar has a class loader of its own, so two may use the same class names. */
    static void load(Path jar, Consumer<GameDefinition<?, ?, ?>> admit, Consumer<Reason> problems) {
        try {
            // A class loader would take a file that is no jar for an empty one.
            new JarFile(jar.toFile()).close();
            List<GameDefinition<?, ?, ?>> found = definitionsOf(
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, PlugInJar.class.getClassLoader()));
            if (found.isEmpty()) {
                problems.accept(Reason.of("plug-in.empty", jar, GameDefinition.class.getName()));
            }
            found.forEach(admit);
        } catch (IOException | RuntimeException | Error e) {
            LOG.warn("{} was left out", jar, e);
            problems.accept(Reason.of("plug-in.broken", jar, NestedExceptionUtils.getMostSpecificCause(e)));
        }
    }

    /** Those of this very loader, without its parent's. */
    static List<GameDefinition<?, ?, ?>> definitionsOf(ClassLoader loader) {
        return ServiceLoader.load(GameDefinition.class, loader).stream()
                .filter(provider -> loader.equals(provider.type().getClassLoader()))
                .<GameDefinition<?, ?, ?>>map(provider -> provider.get())
                .toList();
    }
}
