package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.proof.receipts.SignedNote;
import dev.rollbook.proof.receipts.Statement;
import dev.rollbook.testing.Http;
import org.junit.jupiter.api.Test;

class ReceiptApiTest {
    private final Site site = Site.shared();

    @Test
    void whoeverMaySeeAGameGetsItsReceiptSignedWithAKeyThatAnyoneCanFetch() {
        Site.Member owner = site.member();
        var race = site.store.steppedRace(owner.player(), "a,b", 3, null).stored();
        site.store.advance(owner.player(), race.number(), 1);
        String game = "/api/v1/games/" + race.number();
        String link = owner.http().post(game + "/share", null).at("/token");

        Http.Answer answer = site.stranger.get(game + "/receipt?command=1&link=" + link);
        SignedNote note = SignedNote.allIn(answer.body()).get(0);

        assertThat(answer.header("Content-Type")).isEqualTo("text/plain;charset=UTF-8");
        assertThat(answer.body()).isEqualTo(note.text());
        assertThat(note.statement()).isEqualTo(new Statement(race.header().id(), 1, race.receipt()));
        assertThat(site.stranger.get("/api/v1/keys").at("/keys/0"))
                .startsWith(site.store.get(Notary.class).check(note) + "+");
        assertThat(owner.http().get(game + "/receipt").body()).contains("\n2\n");
        assertThat(owner.http().get(game + "/receipt?command=0").problem()).isEqualTo("422 receipt.no-command");
        assertThat(owner.http().get(game + "/receipt?command=x").problem()).isEqualTo("400 request.parameter");
    }

    @Test
    void theCheckerHasItsOwnPolicyWhichLetsItSendNothing() {
        Http.Answer page = site.stranger.get("/check");
        Http.Answer copy = site.stranger.get("/check/download");

        assertThat(copy.body()).isEqualTo(page.body());
        assertThat(copy.header("Content-Disposition")).isEqualTo("attachment; filename=\"rollbook-check.html\"");
        assertThat(page.header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("'self'", "connect-src");
        assertThat(site.stranger.get("/").header("Content-Security-Policy")).doesNotContain("blob:", "sha256-");
    }
}
