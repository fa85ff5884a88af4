package dev.rollbook.doors.web.stream;

import dev.rollbook.doors.web.http.Caller;
import org.jspecify.annotations.Nullable;

/** Who watches a game, and by which link. The watching ends when one of their tokens or that link stops working. */
public record Audience(Caller caller, @Nullable String link) {}
