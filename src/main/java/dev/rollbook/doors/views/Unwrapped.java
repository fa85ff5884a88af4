package dev.rollbook.doors.views;

/** Marks a game's view whose fields also stand beside those that every game has, where programs already read them. */
public interface Unwrapped {}
