package dev.rollbook.doors.text;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Failure;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.UnknownFormat;
import java.util.StringJoiner;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Says what went wrong, and where. */
@Component
public final class Explanations {

    private final Stories stories;

    Explanations(Stories stories) {
        this.stories = stories;
    }

    public String of(Language language, Failure failure) {
        if (failure instanceof AuditFailure audit) {
            return of(language, audit.flaw());
        }
        String reason = language.text(failure.reason());
        return failure instanceof UnknownFormat ? language.text("game.unopenable", reason) : reason;
    }

    /** Such as: {@code Altered: game 12, round 3, woni: stored 7, the seed gives 2}. */
    public String of(Language language, Flaw flaw) {
        StringJoiner parts = new StringJoiner(
                ", ", language.word("verdict", flaw.finding().verdict().id()) + ": ", "");
        if (flaw.line() != null) {
            parts.add(language.text("flaw.line", flaw.line()));
        }
        if (flaw.game() != null) {
            parts.add(language.text("flaw.game", flaw.game()));
        } else if (flaw.id() != null) {
            parts.add(language.text("flaw.game-id", flaw.id()));
        }
        return parts.add(what(language, flaw.finding())).toString();
    }

    private String what(Language language, Finding finding) {
        Finding.Mismatch mismatch = finding.mismatch();
        if (mismatch == null
                || !mismatch.stored().getClass().equals(mismatch.replayed().getClass())) {
            return language.text(finding.reason());
        }
        return stories.difference(language, mismatch)
                .orElseGet(() -> firstField(
                        language,
                        finding.version(),
                        "",
                        Payloads.tree(mismatch.stored()),
                        Payloads.tree(mismatch.replayed())));
    }

    private static String firstField(Language language, int version, String path, JsonNode stored, JsonNode replayed) {
        if (stored.isObject() && replayed.isObject()) {
            for (String name : replayed.propertyNames()) {
                if (!stored.path(name).equals(replayed.path(name))) {
                    String longer = path.isEmpty() ? name : path + "." + name;
                    return firstField(language, version, longer, stored.path(name), replayed.path(name));
                }
            }
        }
        return language.text(
                "differs.field",
                version,
                path,
                Characters.excerpt(stored.toString()),
                Characters.excerpt(replayed.toString()));
    }
}
