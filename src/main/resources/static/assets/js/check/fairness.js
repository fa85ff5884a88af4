// Says where a game's dice came from, and whether a player's own pledge is in them.
import { parsed } from './archive.js';
import { failed, note, passed, unchecked } from './findings.js';
import { listOf } from './kept.js';
import { upTo } from './rules.js';

const ORIGINS = ['played', 'chosen-seed', 'simulated', 'forked', 'carried-over'];

/** @typedef {import('./game.js').Checked} Checked */
/** @typedef {import('./table.js').Table} Table */
/** @typedef {import('./kept.js').Evidence} Evidence */

/** @param {Checked} checked */
function originOf({ stored }) {
  const inherits = stored.origin === 'played' && parsed(stored.commands[0].payload)?.parent;
  return note(`seed.${inherits ? 'forked' : ORIGINS.find((origin) => origin === stored.origin) ?? 'unknown'}`);
}

/**
 * @param {Table} table
 * @param {(seat: number) => string} label
 */
function secretsOf({ seats }, label) {
  const absent = upTo(seats.length).filter((seat) => seats[seat - 1].secret === null);
  const withheld = absent.filter((seat) => seats[seat - 1].pledge !== null);
  const unpledged = absent.filter((seat) => !withheld.includes(seat));
  return [
    note(absent.length < seats.length ? 'dice.secrets' : 'dice.no-secret', seats.length - absent.length, seats.length),
    ...withheld.length > 0 ? [note('dice.withheld', withheld.map(label).join(', '))] : [],
    ...unpledged.length > 0 ? [note('dice.unpledged', unpledged.map(label).join(', '))] : [],
  ];
}

/**
 * @param {Checked} checked a game that agrees with itself
 * @param {(seat: number) => string} label
 */
export function aboutDice(checked, label) {
  const { table, stored } = checked;
  if (table === null) {
    return [originOf(checked), note('dice.alone')];
  }
  const hasMoves = stored.commands.some(({ type }) => type === 'PlayMove') || table.ended !== null;
  const ofPlay = table.began ? [...secretsOf(table, label), ...hasMoves ? [note('dice.operator-sees')] : []] : [];
  return [originOf(checked), ...ofPlay];
}

/** @param {Checked} checked */
function closingOf({ table, stored }) {
  return table?.closedAt ? stored.commands[table.closedAt - 1].hash : null;
}

/**
 * The seat that holds one of these pledges, or 0.
 * @param {Table | null} table
 * @param {string[]} pledges
 */
export function seatOf(table, pledges) {
  return (table?.seats.findIndex(({ pledge }) => pledge !== null && pledges.includes(pledge)) ?? -1) + 1;
}

/**
 * Only the closing receipt shows that the seed and the seats were fixed before the secret was given away.
 * @param {string} pledge
 * @param {Checked[]} games
 * @param {Evidence} evidence
 */
function standingOf(pledge, games, { closings, hashes, notes }) {
  const game = games.find(({ table }) => seatOf(table, [pledge]) > 0);
  if (!game?.table) {
    return failed('own.absent', pledge);
  }
  const seat = seatOf(game.table, [pledge]);
  if (!game.table.began || game.table.seats[seat - 1].secret === null) {
    return game.table.began ? unchecked('own.left-out', seat) : note('own.seated', seat);
  }
  const closing = closingOf(game) ?? '';
  const undated = hashes.includes(closing) || notes.some(({ hash }) => hash === closing);
  const key = (closings.includes(closing) && 'own.fair') || (undated && 'own.fair-if');
  return key ? passed(key, seat) : unchecked('own.no-closing', seat);
}

/**
 * A receipt from before the closing would be in the chain too, and would fix nothing.
 * @param {Evidence} evidence
 * @param {Checked[]} games that agree with themselves
 */
export function checkOwn(evidence, games) {
  const { pledges, closings, lists } = evidence;
  const closed = games.map(({ table }) => listOf(table?.seats.map(({ pledge }) => pledge) ?? []));
  return [
    ...closings.filter((hash) => !games.map(closingOf).includes(hash)).map(() => failed('own.not-closing')),
    ...lists.filter((list) => !closed.includes(list)).map(() => failed('own.other-list')),
    ...pledges.map((pledge) => standingOf(pledge, games, evidence)),
  ];
}
