package dev.rollbook.doors.web.description;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.doors.web.http.Problem;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.members.Actor;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.Arrays;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.JsonNode;

/** What {@code /v3/api-docs} cannot learn from the controllers. */
@Configuration(proxyBeanMethods = false)
class ApiDescription {
    @Bean
    OpenAPI openApi() {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(
                        Caller.class, Player.class, Actor.class, Language.class, Viewer.class, Retry.class)
                .addResponseTypeToIgnore(Download.class)
                .replaceWithClass(Game.class, GameView.class)
                .replaceWithClass(JsonNode.class, Object.class);
        SecurityScheme bearer =
                new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer");
        return new OpenAPI()
                .info(new Info()
                        .title("Rollbook")
                        .version("1")
                        .description("Games that are stored as events and can be proven."))
                .addServersItem(new Server().url("/"))
                .components(new Components().addSecuritySchemes("token", bearer))
                .addSecurityItem(new SecurityRequirement().addList("token"));
    }

    @Bean
    OperationCustomizer keysFilesAndProblems() {
        MediaType problem = new MediaType().schema(new Schema<>().$ref(SchemaNames.PREFIX + "Problem"));
        return (operation, method) -> {
            if (Arrays.asList(method.getMethod().getParameterTypes()).contains(Retry.class)) {
                operation.addParametersItem(new HeaderParameter()
                        .name(Retry.HEADER)
                        .description(
                                "A retry with the same key gets the first answer. Another request with it is refused")
                        .schema(new StringSchema()));
            }
            if (method.getMethod().getReturnType() == Download.class) {
                requireNonNull(operation.getResponses().get("200"))
                        .content(new Content().addMediaType(Download.JSON_LINES, new MediaType()));
            }
            operation
                    .getResponses()
                    .addApiResponse(
                            "default",
                            new ApiResponse()
                                    .description("An error with a stable `code`")
                                    .content(new Content().addMediaType("application/problem+json", problem)));
            return operation;
        };
    }

    @Bean
    OpenApiCustomizer schemas(GameSchemas games) {
        return api -> {
            SchemaNames.refer(api, Problem.class);
            api.getPaths().forEach(ApiDescription::describeLink);
            games.apply(api);
            Enumerations.apply(api, games.types());
            RecordSchemas.apply(api);
        };
    }

    private static void describeLink(String path, PathItem route) {
        if (path.startsWith("/api/v1/games/{game}") && route.getGet() != null) {
            route.getGet()
                    .addParametersItem(new QueryParameter()
                            .name("link")
                            .description("A share link or an invitation, which lets anyone read this game")
                            .schema(new StringSchema()))
                    .addSecurityItem(new SecurityRequirement().addList("token"))
                    .addSecurityItem(new SecurityRequirement());
        }
    }
}
