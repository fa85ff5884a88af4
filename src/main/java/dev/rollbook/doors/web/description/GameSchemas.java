package dev.rollbook.doors.web.description;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.views.TableView;
import dev.rollbook.doors.views.Unwrapped;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Standing;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.projections.Standings;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** The parts of the document that depend on which games this server has. */
@Component
final class GameSchemas {
    private static final String STANDINGS = "/api/v1/standings/";

    private final List<GameOnWeb> games;
    private final GameTypes definitions;
    private final Standings standings;

    GameSchemas(List<GameOnWeb> games, GameTypes definitions, Standings standings) {
        this.games = games;
        this.definitions = definitions;
        this.standings = standings;
    }

    List<String> types() {
        return definitions.names();
    }

    void apply(OpenAPI api) {
        describeStates(api);
        describeStandings(api);
        Schema<?> me = schema(api, "Me");
        games.stream().flatMap(game -> game.currentField().stream()).forEach(field -> {
            me.addProperty(field, RecordSchemas.orNull(new IntegerSchema().format("int64")));
            me.addRequiredItem(field);
        });
    }

    /** Beside the fields that every game has stand those of a match's table, or of some games' states. */
    private void describeStates(OpenAPI api) {
        Schema<?> view = schema(api, "GameView");
        Schema<?> beside = new JsonSchema();
        Schema<?> state = new JsonSchema();
        beside.addAnyOfItem(SchemaNames.refer(api, TableView.class));
        List<String> plain = new ArrayList<>();
        definitions.all().stream()
                .filter(game -> game.seats().equals(Seats.ONE))
                .forEach(game -> plain.add(game.type()));
        for (GameOnWeb game : games) {
            state.addAnyOfItem(SchemaNames.refer(api, game.view));
            if (Unwrapped.class.isAssignableFrom(game.view)) {
                beside.addAnyOfItem(SchemaNames.refer(api, game.view));
                plain.remove(game.type);
            }
        }
        if (!plain.isEmpty()) {
            beside.addAnyOfItem(new JsonSchema().addProperty("type", Enumerations.oneOf(plain)));
        }
        if (games.size() < types().size()) {
            state.addAnyOfItem(new JsonSchema().description("The state of a game that has no schema here"));
        }
        // Within allOf, since generators take an anyOf beside properties for one more alternative to them.
        view.addProperty("state", state).addAllOfItem(beside);
    }

    /** One route serves them all, but each game's rows have fields of their own. */
    private void describeStandings(OpenAPI api) {
        Operation any =
                requireNonNull(api.getPaths().remove(STANDINGS + "{type}")).getGet();
        api.getComponents().getSchemas().remove("PageObject");
        for (String type : standings.types()) {
            Ranking ranking = standings.ranking(type);
            Class<?> row = ranking.row().apply(new Standing(1, "", "", 0, 1, 0)).getClass();
            Schema<?> page =
                    SchemaNames.refer(api, Json31.mapper().getTypeFactory().constructParametricType(Page.class, row));
            Operation own = Json31.mapper().convertValue(any, Operation.class).operationId(type + "Standings");
            own.getParameters().removeIf(parameter -> parameter.getName().equals("type"));
            requireNonNull(own.getResponses().get("200"))
                    .content(new Content().addMediaType("application/json", new MediaType().schema(page)));
            api.path(STANDINGS + type, new PathItem().get(own));
        }
    }

    private static Schema<?> schema(OpenAPI api, String name) {
        return requireNonNull(api.getComponents().getSchemas().get(name));
    }
}
