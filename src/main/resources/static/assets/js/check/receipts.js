// Holds the games of a file to the receipts that someone kept.
import { failed, passed, unchecked } from './findings.js';
import { isSound, judge, signerOf } from './signatures.js';

/** @typedef {import('./archive.js').StoredGame} StoredGame */
/** @typedef {import('./kept.js').Note} Note */

/**
 * @param {StoredGame} game
 * @param {number} index
 */
function held(game, index) {
  const last = game.commands.length;
  return index === last ? passed('receipt.last', index) : passed('receipt.earlier', index, last);
}

/**
 * @param {string} hash
 * @param {StoredGame[]} games
 */
function placeOfHash(hash, games) {
  for (const game of games) {
    const index = game.commands.findIndex((command) => command.hash === hash) + 1;
    if (index > 0) {
      return held(game, index);
    }
  }
  return failed(games.some(({ type }) => type === 'draw') ? 'code.absent' : 'receipt.absent', hash);
}

/**
 * @param {Note} note
 * @param {StoredGame[]} games
 */
function placeOfNote({ id, command, hash }, games) {
  const game = games.find((one) => one.id === id);
  if (game === undefined) {
    return failed('receipt.other-game', id);
  }
  if (command > game.commands.length) {
    return failed('receipt.beyond', command, game.commands.length);
  }
  return game.commands[command - 1].hash === hash ? held(game, command) : failed('receipt.differs', command);
}

/**
 * A server that signed two hashes for one command has told two histories, whatever any file says.
 * @param {Note[]} signed
 */
function contradictions(signed) {
  /** @type {(one: Note, other: Note) => boolean} */
  const clash = (one, other) => one.id === other.id && one.command === other.command && one.hash < other.hash;
  return signed
    .filter((one) => signed.some((other) => clash(one, other)))
    .map(({ id, command }) => failed('receipt.contradiction', command, id));
}

/** @param {import('./kept.js').Evidence} evidence */
export function checkSignatures({ notes, keys }) {
  const states = { true: passed, false: failed, unknown: failed, 'no-key': unchecked, missing: unchecked };
  const judged = judge(notes, keys);
  return [
    ...keys.filter((key) => !isSound(key)).map(({ name, id }) => unchecked('key.unsound', `${name}+${id}`)),
    ...judged.map(({ note, is }) => states[is](`signature.${is}`, note.command, signerOf(note))),
    ...contradictions(judged.filter(({ is }) => is === 'true').map(({ note }) => note)),
  ];
}

/**
 * @param {import('./kept.js').Evidence} evidence
 * @param {StoredGame[]} games
 * @param {string[]} placed the hashes that a game has accounted for itself
 */
export function checkReceipts({ notes, hashes, closings, entries }, games, placed) {
  const known = new Set([...placed, ...notes.map(({ hash }) => hash)]);
  const bare = [...new Set([...closings, ...hashes])].filter((hash) => !known.has(hash));
  return [
    ...notes.map((note) => placeOfNote(note, games)),
    ...bare.map((hash) => placeOfHash(hash, games)),
    ...entries.filter((entry) => !known.has(entry)).map((entry) => failed('entry.absent', entry)),
  ];
}
