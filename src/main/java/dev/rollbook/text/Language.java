package dev.rollbook.text;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Reason;
import dev.rollbook.games.pokemon.Catalogue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A language, and its messages. */
public enum Language {
    KO(Locale.KOREAN),
    EN(Locale.ENGLISH);

    /** The message bundles under {@code text/}. A key stands in one of them. */
    public static final List<String> BUNDLES = List.of(
            "text.games",
            "text.errors",
            "text.shell",
            "text.help",
            "text.console",
            "text.storage",
            "text.people",
            "text.web",
            "text.pages",
            "games.race.text",
            "games.calculator.text",
            "games.pokemon.text");

    /** {@code {0}} is a value, and {@code {0|round|rounds}} the word that suits it. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The language of a tag such as {@code ko}, {@code EN} or {@code ko_KR.UTF-8}. */
    public static Optional<Language> of(String tag) {
        String id = Characters.strip(tag).toLowerCase(Locale.ROOT).replaceFirst("[-_.].*", "");
        return Arrays.stream(values())
                .filter(language -> language.id().equals(id))
                .findFirst();
    }

    public String id() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }

    /** The message with its values filled in. No value can move the cursor or break the line. */
    public String text(String key, Object... values) {
        String pattern = find(key).orElseThrow(() -> new IllegalArgumentException("No message " + key));
        return PLACEHOLDER.matcher(pattern).replaceAll(placeholder -> {
            String value = String.valueOf(values[Integer.parseInt(placeholder.group(1))]);
            boolean isWord = placeholder.group(2) != null;
            return Matcher.quoteReplacement(
                    isWord ? placeholder.group(value.equals("1") ? 2 : 3) : Printable.of(value));
        });
    }

    public boolean has(String key) {
        return find(key).isPresent();
    }

    public String text(Reason reason) {
        return text(reason.code(), reason.details().toArray());
    }

    /** The word for a stored id, such as a status. An id that this release does not know stands for itself. */
    public String word(String prefix, String id) {
        return find(prefix + "." + id).orElseGet(() -> Printable.of(id));
    }

    public String name(Catalogue.Entry entry) {
        return choose(entry.ko(), entry.en());
    }

    public String choose(String korean, String english) {
        return Printable.of(this == KO ? korean : english);
    }

    private Optional<String> find(String key) {
        return BUNDLES.stream()
                .map(name -> ResourceBundle.getBundle(name, locale))
                .filter(bundle -> bundle.containsKey(key))
                .map(bundle -> bundle.getString(key))
                .findFirst();
    }
}
