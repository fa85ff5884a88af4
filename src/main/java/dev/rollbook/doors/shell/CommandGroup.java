package dev.rollbook.doors.shell;

/**
 * Marks a bean with Spring Shell {@code @Command} methods. A command's {@code help} is its synopsis, for people only:
 * {@link Syntax} tells the parser. The message bundles hold {@code help.<name>} and {@code example.<name>}, with dots
 * for the spaces in its name. An {@code @Argument} gets all the words as they were typed, and {@code @Arguments} gets
 * them one by one. What was left out is null, or false.
 */
@PerTerminal
public interface CommandGroup {}
