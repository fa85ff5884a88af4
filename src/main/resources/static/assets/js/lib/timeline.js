/**
 * What the server sends at `/games/{game}/timeline`.
 * @template {Game} [G=Game]
 * @template {Frame} [F=Frame]
 * @typedef {{game: G, status: string, parent: number | null, forkable: boolean[], frames: F[]}} Timeline
 */

/**
 * @typedef {object} Game
 * @property {number} game
 * @property {string} id
 * @property {string} type
 * @property {string} status
 * @property {number} version
 * @property {string} commitment
 * @property {string} receipt
 * @property {string | null} seed
 * @property {Move[]} moves
 */

/** @typedef {{move: string, arguments: Record<string, unknown>, label: string, givesUp?: boolean}} Move */

/**
 * A game after one of its steps, as the reader may see it. `lines` tell what happened, and `situation` how it stands.
 * @typedef {{step: number, state: object, lines: string[], situation: string[]}} Frame
 */

/** @param {Game} game */
export function isOver(game) {
  return game.status !== 'playing';
}

/**
 * @template T
 * @param {T[]} list
 */
export function last(list) {
  return list[list.length - 1];
}
