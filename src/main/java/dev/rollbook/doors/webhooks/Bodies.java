package dev.rollbook.doors.webhooks;

import dev.rollbook.doors.views.Json;
import dev.rollbook.members.Webhook;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** News in the format of its receiver. In a chat, whatever a member typed stays text, and mentions nobody. */
final class Bodies {
    /** Discord takes 2,000 characters, which leaves room for a link. */
    private static final int MAX_CHAT_LENGTH = 1700;

    record ForPrograms(
            String type,
            Instant timestamp,
            Object data,
            String text,
            @Nullable String url) {}

    private Bodies() {}

    static String of(Webhook.Format format, String event, Instant time, News news, @Nullable String url) {
        String text = String.join("\n", news.lines());
        return Json.MAPPER.writeValueAsString(
                switch (format) {
                    case JSON -> new ForPrograms(event, time, news.data(), text, url);
                    case SLACK ->
                        Map.of(
                                "text",
                                chat(
                                        text.replace("&", "&amp;")
                                                .replace("<", "&lt;")
                                                .replace(">", "&gt;"),
                                        url == null ? null : "<" + url + ">"),
                                "mrkdwn",
                                false,
                                "parse",
                                "none",
                                "unfurl_links",
                                false);
                    case DISCORD ->
                        Map.of(
                                "content",
                                chat(text.replaceAll("[\\\\*_~`|<>#\\[\\]@:/-]", "\\\\$0"), url),
                                "allowed_mentions",
                                Map.of("parse", List.of()));
                });
    }

    /** It is cut between words, and so in no escape. */
    private static String chat(String text, @Nullable String link) {
        String shown = text.length() <= MAX_CHAT_LENGTH
                ? text
                : text.substring(0, MAX_CHAT_LENGTH).replaceFirst("\\S*$", "…");
        return link == null ? shown : shown + "\n" + link;
    }
}
