package dev.rollbook.games.calculator.rules;

/** The calculator's only command: add up the numbers in the input, given as typed. */
public record Calculate(String input) {}
