package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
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

    private final Receivers receivers;
    private final Console console;

    WebhookCommands(Receivers receivers, Console console) {
        this.receivers = receivers;
        this.console = console;
    }

    /** The key is all that goes to standard output, so a script can capture it. */
    @Command(
            name = "webhook add",
            group = "serve",
            help = "webhook add <url> [--format json|slack|discord] [--events A,B]")
    @Syntax(phrases = "events", needs = "<url>")
    public void add(@Argument(index = 0) String url, @Option @Nullable String format, @Option @Nullable String events) {
        List<String> wanted = Pattern.compile("[,\\s]+")
                .splitAsStream(requireNonNullElse(events, ""))
                .filter(event -> !event.isEmpty())
                .toList();
        Receivers.WebhookView added = receivers.add(Actor.inShell(), url, format, wanted, console.language());
        console.result(added, List.of(requireNonNull(added.secret())));
        console.notice("webhook.added", added.id(), added.format());
    }

    @Command(name = "webhook list", group = "serve", help = "webhook list [--csv]")
    @Syntax(csv = true)
    public void list() {
        List<Receivers.WebhookView> all = receivers.list();
        console.result(
                all,
                console.table(
                                "table.webhooks",
                                all,
                                hook -> List.of(
                                        hook.id(),
                                        hook.site(),
                                        hook.format(),
                                        hook.waiting(),
                                        requireNonNullElse(hook.failure(), ""),
                                        String.join(" ", hook.events())))
                        .uncut());
    }

    @Command(name = "webhook test", group = "serve", help = "webhook test <number>")
    @Syntax(needs = "<number>")
    public void test(@Argument(index = 0) String number) {
        long id = Values.id(number);
        receivers.test(id);
        console.result(new Done(id), "script.webhook.tested", id);
    }

    @Command(name = "webhook remove", group = "serve", help = "webhook remove <number>")
    @Syntax(needs = "<number>")
    public void remove(@Argument(index = 0) String number) {
        long id = Values.id(number);
        receivers.remove(Actor.inShell(), id);
        console.result(new Done(id), "webhook.removed", id);
    }
}
