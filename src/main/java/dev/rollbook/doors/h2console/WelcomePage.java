package dev.rollbook.doors.h2console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.springframework.web.util.HtmlUtils.htmlEscape;

import dev.rollbook.doors.text.Language;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** Offers the audit queries, in place of H2's own first page, whose sample script starts by dropping a table. */
final class WelcomePage {

    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="%s"><head><link rel="stylesheet" href="stylesheet.css"></head>
            <body class="result"><h3>%s</h3><p>%s</p>%s<script>
            function run(button) {
                parent.h2query.document.h2query.sql.value = button.value;
                parent.h2query.submitAll();
            }
            </script></body></html>""";
    private static final String BUTTON = "<p><button id='%s' value='%s' onclick='run(this)'>%s</button></p>";

    private WelcomePage() {}

    static String in(Language language) throws IOException {
        StringBuilder buttons = new StringBuilder();
        Resource[] queries = new PathMatchingResourcePatternResolver().getResources("classpath*:db/queries/*.sql");
        Arrays.sort(queries, Comparator.comparing(WelcomePage::name));
        for (Resource query : queries) {
            String sql = query.getContentAsString(UTF_8);
            String title = title(sql, language).orElse(name(query));
            buttons.append(BUTTON.formatted(htmlEscape(name(query)), htmlEscape(sql), htmlEscape(title)));
        }
        return PAGE.formatted(
                language.id(),
                htmlEscape(language.text("console.heading")),
                htmlEscape(language.text("console.welcome")),
                buttons);
    }

    private static String name(Resource query) {
        return StringUtils.stripFilenameExtension(requireNonNull(query.getFilename()));
    }

    /** A query names itself in comments such as {@code -- en: The receipt of each game}. */
    private static Optional<String> title(String sql, Language language) {
        String start = "-- " + language.id() + ": ";
        return sql.lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .findFirst();
    }
}
