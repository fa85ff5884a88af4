package dev.rollbook.engine;

import java.util.UUID;

/**
 * Where a fork left its parent.
 *
 * @param game the parent's UUID
 * @param hash the hash of the parent's command that played the step
 * @param step the last round or turn that the two games share
 */
public record ForkPoint(UUID game, String hash, int step) {}
