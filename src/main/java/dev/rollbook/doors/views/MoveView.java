package dev.rollbook.doors.views;

import java.util.Map;

/**
 * A move that is open. It can be sent back as it is.
 *
 * @param givesUp whether it ends the game against the mover
 */
public record MoveView(String move, Map<String, Object> arguments, String label, boolean givesUp) {}
