package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Messages;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.types.GameTypes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;

/**
 * The checker as one file. A page opened from disk can import no other file, so each module goes in as its own text,
 * for the page's loader to link. The same release and plug-ins always give the same bytes.
 *
 * @param policy its content security policy, which lets it load and send nothing
 */
public record CheckerFile(String html, String policy) {
    private static final String ASSETS = "/assets/";
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^(?:import|export)\\b[^;(=]*?\\bfrom ['\"]((?:[./]|@noble/)[^'\"]+)['\"]");
    private static final Pattern OF_A_GAME = Pattern.compile(ASSETS + "games/([^/]+)/(.+)");
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    public static CheckerFile of(GameTypes types) {
        Map<String, String> modules = new LinkedHashMap<>();
        Map<String, String> rules = new TreeMap<>();
        add(ASSETS + "js/check/page.js", types, modules);
        for (String type : types.names()) {
            String address = ASSETS + "games/" + type + "/check.js";
            if (resourceAt(address, types).exists()) {
                add(address, types, modules);
                rules.put(type, address);
            }
        }
        String loader = read(resourceAt(ASSETS + "js/check/loader.js", types));
        String style = read(resourceAt(ASSETS + "css/check-page.css", types))
                + read(resourceAt(ASSETS + "css/check-report.css", types));
        String policy =
                "default-src 'none'; script-src %s blob:; style-src %s; img-src data:; base-uri 'none'; form-action 'none'"
                        .formatted(allowing(loader), allowing(style));
        Map<String, String> slots = Map.of(
                "policy",
                policy,
                "style",
                style,
                "loader",
                loader,
                "licence",
                read(resourceAt(ASSETS + "vendor/noble/hashes/LICENSE", types)),
                "data",
                Json.MAPPER.writeValueAsString(new Data(rules, texts(types))).replace("<", "\\u003c"),
                "modules",
                modules.entrySet().stream().map(CheckerFile::element).collect(joining("\n")));
        String html = SLOT.matcher(read(new ClassPathResource("check/page.html")))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
        return new CheckerFile(html, policy);
    }

    /** The address of each game's rules, and the texts of each language. */
    record Data(Map<String, String> rules, Map<String, Map<String, String>> texts) {}

    /** A module comes after all that it imports. One that a plug-in lacks spoils only that plug-in's rules. */
    private static void add(String address, GameTypes types, Map<String, String> modules) {
        if (!modules.containsKey(address) && resourceAt(address, types).exists()) {
            String source = read(resourceAt(address, types));
            modules.put(address, source);
            IMPORT.matcher(source)
                    .results()
                    .map(used -> used.group(1).replaceFirst("^@", ASSETS + "vendor/"))
                    .forEach(used -> add(URI.create(address).resolve(used).getPath(), types, modules));
            modules.remove(address);
            modules.put(address, source);
        }
    }

    private static String element(Map.Entry<String, String> module) {
        String inert = module.getValue().replaceAll("(?i)<(?=/script|!--)", "\\\\x3C");
        return "<script type=\"text/plain\" data-module=\"%s\">\n%s</script>".formatted(module.getKey(), inert);
    }

    private static Map<String, Map<String, String>> texts(GameTypes types) {
        Map<String, Map<String, String>> texts = new TreeMap<>();
        for (Language language : Language.values()) {
            Map<String, String> own = new TreeMap<>(Messages.under("checker.", language.locale()));
            Messages.under("script.check.", language.locale()).forEach((key, text) -> own.put("check." + key, text));
            types.names().forEach(type -> own.put("type." + type, language.word("type", type)));
            texts.put(language.id(), own);
        }
        return texts;
    }

    private static Resource resourceAt(String address, GameTypes types) {
        Matcher game = OF_A_GAME.matcher(address);
        return game.matches()
                ? new ClassPathResource(
                        "games/" + game.group(1) + ASSETS + game.group(2),
                        types.plugIns().get(game.group(1)))
                : new ClassPathResource("static" + address);
    }

    private static String allowing(String inline) {
        return "'sha256-"
                + Base64.getEncoder().encodeToString(Sha256.newDigest().digest(inline.getBytes(UTF_8))) + "'";
    }

    private static String read(Resource resource) {
        try {
            return resource.getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
