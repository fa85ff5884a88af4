package dev.rollbook.record.journal;

/** An event. Its version counts from 1 within the game, and {@code command} is the index of the one that made it. */
public record StoredEvent(int version, int command, String type, int schemaVersion, String payload) {}
