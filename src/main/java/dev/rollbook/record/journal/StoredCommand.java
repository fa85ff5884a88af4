package dev.rollbook.record.journal;

import java.time.Instant;

/** An accepted command. Its index counts from 1 within the game. */
public record StoredCommand(int index, String type, String payload, Instant time, int eventCount, String hash) {}
