package dev.rollbook.record.journal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.Vocabulary;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Commands and events as JSON. Reading is strict, so that no two different payloads pass for one another. */
public final class Payloads {

    private static final JsonMapper JSON = strictJson()
            .addMixIn(Secret.class, SecretJson.class)
            .addModule(new SimpleModule().addSerializer(new SecretJson.Writer()))
            .build();
    private static final ObjectWriter SALTING = JSON.writer().withAttribute(SecretJson.SALTED, true);

    private Payloads() {}

    public static JsonMapper.Builder strictJson() {
        return strictJson(new JsonFactory());
    }

    public static JsonMapper.Builder strictJson(JsonFactory factory) {
        return JsonMapper.builder(factory)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY, MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(MapperFeature.USE_GETTERS_AS_SETTERS)
                .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .changeDefaultNullHandling(nulls -> JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE);
    }

    public static String encode(Object value) {
        return JSON.writeValueAsString(value);
    }

    /** The same for the journal, where each secret has a salt. */
    static String encodeToStore(Object value) {
        return SALTING.writeValueAsString(value);
    }

    /** A value as it is stored inside another. */
    public static JsonNode tree(Object value) {
        return JSON.readTree(encode(value));
    }

    /** An event in its present shape, whichever it was stored in. */
    public static <E> E decode(Vocabulary<E> vocabulary, StoredEvent event) {
        return decode(vocabulary, event.type(), event.schemaVersion(), event.payload());
    }

    public static <T> T decode(Vocabulary<T> vocabulary, String type, String payload) {
        return decode(vocabulary, type, vocabulary.versionOf(type), payload);
    }

    private static <T> T decode(Vocabulary<T> vocabulary, String type, int version, String payload) {
        return read(
                payload,
                vocabulary
                        .shape(type, version)
                        .orElseThrow(() -> new UnknownFormat(
                                vocabulary.versionOf(type) == 0
                                        ? Reason.of("unknown.type", type)
                                        : Reason.of("unknown.schema", type, version))));
    }

    private static <O, T> T read(String payload, Vocabulary.Shape<O, T> shape) {
        return shape.upcast().apply(requireNonNull(JSON.readValue(payload, shape.type())));
    }
}
