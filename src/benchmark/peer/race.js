// The race that both sides play, and what the client asks of each.

export const CARS = ['pobi', 'woni', 'jun'];
export const ROUNDS = 20;

/**
 * @typedef {object} Race
 * @property {() => Promise<number>} advance plays one round, and gives the round that the server answered with
 * @property {(url: string, onRound: (round: number) => void) => Promise<() => void>} watch follows the race on a
 *   connection of its own, until the result is called
 */

/** @typedef {{newRace: () => Promise<Race>}} Player */
