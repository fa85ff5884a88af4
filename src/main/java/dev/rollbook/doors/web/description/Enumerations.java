package dev.rollbook.doors.web.description;

import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.doors.views.TableView;
import dev.rollbook.doors.views.TokenView;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Status;
import dev.rollbook.members.Scope;
import dev.rollbook.members.Token;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.table.Ending;
import dev.rollbook.play.table.Phase;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.projections.ListedGame;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The fields that hold the id of an enum as a string, and the values that each can have. */
final class Enumerations {
    private Enumerations() {}

    static void apply(OpenAPI api, List<String> gameTypes) {
        List<String> statuses = ids(Status.values());
        List<String> origins = ids(Origin.values());
        Map<String, List<String>> verdict = Map.of("verdict", ids(Verdict.values()));
        List<String> phases = ids(Phase.values());
        Map<Class<?>, Map<String, List<String>>> fields = Map.of(
                GameView.class, Map.of("type", gameTypes, "status", statuses, "origin", origins),
                // A list also has games that are damaged, or whose plug-in is gone.
                ListedGame.class, Map.of("status", Lists.with(statuses, "unknown"), "origin", origins),
                GameTypeView.class, Map.of("type", gameTypes),
                GameTypeView.OptionView.class, Map.of("kind", ids(GameOption.Kind.values())),
                TableView.class, Map.of("phase", phases, "ending", ids(Ending.values())),
                Lobby.LobbyEntry.class, Map.of("phase", phases),
                ReportView.class, verdict,
                ReportView.FlawView.class, verdict,
                TokenView.class,
                        Map.of(
                                "kind", ids(Token.Kind.values()),
                                "scope", ids(Scope.values()),
                                "status", List.of("active", "expired", "revoked", "used")));
        api.getComponents()
                .getSchemas()
                .forEach((name, schema) ->
                        SchemaNames.recordNamed(name).map(fields::get).ifPresent(values -> restrict(schema, values)));
    }

    static Schema<?> oneOf(List<String> values) {
        return new StringSchema()._enum(values);
    }

    private static void restrict(Schema<?> schema, Map<String, List<String>> fields) {
        fields.forEach((field, values) -> schema.getProperties().replace(field, oneOf(values)));
    }

    private static List<String> ids(Enum<?>[] constants) {
        return Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }
}
