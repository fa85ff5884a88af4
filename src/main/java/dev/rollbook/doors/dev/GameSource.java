package dev.rollbook.doors.dev;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Printable;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.ScratchFolder;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.ClassUtils;

/**
 * A game as its author keeps it: one Java file, or a folder of them. Its {@code text_*.properties} and {@code assets}
 * lie beside the code.
 */
public final class GameSource {

    private static final int MOST_FILES = 2_000;
    private static final Pattern OF_THE_PAGES = Pattern.compile("(text|page)_\\w+\\.properties|assets/.+");
    private static final Pattern LEFT_OUT = Pattern.compile(".*(Test\\.java|\\.class|\\.jar|~)");

    private final Path source;
    private final Path folder;

    public GameSource(Path source) {
        this.source = source.toAbsolutePath().normalize();
        if (!Files.isDirectory(source) && !(isJava(source) && Files.isRegularFile(source))) {
            throw new Rejection("source.missing", source);
        }
        this.folder = Files.isDirectory(source) ? this.source : requireNonNull(this.source.getParent());
    }

    /** Why a game could not be packed or served, with all that the compiler said. */
    public static List<String> explain(Reason reason, Language language) {
        return Lists.join(List.of(language.text(reason)), compilerLines(reason));
    }

    /** None, unless the reason is that a game does not compile. */
    public static List<String> compilerLines(Reason reason) {
        return reason.code().equals(GameCompiler.ERRORS)
                ? reason.details().stream().map(Printable::of).toList()
                : List.of();
    }

    /** A value that differs after any of the files has been saved, added or deleted. */
    public Object stamp() {
        return files().stream()
                .map(Path::toFile)
                .map(file -> List.of(file, file.lastModified(), file.length()))
                .toList();
    }

    /** Compiles the game into {@code <type>.jar} in that folder. */
    public Path pack(Path into) {
        try (ScratchFolder work = new ScratchFolder()) {
            List<Path> files = files();
            Path classes = work.path().resolve("classes");
            GameCompiler.compile(files.stream().filter(GameSource::isJava).toList(), folder, classes);
            for (Path file : files) {
                if (!isJava(file)) {
                    copy(file, classes.resolve(nameOf(file)));
                }
            }
            String type = register(classes);
            for (Path file : files) {
                if (OF_THE_PAGES.matcher(nameOf(file)).matches()) {
                    copy(file, classes.resolve("games/" + type + "/" + nameOf(file)));
                    Files.delete(classes.resolve(nameOf(file)));
                }
            }
            return jar(classes, Files.createDirectories(into).resolve(type + ".jar"));
        } catch (IOException e) {
            throw new Rejection("source.unpacked", source, e);
        }
    }

    private List<Path> files() {
        if (source.equals(folder)) {
            return under(folder);
        }
        try (Stream<Path> beside = Files.list(folder)) {
            Stream<Path> texts =
                    beside.filter(file -> OF_THE_PAGES.matcher(nameOf(file)).matches());
            return Lists.join(
                    Stream.concat(Stream.of(source), texts.sorted()).toList(), under(folder.resolve("assets")));
        } catch (IOException e) {
            throw new Rejection("source.unpacked", source, e);
        }
    }

    /** Editors and version control keep their own files under names that begin with a dot. */
    private List<Path> under(Path top) {
        List<Path> found = new ArrayList<>();
        Deque<File> open = new ArrayDeque<>(List.of(top.toFile()));
        for (int seen = 0; !open.isEmpty(); seen++) {
            if (seen > MOST_FILES) {
                throw new Rejection("source.too-many", source, MOST_FILES);
            }
            File next = open.pop();
            if (next.isFile() && !LEFT_OUT.matcher(next.getName()).matches()) {
                found.add(next.toPath());
            }
            Collections.addAll(
                    open, requireNonNullElse(next.listFiles((in, name) -> !name.startsWith(".")), new File[0]));
        }
        return found.stream().sorted().toList();
    }

    /** Names the game in a service file, and returns its type. Of several versions, the latest is the game. */
    private String register(Path classes) throws IOException {
        try (URLClassLoader loader =
                        new URLClassLoader(new URL[] {classes.toUri().toURL()}, GameSource.class.getClassLoader());
                Stream<Path> files = Files.walk(classes)) {
            List<GameDefinition<?, ?, ?>> games = files.map(file -> slashed(classes.relativize(file)))
                    .filter(name -> name.endsWith(".class"))
                    .flatMap(name -> gameIn(loader, name.replaceFirst("\\.class$", "")).stream())
                    .sorted(Comparator.comparingInt(game -> -game.rules().version()))
                    .toList();
            List<String> types =
                    games.stream().map(GameDefinition::type).distinct().sorted().toList();
            if (types.size() != 1) {
                throw new Rejection(
                        types.isEmpty() ? "source.no-game" : "source.several", source, String.join(", ", types));
            }
            if (!GameTypes.isType(types.get(0))) {
                throw new Rejection("plug-in.bad-type", source, Characters.excerpt(types.get(0)));
            }
            Files.writeString(
                    Files.createDirectories(classes.resolve("META-INF/services"))
                            .resolve(GameDefinition.class.getName()),
                    games.get(0).getClass().getName());
            return types.get(0);
        }
    }

    private Optional<GameDefinition<?, ?, ?>> gameIn(ClassLoader loader, String name) {
        try {
            Class<?> type = loader.loadClass(name.replace('/', '.'));
            return GameDefinition.class.isAssignableFrom(type)
                            && !Modifier.isAbstract(type.getModifiers())
                            && Modifier.isPublic(type.getModifiers())
                            && ClassUtils.hasConstructor(type)
                    ? Optional.of(
                            (GameDefinition<?, ?, ?>) type.getConstructor().newInstance())
                    : Optional.empty();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new Rejection("plug-in.broken", source, NestedExceptionUtils.getMostSpecificCause(e));
        }
    }

    /** A running Rollbook may have the old jar open, so that one is replaced and never written to. */
    private static Path jar(Path classes, Path target) throws IOException {
        Path draft = target.resolveSibling(target.getFileName() + ".part");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(draft));
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                jar.putNextEntry(new JarEntry(slashed(classes.relativize(file))));
                Files.copy(file, jar);
            }
        }
        DurableFiles.moveIntoPlace(draft, target);
        return target;
    }

    private static void copy(Path file, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
    }

    private String nameOf(Path file) {
        return slashed(folder.relativize(file));
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }
}
