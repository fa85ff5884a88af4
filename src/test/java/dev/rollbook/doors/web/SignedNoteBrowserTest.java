package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checker reads a note with several signatures as c2sp.org/signed-note says. */
class SignedNoteBrowserTest extends InBrowser {
    @Test
    void unknownSignaturesArePassedOverAndANoteWithNoKnownOneIsRefused(@TempDir Path home) {
        try (TestStore store = TestStore.in(home)) {
            Notary notary = store.get(Notary.class);
            String note = notary.sign(
                            store.race(store.player("ash"), "a,b", 1, null).stored(), null)
                    .text();
            String key = notary.keys().get(0);
            String ours = note.substring(note.indexOf('—'));
            visit("/race");

            for (int bytes : List.of(68, 76)) {
                String witness = "— witness.example/w " + Base64.getEncoder().encodeToString(new byte[bytes]) + "\n";
                String both = note.replace(ours, witness + ours);

                assertThat(findingsOn(both + key)).isEqualTo("passed signature.true");
                assertThat(findingsOn(both.replace("\n1\n", "\n2\n") + key)).isEqualTo("failed signature.false");
                assertThat(findingsOn(note.replace(ours, witness) + key)).isEqualTo("failed signature.unknown");
            }
            assertThat(findingsOn(note)).isEqualTo("unchecked signature.no-key");
        }
    }

    private static Object findingsOn(String kept) {
        return browser.driver().executeAsyncScript("""
                const { readEvidence } = await import('/assets/js/check/kept.js');
                const { checkSignatures } = await import('/assets/js/check/receipts.js');
                arguments[1](checkSignatures(readEvidence(arguments[0])).map((one) => `${one.state} ${one.key}`).join());
                """, kept);
    }
}
