package dev.rollbook.doors.text;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Named;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Words;
import dev.rollbook.engine.support.DefaultWords;
import dev.rollbook.record.journal.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** A language, and its messages. */
public enum Language implements Words {
    KO(Locale.KOREAN),
    EN(Locale.ENGLISH);

    /** The message bundles under {@code text/}. A key stands in one of them, or in a game's. */
    public static final List<String> BUNDLES = List.of(
            "games",
            "errors",
            "matches",
            "shell",
            "help",
            "console",
            "storage",
            "people",
            "devices",
            "webhooks",
            "web",
            "pages",
            "proof",
            "authors");

    /** {@code {0}} is a value, and {@code {0|round|rounds}} the word that suits it. A particle may follow. */
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}(?:" + Particles.PAIR + ")?");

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

    public static Language of(Words words) {
        return of(words.id()).orElseThrow();
    }

    @Override
    public String id() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }

    /** The message with its values filled in. No value can move the cursor or break the line. */
    @Override
    public String text(String key, Object... values) {
        String pattern = find(key).orElse(null);
        if (pattern == null) {
            return Printable.of(values.length == 0 ? key : key + " " + Arrays.toString(values));
        }
        return PLACEHOLDER.matcher(pattern).replaceAll(placeholder -> {
            int index = Integer.parseInt(placeholder.group(1));
            String value = index < values.length ? String.valueOf(values[index]) : "{" + index + "}";
            boolean isWord = placeholder.group(2) != null;
            String word = isWord ? placeholder.group(value.equals("1") ? 2 : 3) : Printable.of(value);
            String pair = placeholder.group(5);
            return Matcher.quoteReplacement(
                    pair == null ? word : word + placeholder.group(4) + Particles.after(word, pair));
        });
    }

    @Override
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

    /** A game's name, as it stands in a heading. */
    public String nameOf(String type) {
        String word = word("type", type);
        return find(type + ".page.name")
                .filter(name -> !name.isBlank())
                .orElseGet(() -> StringUtils.capitalize(word.isBlank() ? type : word));
    }

    /** What a game calls one of its options or columns, or else what Rollbook does, or else its name in words. */
    public String caption(String type, String kind, String name) {
        return find(type + "." + kind + "." + name)
                .or(() -> find(kind + "." + name))
                .orElseGet(() -> DefaultWords.heading(name));
    }

    /** How a game came to be. An import does not hide who chose its seed. */
    public String origin(String origin, boolean imported) {
        String own = word("origin", origin);
        return !imported ? own : word("origin", "imported") + (origin.equals(Origin.PLAYED.id()) ? "" : ", " + own);
    }

    public String name(Named entry) {
        return choose(entry.ko(), entry.en());
    }

    @Override
    public String choose(String korean, String english) {
        return Printable.of(this == KO ? korean : english);
    }

    private Optional<String> find(String key) {
        return Messages.find(key, locale);
    }
}
