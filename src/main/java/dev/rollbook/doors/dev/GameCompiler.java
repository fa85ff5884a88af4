package dev.rollbook.doors.dev;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.ScratchFolder;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Compiles a game against the public API and nothing else of Rollbook. */
final class GameCompiler {

    /** Its details are the compiler's lines. */
    static final String ERRORS = "source.errors";

    private static final String API = "dev/rollbook/engine/";

    private GameCompiler() {}

    /** Errors name their files from {@code folder} on. */
    static void compile(List<Path> sources, Path folder, Path classes) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new Rejection("source.no-compiler", System.getProperty("java.home"));
        }
        Files.createDirectories(classes);
        if (sources.isEmpty()) {
            return;
        }
        StringWriter errors = new StringWriter();
        try (ScratchFolder api = new ScratchFolder();
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            copyApi(api.path());
            List<String> options = List.of(
                    "-g",
                    "-proc:none",
                    "-nowarn",
                    "-Xmaxerrs",
                    "10",
                    "--release",
                    "17",
                    "-cp",
                    api.path().toString(),
                    "-d",
                    classes.toString());
            List<JavaFileObject> texts = new ArrayList<>();
            files.getJavaFileObjectsFromPaths(sources).forEach(file -> texts.add(withoutMark(file)));
            if (!javac.getTask(errors, files, null, options, null, texts).call()) {
                throw new Rejection(
                        ERRORS,
                        errors.toString()
                                .replace(folder + File.separator, "")
                                .replace("\t", " ".repeat(8))
                                .lines()
                                .toArray());
            }
        }
    }

    /** Some editors begin a file with a byte order mark, which javac takes for an illegal character. */
    private static JavaFileObject withoutMark(JavaFileObject file) {
        return new ForwardingJavaFileObject<>(file) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
                return super.getCharContent(ignoreErrors).toString().replaceFirst("^\uFEFF", "");
            }
        };
    }

    /** The compiler cannot read classes from a jar within a jar. */
    private static void copyApi(Path target) throws IOException {
        for (Resource type : new PathMatchingResourcePatternResolver(GameCompiler.class.getClassLoader())
                .getResources("classpath*:" + API + "**/*.class")) {
            String address = type.getURL().toString();
            Path file = target.resolve(address.substring(address.lastIndexOf(API)));
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, type.getContentAsByteArray());
        }
    }
}
