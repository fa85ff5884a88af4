package dev.rollbook.members;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A receiver to which the operator has news sent. A chat's address is a secret, as its key is. */
@Entity
@Table(name = "webhooks")
public final class Webhook {
    public enum Format {
        JSON,
        SLACK,
        DISCORD;

        public String id() {
            return Keywords.id(this);
        }
    }

    @Id
    long id;

    String url;
    String format;
    String events;
    String language;
    String secret;

    /** The row stays, so that a restore cannot bring it back. */
    boolean removed;

    @Nullable
    String failure;

    Webhook() {}

    Webhook(long id, URI url, Format format, List<String> events, String language, String secret) {
        this.id = id;
        this.url = url.toString();
        this.format = format.id();
        this.events = String.join(",", events);
        this.language = language;
        this.secret = secret;
    }

    public long id() {
        return id;
    }

    public URI url() {
        return URI.create(url);
    }

    /** The part of its address that may be shown. */
    public String site() {
        return url().resolve("/").toString();
    }

    public Format format() {
        return Format.valueOf(format.toUpperCase(Locale.ROOT));
    }

    /** Empty for all of them. */
    public List<String> events() {
        return events.isEmpty() ? List.of() : List.of(events.split(",", -1));
    }

    public boolean wants(String event) {
        return events.isEmpty() || events().contains(event);
    }

    public String language() {
        return language;
    }

    public String secret() {
        return secret;
    }

    /** The signature of a text under its key, as Standard Webhooks writes it. */
    public String sign(String text) {
        byte[] key = Base64.getDecoder().decode(secret.substring(Webhooks.KEY_PREFIX.length()));
        return "v1," + Base64.getEncoder().encodeToString(Mint.hmac(key, text));
    }

    public @Nullable String failure() {
        return failure;
    }
}
