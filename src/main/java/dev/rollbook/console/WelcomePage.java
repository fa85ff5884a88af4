package dev.rollbook.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.web.util.HtmlUtils.htmlEscape;

import dev.rollbook.text.Language;
import java.io.IOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** Offers the audit queries, in place of H2's own first page, whose sample script starts by dropping a table. */
final class WelcomePage {

    private static final List<String> QUERIES = List.of("race-rolls", "attacks", "catches", "receipts");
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
        for (String query : QUERIES) {
            String sql = new ClassPathResource("db/queries/" + query + ".sql").getContentAsString(UTF_8);
            buttons.append(BUTTON.formatted(query, htmlEscape(sql), htmlEscape(language.text("console." + query))));
        }
        return PAGE.formatted(
                language.id(),
                htmlEscape(language.text("console.heading")),
                htmlEscape(language.text("console.welcome")),
                buttons);
    }
}
