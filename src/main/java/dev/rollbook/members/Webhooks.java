package dev.rollbook.members;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The operator's list of receivers. */
@Component
public final class Webhooks implements OutlastsRestore {
    /** How Standard Webhooks writes a key, before its bytes in Base64. */
    static final String KEY_PREFIX = "whsec_";

    private static final int MAX_RECEIVERS = 20;
    private static final int MAX_URL_LENGTH = 2000;

    private final Store store;

    Webhooks(Store store) {
        this.store = store;
    }

    /** Without a format, Slack's and Discord's addresses get theirs. */
    public Webhook add(
            Actor actor, String typedUrl, @Nullable String typedFormat, List<String> events, String language) {
        URI url = address(Characters.strip(typedUrl));
        Webhook.Format format = typedFormat != null
                ? Keywords.one("webhook.format", typedFormat, Webhook.Format.values())
                : switch (url.getHost().toLowerCase(Locale.ROOT)) {
                    case "hooks.slack.com" -> Webhook.Format.SLACK;
                    case "discord.com", "discordapp.com" -> Webhook.Format.DISCORD;
                    default -> Webhook.Format.JSON;
                };
        String secret = KEY_PREFIX + Base64.getEncoder().encodeToString(Mint.randomBytes());
        return store.write(tx -> {
            Players.lock(tx);
            List<Webhook> ever = tx.all(Webhook.class);
            List<Webhook> standing = ever.stream().filter(hook -> !hook.removed).toList();
            for (Webhook other : standing) {
                if (other.url().equals(url)) {
                    throw Rejection.conflict("webhook.exists", other.id);
                }
            }
            if (standing.size() >= MAX_RECEIVERS) {
                throw new Rejection("webhook.too-many", MAX_RECEIVERS);
            }
            Webhook added = new Webhook(ever.size() + 1L, url, format, events, language, secret);
            AdminLog.record(tx, actor, "add-webhook", "#" + added.id + " " + added.site(), null);
            return tx.save(added);
        });
    }

    public void remove(Actor actor, long id) {
        store.change(tx -> {
            Webhook hook = find(tx, id).orElseThrow(() -> new Rejection("webhook.unknown", id));
            AdminLog.record(tx, actor, "remove-webhook", "#" + id + " " + hook.site(), null);
            hook.removed = true;
            hook.url = "";
            hook.secret = "";
            tx.save(hook);
        });
    }

    public List<Webhook> all() {
        return store.read(tx -> tx.all(Webhook.class)).stream()
                .filter(hook -> !hook.removed)
                .toList();
    }

    public Optional<Webhook> find(long id) {
        return store.read(tx -> find(tx, id));
    }

    /** Notes how the latest try went. A null failure is a success. */
    public void note(Webhook hook, @Nullable String failure) {
        if (!Objects.equals(hook.failure, failure)) {
            store.append(0, tx -> tx.sql().update("UPDATE webhooks SET failure = ? WHERE id = ?", failure, hook.id));
        }
    }

    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<Webhook> present = before.all(Webhook.class);
        return after -> present.forEach(after::save);
    }

    private static Optional<Webhook> find(Transaction tx, long id) {
        return tx.find(Webhook.class, id).filter(hook -> !hook.removed);
    }

    /** The HTTP client would drop a name and password in it without a word. */
    private static URI address(String typed) {
        try {
            URI url = HttpRequest.newBuilder(URI.create(typed)).build().uri();
            if (url.getUserInfo() == null && typed.length() <= MAX_URL_LENGTH) {
                return url;
            }
        } catch (IllegalArgumentException e) {
            // Refused below.
        }
        throw new Rejection("webhook.url", MAX_URL_LENGTH);
    }
}
