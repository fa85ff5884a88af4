// Reads an export or a backup, as docs/storage.md describes them.
import { demand, Flaw, unchecked } from './findings.js';
import { entryOf, hashOf, hashOfFields } from './hashes.js';

/**
 * @typedef {{version: number, command: number, type: string, schemaVersion: number, payload: string}} StoredEvent
 * @typedef {{index: number, type: string, payload: string, time: string, eventCount: number, hash: string,
 *     events: StoredEvent[]}} StoredCommand
 * @typedef {{id: string, type: string, player: string, rulesVersion: number, diceAlgorithm: string, commitment: string,
 *     origin: string, seed: string, hash: string, receipt: string, commands: StoredCommand[],
 *     names: Map<string, string | null>}} StoredGame `names` lie beside the journal, which holds their entries
 * @typedef {{names: Map<string, string>, games: StoredGame[]}} Archive
 * @typedef {{number: number, text: string, value: any}} Line
 */

const LATEST_FORMAT = 3;
const NUMBERS = ['format', 'number', 'rulesVersion', 'index', 'eventCount', 'version', 'command', 'schemaVersion',
  'games'];
const FIELDS = new Map([
  ['rollbook-export', ['format']],
  ['rollbook-backup', ['format']],
  ['player', ['id', 'name', 'registeredAt', 'hash']],
  ['number', ['number', 'imported']],
  ['game', ['id', 'type', 'player', 'rulesVersion', 'diceAlgorithm', 'commitment', 'origin', 'seed', 'hash',
    'receipt']],
  ['command', ['index', 'type', 'payload', 'time', 'eventCount', 'hash']],
  ['event', ['version', 'command', 'type', 'schemaVersion', 'payload']],
  ['name', ['entry', 'salt', 'name']],
  ['forgotten', ['entry']],
  ['row', ['table', 'values']],
  ['end', ['games', 'sha256']],
]);
const OTHER_TYPES = new Map([['imported', 'boolean'], ['values', 'object']]);

/** @param {string} text */
function isArchive(text) {
  return /^\s*\{[^\n]*"record"\s*:\s*"rollbook-(export|backup)"/.test(text.slice(0, 1000));
}

/**
 * Null for text that is not JSON.
 * @param {string} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {any} value */
function isRecord(value) {
  /** @param {string} field */
  const typeOf = (field) => OTHER_TYPES.get(field) ?? (NUMBERS.includes(field) ? 'number' : 'string');
  return FIELDS.get(value?.record)?.every((field) => typeof value[field] === typeOf(field));
}

/**
 * @param {string} file
 * @returns {Line[]}
 */
function linesOf(file) {
  return file.split('\n')
    .map((text, index) => ({ number: index + 1, text: text.trim(), value: parsed(text.trim()) }))
    .filter(({ text }) => text !== '');
}

/**
 * The line as Rollbook writes it, whatever an editor has done to its spacing, escapes or order.
 * @param {Line} line
 */
function rewritten({ value }) {
  const fields = ['record', ...FIELDS.get(value.record) ?? []].map((field) => [field, value[field]]);
  return JSON.stringify(Object.fromEntries(fields))
    .replace(/\\(?:\\|u(00\w\w))/g, (escape, digits) => (digits ? `\\u${digits.toUpperCase()}` : escape));
}

/** @param {Line[]} lines */
function checkShape(lines) {
  if (lines[0].value?.format > LATEST_FORMAT) {
    throw new Flaw(unchecked('file.newer', lines[0].value.format));
  }
  demand(lines.some(({ value }) => value?.record === 'end'), 'file.cut');
  lines.forEach(({ number, value }) => demand(isRecord(value), 'file.bad-line', number));
}

/**
 * @param {StoredGame | undefined} game
 * @param {Line} line
 */
function addName(game, { number, value: { record, entry, salt, name } }) {
  demand(game && !game.names.has(entry), 'file.bad-line', number);
  demand(record === 'forgotten' || entryOf(salt, name) === entry, 'file.name', number);
  game.names.set(entry, record === 'name' ? name : null);
}

/**
 * @param {Archive} archive
 * @param {Line} line
 */
function add({ names, games }, { number, value }) {
  const commands = games.at(-1)?.commands;
  if (value.record === 'player') {
    demand(hashOfFields([value.id, value.name, value.registeredAt]) === value.hash, 'file.player', number);
    names.set(value.id, value.name);
  } else if (value.record === 'game') {
    games.push({ ...value, commands: [], names: new Map() });
  } else if (value.record === 'command') {
    demand(commands?.push({ ...value, events: [] }), 'file.bad-line', number);
  } else if (!['number', 'row'].includes(value.record)) {
    demand(value.record === 'event' && commands?.at(-1)?.events.push(value), 'file.bad-line', number);
  }
}

/**
 * @param {string} file
 * @returns {Archive & {whole: boolean}} `whole` says whether the last line's count and checksum hold
 */
export function readArchive(file) {
  demand(isArchive(file), 'file.not-export');
  const lines = linesOf(file);
  checkShape(lines);
  const [body, end] = [lines.slice(0, -1), lines[lines.length - 1].value];
  /** @type {Archive} */
  const archive = { names: new Map(), games: [] };
  body.slice(1).forEach((line) => (
    ['name', 'forgotten'].includes(line.value.record) ? addName(archive.games.at(-1), line) : add(archive, line)));
  /** @param {(line: Line) => string} write */
  const sums = (write) => hashOf(`${body.map(write).join('\n')}\n`) === end.sha256;
  return { ...archive, whole: end.games === archive.games.length && (sums(({ text }) => text) || sums(rewritten)) };
}
