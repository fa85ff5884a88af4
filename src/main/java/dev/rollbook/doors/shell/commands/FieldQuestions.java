package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.views.MoveView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks for the values that a move leaves to its player. */
@PerTerminal
final class FieldQuestions {
    private final Console console;
    private final Questions questions;

    FieldQuestions(Console console, Questions questions) {
        this.console = console;
        this.questions = questions;
    }

    static List<MoveView.FieldView> fieldsOf(MoveView move) {
        return requireNonNullElse(move.fields(), List.of());
    }

    /** The move's own arguments and those given, with an answer for each field that has no value yet. */
    Map<String, Object> complete(MoveView move, Map<String, Object> given) {
        Map<String, Object> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        all.putAll(move.arguments());
        all.putAll(given);
        fieldsOf(move).forEach(field -> all.computeIfAbsent(field.name(), name -> ask(field)));
        return all;
    }

    private Object ask(MoveView.FieldView field) {
        String range =
                field.least() == field.most() ? String.valueOf(field.least()) : field.least() + "–" + field.most();
        String choices = field.choices().stream()
                .map(choice -> choice.label().equals(choice.value())
                        ? choice.value()
                        : choice.value() + " (" + choice.label() + ")")
                .collect(joining(", "));
        return questions.ask(
                List.of(console.text("ask.field." + field.kind(), field.label(), range, choices)), answer -> answer);
    }
}
