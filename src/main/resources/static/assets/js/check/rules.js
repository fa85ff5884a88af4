// What a game's own check.js is written against. docs/plug-ins.md has an example.
export { demand } from './findings.js';

/** @typedef {{type: string, payload: any}} Event */
/** @typedef {{games: Map<string, import('./game.js').Checked>, names: Map<string, string>}} CheckedFile */

/**
 * One game as it is played again.
 * @typedef {object} Game
 * @property {(type: string, payload: any, seat: number) => Event[]} play gives a command's events, or throws. The
 *     seat is that of the player who gave it, and 0 if nobody did
 * @property {() => (number | string)[] | null} winners seats or names, best first; null while it goes on
 * @property {() => number[]} [awaited] in a match, the seats that have a move
 * @property {(seat: number) => boolean} [isOut] whether a seat has lost while the others play on
 * @property {(seat: number, cause: 'resigned' | 'late') => Leaving} [leaving] without it, leaving ends the match
 * @property {() => number[][]} [places] of a finished match, best first
 * @property {(stored: import('./archive.js').StoredGame, evidence: import('./kept.js').Evidence,
 *     file: CheckedFile) => Account} [account]
 *     if something other than its seed decides it
 */

/**
 * What a game says of itself once it has been played again. It takes the place of all that is said of the dice.
 * @typedef {object} Account
 * @property {string} title
 * @property {import('./findings.js').Finding[]} findings
 * @property {boolean} [anchored] whether the reader gave what fixes it, if that is no receipt
 * @property {string[]} [restsOn] the UUIDs of the games whose receipts it holds
 * @property {string[]} holds the hashes that are its own, and so are no receipts
 * @property {(box: HTMLElement) => void} show draws its result
 */

/**
 * What follows when a seat resigns or is late. To drop out or pass, the table plays the command for the seat.
 * @typedef {{kind: 'end-match' | 'drop-out' | 'pass' | 'bot-plays-on', command?: string, payload?: unknown}} Leaving
 */

/**
 * The exports of a check.js.
 * @typedef {object} Rules
 * @property {number[]} versions those of the game's rules that it knows
 * @property {{least: number, most: number}} [seats] if the game is a match
 * @property {(dice: import('./hashes.js').Dice, seats: number) => Game} start
 */

/**
 * @param {string} type
 * @param {object} payload
 * @returns {Event}
 */
export function event(type, payload = {}) {
  return { type, payload };
}

/**
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function isWithin(value, least, most) {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/**
 * The numbers from 1.
 * @param {number} count
 */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}
