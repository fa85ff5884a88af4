package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Keyboard;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.Migrations;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class ShellCommands implements CommandGroup {

    record Version(String version, int format) {}

    private final Console console;
    private final Keyboard keyboard;
    private final Interruptions interruptions;
    private final Surroundings surroundings;

    ShellCommands(Console console, Keyboard keyboard, Interruptions interruptions, Surroundings surroundings) {
        this.console = console;
        this.keyboard = keyboard;
        this.interruptions = interruptions;
        this.surroundings = surroundings;
    }

    /** Without a language, it says which one is in use. */
    @Command(name = "lang", group = "shell", help = "lang <ko|en>")
    @Syntax(choices = {"ko", "en"})
    public void language(@Argument(index = 0) @Nullable String tag) {
        if (tag != null) {
            console.rememberLanguage(Language.of(tag)
                    .orElseThrow(() -> new Rejection("value.choice", Characters.excerpt(tag), "ko, en")));
        }
        console.result(Map.of("language", console.language().id()), "lang.current");
        surroundings
                .variable("ROLLBOOK_LANG")
                .flatMap(Language::of)
                .filter(forced -> forced != console.language())
                .ifPresent(forced -> console.notice("lang.overridden", forced.id()));
    }

    @Command(name = "version", group = "shell", help = "version")
    public void version() {
        String version = requireNonNullElse(getClass().getPackage().getImplementationVersion(), "development");
        console.result(new Version(version, Migrations.FORMAT), "version", version, Migrations.FORMAT);
    }

    /** As the program's only argument it never gets here: {@link Surroundings#isInteractive()} sees it first. */
    @SuppressWarnings("DoNotCallSuggester") // Spring Shell calls it.
    @Command(name = "shell", group = "shell", help = "shell")
    public void shell() {
        throw new UsageError(surroundings.isInteractive() ? "usage.shell-open" : "usage.shell-alone");
    }

    @Command(name = "clear", group = "shell", help = "clear")
    public void clear() {
        keyboard.clearScreen();
        console.result(Map.of(), List.of());
    }

    @Command(name = "exit", alias = "quit", group = "shell", help = "exit")
    public void exit() {
        interruptions.leave();
        console.result(Map.of(), List.of());
    }
}
