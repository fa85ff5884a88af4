package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs axe-core, which {@code .ci/js/install} takes from npm, on the page that a browser shows. */
public final class Accessibility {
    private static final String AXE = source();
    private static final String SERIOUS_FINDINGS = """
            const done = arguments[0];
            // Colours are judged once they have stopped changing.
            const settling = document.getAnimations();
            Promise.allSettled(settling.map((one) => one.finished))
              .then(() => axe.run({resultTypes: ['violations'], preload: false}))
              .then(({violations}) => done(violations
                .filter(({impact}) => impact === 'serious' || impact === 'critical')
                .flatMap(({id, nodes}) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))));
            """;

    private Accessibility() {}

    /** Fails on a serious or critical finding, and on a page that is wider than its screen. */
    public static void check(Browser browser) {
        var driver = browser.driver();
        if (Boolean.TRUE.equals(driver.executeScript("return !window.axe"))) {
            driver.executeScript(AXE);
        }
        assertThat((List<?>) driver.executeAsyncScript(SERIOUS_FINDINGS))
                .as(driver.getCurrentUrl())
                .isEmpty();
        assertThat(driver.executeScript(
                        "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .as("pixels by which %s is too wide", driver.getCurrentUrl())
                .isEqualTo(0L);
    }

    private static String source() {
        try {
            Process install = new ProcessBuilder(".ci/js/install")
                    .redirectErrorStream(true)
                    .start();
            byte[] said = install.getInputStream().readAllBytes();
            assertThat(install.onExit().join().exitValue())
                    .as(new String(said, UTF_8))
                    .isZero();
            return Files.readString(Path.of(".ci/js/node_modules/axe-core/axe.min.js"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
