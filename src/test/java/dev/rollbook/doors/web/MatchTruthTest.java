package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Wire;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class MatchTruthTest {

    private final Site site = Site.shared();

    @Test
    void aStreamSaysResetWhenARestoreTakesItsGameBack(@TempDir Path folder) {
        try (TestStore store = TestStore.in(folder);
                Site own = new Site(store, Site.NO_LIMITS)) {
            Site.Member member = own.member();
            long game = store.steppedRace(member.player(), "a,b", 9, null).number();
            store.get(Backups.class).backUp(folder.resolve("backup"), false, Meter.SILENT);
            store.advance(member.player(), game, 2);
            long newer = store.steppedRace(member.player(), "a,b", 9, null).number();
            List<Wire> streams = Stream.of(game, newer)
                    .map(number -> Wire.asking(member.http(), "GET /api/v1/games/" + number + "/stream"))
                    .toList();
            streams.forEach(stream -> stream.readUpTo("id: 3"));

            store.get(Backups.class).restore(folder.resolve("backup"), Meter.SILENT);
            store.advance(member.player(), game, 4);

            assertThat(streams)
                    .allSatisfy(stream -> assertThat(stream.readUpTo("event: reset"))
                            .endsWith("id: 0\nevent: reset")
                            .doesNotContain("id: 6"));
            streams.forEach(Wire::close);
        }
    }

    @Test
    void aPageGivesTheReasonWhyAGameDoesNotCount() {
        Site.Member member = site.member();
        long game = site.store.race(member.player(), "a,b", 1, null).number();
        site.operator.send("PUT", "/api/v1/admin/games/" + game + "/void", "{'reason':'fixed'}");

        assertThat(member.http().get("/games/" + game).body()).contains("unranked: voided by the operator");
    }

    @Test
    void aNameTypedIntoAnUnlistedMatchIsInNoStandingsUntilItsPlayerPlaysInPublic() {
        Site.Member host = site.member();
        Visitor visitor = new Visitor();

        derby(host, visitor, false);
        assertThat(site.stranger.get("/standings?type=derby").body()).doesNotContain("Shy Visitor");

        derby(host, visitor, true);
        assertThat(site.stranger.get("/standings?type=derby").body()).contains("Shy Visitor");
    }

    @Test
    void theAdminConsoleListsAMatchsPlayersAndCancelsIt() {
        Site.Member host = site.member();
        Site.Member guest = site.member("seated");
        long game = host.http().post("/api/v1/games", "{'type':'derby'}").game();
        new Tabletop(site.store).join(guest.player(), game, null);

        assertThat(site.operator.get("/admin/games?type=derby").body())
                .contains(guest.player().name());
        assertThat(host.http()
                        .post("/api/v1/admin/games/" + game + "/cancel", "{}")
                        .status())
                .isEqualTo(403);
        assertThat(site.operator
                        .post("/api/v1/admin/games/" + game + "/cancel", "{}")
                        .at("/ending"))
                .isEqualTo("cancelled");
    }

    private void derby(Site.Member host, Visitor visitor, boolean listed) {
        Http.Answer opened = host.http()
                .post("/api/v1/games", "{'type':'derby','options':{'seats':2,'listed':%s}}".formatted(listed));
        String join = "/api/v1/games/" + opened.game() + "/join";
        visitor.send(site, "POST", "/join/" + opened.at("/invite"), "{'name':'Shy Visitor'}");
        visitor.send(site, "POST", join, "{'invite':'%s'}".formatted(opened.at("/invite")))
                .game();
        assertThat(host.http().post(join, "{}").at("/phase")).isEqualTo("over");
    }
}
