// Says where a game's dice came from, and whether a player's own pledge is in them.
import { parsed } from './archive.js';
import { failed, note, passed, unchecked } from './findings.js';
import { listOf } from './kept.js';
import { upTo } from './rules.js';

const ORIGINS = ['played', 'chosen-seed', 'simulated', 'forked', 'carried-over', 'repeated'];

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
 * @param {boolean} replayed whether the rolls were seen to come from these secrets
 * @param {(seat: number) => string} label
 */
function secretsOf({ seats }, replayed, label) {
  const absent = upTo(seats.length).filter((seat) => seats[seat - 1].secret === null);
  const withheld = absent.filter((seat) => seats[seat - 1].pledge !== null);
  const unpledged = absent.filter((seat) => !withheld.includes(seat));
  const some = replayed ? 'dice.secrets' : 'dice.revealed';
  return [
    note(absent.length < seats.length ? some : 'dice.no-secret', seats.length - absent.length, seats.length),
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
  const ofPlay = [...secretsOf(table, checked.replayed, label), ...hasMoves ? [note('dice.operator-sees')] : []];
  return [originOf(checked), ...table.began ? ofPlay : []];
}

/**
 * Whoever sees the secrets first can choose which to leave out, so a single one that is missing voids the claim.
 * @param {Checked} checked
 */
function isSteerable({ table }) {
  const pledged = table?.seats.filter(({ pledge }) => pledge !== null) ?? [];
  return Boolean(table?.began) && (pledged.length === 0 || pledged.some(({ secret }) => secret === null));
}

/**
 * What the verdict on a match leads with.
 * @param {Checked} checked a game that agrees with itself
 */
export function leadOf(checked) {
  if (isSteerable(checked)) {
    return [unchecked('dice.steerable')];
  }
  return checked.table?.began && checked.replayed ? [note('dice.protected')] : [];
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
  return key && game.replayed ? passed(key, seat) : unchecked(game.replayed ? 'own.no-closing' : 'own.revealed', seat);
}

/**
 * A receipt from before the closing would be in the chain too, and would fix nothing.
 * @param {Evidence} evidence
 * @param {Checked[]} all that agree with themselves
 */
export function checkOwn(evidence, all) {
  const { pledges, closings, lists } = evidence;
  // A rerun with the same pledges may stand in the same file.
  const kept = all.filter((game) => closings.includes(closingOf(game) ?? ''));
  const games = kept.length > 0 ? kept : all;
  const closed = games.map(({ table }) => listOf(table?.seats.map(({ pledge }) => pledge) ?? []));
  return [
    ...closings.filter((hash) => !games.map(closingOf).includes(hash)).map(() => failed('own.not-closing')),
    ...lists.filter((list) => !closed.includes(list)).map(() => failed('own.other-list')),
    ...pledges.map((pledge) => standingOf(pledge, games, evidence)),
  ];
}
