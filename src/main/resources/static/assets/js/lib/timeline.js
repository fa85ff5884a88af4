/**
 * What the server sends at `/games/{game}/timeline`.
 * @template {Game} G
 * @template {Frame} F
 * @typedef {{game: G, status: string, parent: number | null, frames: F[]}} Timeline
 */

/**
 * @typedef {object} Game
 * @property {number} game
 * @property {string} type
 * @property {string} status
 * @property {number} version
 * @property {string} receipt
 * @property {string | null} seed
 */

/** @typedef {{step: number}} Frame */

/** @typedef {{name: string, position: number}} Entrant */
/** @typedef {Game & {round: number, rounds: number, cars: Entrant[], winners: string[]}} Race */
/** @typedef {Frame & {rolls: number[], positions: number[]}} RaceFrame */

/** @typedef {Game & {input: string, sum: string | null}} Calculation */
/** @typedef {Frame & {lines: string[]}} TextFrame */

/** @typedef {Game & {place: string, battle: object | null}} Adventure */
/** @typedef {{kind: string, name: string, hp: number, maxHp: number, attack: string, roll: number | null}} Card */
/** @typedef {{kind: string, name: string, figures: string, weapons: Thing[]}} Thing */

/**
 * @typedef {object} AdventureFrame
 * @property {number} step
 * @property {number} battle
 * @property {string} heading
 * @property {Card} own
 * @property {Card} wild
 * @property {{tone: string, text: string}[]} log
 * @property {Thing[]} pokeball
 * @property {Thing[]} bag
 * @property {Thing[]} roaming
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
