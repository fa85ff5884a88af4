package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("journal")
class SignedReceiptsTest extends WithStore {

    @Test
    void aReceiptNamesTheGameAndItsLatestCommandOrAnEarlierOne() {
        store.steppedRace(ash, "a,b", 3, null);
        StoredGame game = store.advance(ash, 1, 1).stored();
        String start = "rollbook-receipt-1\n" + game.header().id();

        assertThat(printed("receipt", "last"))
                .startsWith(start + "\n2\n" + game.receipt() + "\n\n— rollbook ")
                .hasLineCount(6);
        assertThat(printed("receipt", "1", "--command", "1"))
                .startsWith(start + "\n1\n" + game.commands().get(0).hash() + "\n");
        assertThat(shell.run("receipt", "1", "--json").json().get("note").asString())
                .isEqualTo(printed("receipt", "1"));
        assertThat(shell.run("receipt", "1", "--command", "3").errors())
                .containsExactly("[ERROR] Game 1 has no command 3. It has 2 commands.");
    }

    @Test
    void verifyTakesANoteAsAFileOrAsItWasPastedAndRefusesAChangedOne() throws IOException {
        store.race(ash, "a,b", 3, null);
        String note = printed("receipt", "1");
        String file = Files.writeString(folder.resolve("kept.txt"), note.replace("\n", "\r\n"))
                .toString();
        String export = folder.resolve("export").toString();
        printed("export", "1", "--file", export);

        for (String typed :
                List.of(file, note, "Look: " + note.replace('\n', ' ').replace("—", "--"))) {
            Output verified = shell.run("verify", "--receipt", typed).succeeded();
            assertThat(verified.out()).contains("Verified: game 1");
            assertThat(verified.err()).contains("signed with this store's key");
        }
        assertThat(shell.run("verify", "--file", export, "--receipt", file)
                        .succeeded()
                        .err())
                .contains("signature was not checked");
        assertThat(shell.run("verify", "--receipt", note.replace("\n1\n", "\n2\n"))
                        .errors())
                .singleElement()
                .asString()
                .contains("did not sign");
    }

    @Test
    void theSignaturesOfKnownKeysAreCheckedAndANoteWithNoneIsRefused() {
        store.race(ash, "a,b", 3, null);
        String note = printed("receipt", "1");
        String ours = note.substring(note.indexOf('—'));

        for (int bytes : List.of(68, 76)) {
            String witness = "— witness.example/w " + Base64.getEncoder().encodeToString(new byte[bytes]) + "\n";
            String both = note.replace(ours, witness + ours);

            assertThat(shell.run("verify", "--receipt", both).succeeded().err()).contains("this store's key");
            assertThat(shell.run("verify", "--receipt", both.replace("\n1\n", "\n2\n"))
                            .err())
                    .contains("did not sign");
            Output unknown = shell.run("verify", "--receipt", note.replace(ours, witness), "--json");
            assertThat(unknown.code()).isEqualTo(1);
            assertThat(unknown.err()).contains("receipt.unknown-key");
        }
    }

    @Test
    void aReceiptForAGameThatARestoreTookAwayIsStillOursAndShowsTheLoss() {
        String backup = folder.resolve("backup").toString();
        printed("backup", "--file", backup);
        store.race(ash, "a,b", 3, null);
        String note = printed("receipt", "1");

        printed("restore", "--file", backup);
        Output verdict = shell.run("verify", "--receipt", note);

        assertThat(verdict.code()).isEqualTo(4);
        assertThat(verdict.err()).contains("signed with this store's key", "no game holds the receipt");
    }

    @Test
    void oldPublicKeysStayKnownAndMoveWithABackupThatLacksThePrivateOne() throws IOException {
        Path key = store.settings().signingKey();
        Path backup = folder.resolve("backup");
        String old = printed("keys");
        Files.delete(key);
        String both = printed("keys");
        printed("backup", "--file", backup.toString());

        assertThat(both).hasLineCount(2).endsWith(old).matches("(rollbook\\+[0-9a-f]{8}\\+A[A-Za-z0-9+/]{43}\n)+");
        assertThat(Files.readString(backup))
                .doesNotContain(Files.readAllLines(key).get(1));
        try (TestStore other = TestStore.in(folder.resolve("other"))) {
            TestShell.english(other).run("restore", "--file", backup.toString()).succeeded();
            assertThat(other.get(Notary.class).keys())
                    .hasSize(3)
                    .containsAll(both.lines().toList());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void thoseWhoRaceToMakeTheKeyAllGetOneThatOnlyItsOwnerReads() throws Exception {
        Path file = folder.resolve("shared/key.pem");
        CyclicBarrier together = new CyclicBarrier(8);
        Callable<VerifierKey> node = () -> {
            together.await();
            return new KeyFile(file).key().verifier();
        };
        ExecutorService nodes = Executors.newFixedThreadPool(8);
        Set<VerifierKey> keys = new HashSet<>();
        for (Future<VerifierKey> key : nodes.invokeAll(Collections.nCopies(8, node))) {
            keys.add(key.get());
        }
        nodes.shutdown();

        assertThat(keys).hasSize(1);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertThat(files).containsExactly(file);
        }
    }

    @Test
    void aSettingSharesTheKeyAndADamagedOneIsNamedAndLeftAlone() throws IOException {
        Path key = store.settings().signingKey();
        Settings sharing = Settings.from(
                Map.of("ROLLBOOK_HOME", folder.resolve("node").toString(), "ROLLBOOK_SIGNING_KEY", key.toString()));
        try (TestStore node = TestStore.with(sharing)) {
            assertThat(printed("keys").lines()).isEqualTo(node.get(Notary.class).keys());
        }

        Files.writeString(key, "not a key");

        assertThat(shell.run("keys").errors())
                .singleElement()
                .asString()
                .contains(key + " is not an Ed25519 private key");
        assertThat(key).hasContent("not a key");
    }

    @Test
    @Tag("tools")
    void opensslVerifiesAReceiptAsTheDocsShowAndItsOwnKeysWork() throws Exception {
        String docs = Files.readString(Path.of("docs/proof.md"));
        String script = docs.substring(docs.indexOf("### With openssl")).split("```(sh)?\n")[1];
        store.race(ash, "a,b", 3, null);
        printed("keys");
        sh("openssl genpkey -algorithm ed25519 -out " + store.settings().signingKey());
        String note = printed("receipt", "1");
        Files.delete(store.settings().signingKey());
        Files.writeString(folder.resolve("keys.txt"), printed("keys"));

        Files.writeString(folder.resolve("receipt.txt"), note);
        assertThat(sh(script)).isEqualTo("Signature Verified Successfully\n");
        Files.writeString(folder.resolve("receipt.txt"), note.replace("\n1\n", "\n2\n"));
        assertThat(sh(script)).contains("Signature Verification Failure");
    }

    private String printed(String... command) {
        return shell.run(command).succeeded().out();
    }

    private String sh(String script) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return said;
    }
}
