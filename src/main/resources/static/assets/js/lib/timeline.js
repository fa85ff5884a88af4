/**
 * What the server sends at `/games/{game}/timeline`.
 * @template {Game} [G=Game]
 * @template {Frame} [F=Frame]
 * @typedef {object} Timeline
 * @property {G} game
 * @property {string} status
 * @property {number | null} parent
 * @property {boolean[]} forkable
 * @property {F[]} frames
 * @property {number} kept how many frames the server left out, because the page has them
 * @property {string} mark what tells the server next time which frames the page has
 */

/**
 * @typedef {object} Game
 * @property {number} game
 * @property {string} id
 * @property {string} type
 * @property {string} status
 * @property {number} version
 * @property {string | null} unranked why it does not count
 * @property {string} commitment
 * @property {string} receipt
 * @property {string | null} seed
 * @property {object | null} state null while a match has not begun
 * @property {Move[]} moves
 */

/**
 * @typedef {{move: string, arguments: Record<string, unknown>, label: string, givesUp?: boolean, fields?: Field[]}}
 *     Move
 */

/**
 * A value that a move asks for. `least` and `most` bound a number, a text's length, or how many are chosen.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {'text' | 'number' | 'one-of' | 'some-of'} kind
 * @property {number} least
 * @property {number} most
 * @property {{value: string, label: string}[]} choices
 */

/**
 * A game after one of its steps, as the reader may see it. `lines` tell what happened, and `situation` how it stands.
 * @typedef {{step: number, state: object, lines: string[], situation: string[]}} Frame
 */

/**
 * The open moves without the table's Resign, for which the page of a match has a button of its own.
 * @param {Game} game
 */
export function ownMoves(game) {
  return game.moves.filter(({ move }) => move !== 'resign' || !('phase' in game));
}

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

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} player
 * @property {string} playerId
 * @property {string | null} pledge
 * @property {boolean} revealed
 * @property {boolean} bot
 * @property {boolean} guest
 * @property {boolean} awaited
 * @property {'beaten' | 'resigned' | 'late' | null} out
 * @property {number | null} bankMillis
 */

/**
 * @typedef {object} Table
 * @property {'open' | 'revealing' | 'playing' | 'over'} phase
 * @property {string} title
 * @property {Seat[]} seats
 * @property {number | null} seat the reader's
 * @property {boolean} host whether the reader is
 * @property {boolean} removed whether the reader was sent away
 * @property {number} minSeats
 * @property {number} maxSeats
 * @property {string | null} invite
 * @property {string | null} deadline
 * @property {string} now
 * @property {number[]} winners
 * @property {number[][]} places
 * @property {number} bots how many will sit down when the seats close
 * @property {string[]} absent those whose reserved seats are empty
 * @property {boolean} reserved whether the reader is among those
 * @property {string | null} ending
 * @property {string | null} closingReceipt
 * @property {number | null} closingCommand
 */

/** @typedef {Game & Table} Match */
