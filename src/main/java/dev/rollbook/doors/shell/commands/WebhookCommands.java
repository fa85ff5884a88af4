package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.TablePrinter;
import dev.rollbook.doors.webhooks.Receivers;
import dev.rollbook.members.Actor;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class WebhookCommands implements CommandGroup {
    record Done(long id) {}

    private static final String ADD = "webhook add <url> [--format json|slack|discord] [--events A,B]";
    private static final String TEST = "webhook test <number>";
    private static final String REMOVE = "webhook remove <number>";

    private final Receivers receivers;
    private final Console console;
    private final Questions questions;
    private final TablePrinter tables;

    WebhookCommands(Receivers receivers, Console console, Questions questions, TablePrinter tables) {
        this.receivers = receivers;
        this.console = console;
        this.questions = questions;
        this.tables = tables;
    }

    /** The key is all that goes to standard output, so a script can capture it. */
    @Command(name = "webhook add", group = "serve", help = ADD)
    @Syntax(phrases = "events")
    public void add(
            @Argument(index = 0) @Nullable String url,
            @Option(longName = "format") @Nullable String format,
            @Option(longName = "events") @Nullable String events) {
        List<String> wanted = Pattern.compile("[,\\s]+")
                .splitAsStream(requireNonNullElse(events, ""))
                .filter(event -> !event.isEmpty())
                .toList();
        Receivers.WebhookView added = receivers.add(
                Actor.inShell(), questions.required(url, "<url>", ADD), format, wanted, console.language());
        console.result(added, List.of(requireNonNull(added.secret())));
        console.notice("webhook.added", added.id(), added.format());
    }

    @Command(name = "webhook list", group = "serve", help = "webhook list [--csv]")
    @Syntax(csv = true)
    public void list() {
        List<Receivers.WebhookView> all = receivers.list();
        console.result(
                all,
                tables.uncut(
                        "table.webhooks",
                        all,
                        hook -> List.of(
                                hook.id(),
                                hook.site(),
                                hook.format(),
                                hook.waiting(),
                                requireNonNullElse(hook.failure(), ""),
                                String.join(" ", hook.events()))));
    }

    @Command(name = "webhook test", group = "serve", help = TEST)
    public void test(@Argument(index = 0) @Nullable String number) {
        long id = id(number, TEST);
        receivers.test(id);
        console.result(new Done(id), List.of(console.text("script.webhook.tested", id)));
    }

    @Command(name = "webhook remove", group = "serve", help = REMOVE)
    public void remove(@Argument(index = 0) @Nullable String number) {
        long id = id(number, REMOVE);
        receivers.remove(Actor.inShell(), id);
        console.result(new Done(id), List.of(console.text("webhook.removed", id)));
    }

    private long id(@Nullable String number, String synopsis) {
        return Values.number(
                "<number>",
                questions.required(number, "<number>", synopsis).replaceFirst("^#", ""),
                1,
                Integer.MAX_VALUE);
    }
}
