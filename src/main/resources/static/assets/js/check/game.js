// Checks one game against itself: its chain, its commitment and its rules.
import { checkChain } from './chain.js';
import { demand, findingOf, passed, unchecked } from './findings.js';
import { commitmentOf, diceOf } from './hashes.js';
import { replay } from './replay.js';
import { OPENINGS, Table } from './table.js';

const DICE = 'hmac-sha256-v1';

/** @typedef {import('./rules.js').Rules} Rules */
/** @typedef {import('./archive.js').StoredGame} StoredGame */

/**
 * @typedef {object} Checked
 * @property {StoredGame} stored
 * @property {import('./findings.js').Finding[]} findings
 * @property {Table | null} table if it is a match, and its table's rules held
 * @property {(number | string)[] | null} winners if it has a result, and that was checked
 * @property {import('./rules.js').Game} [game] as it ended, if it is no match and its rules held
 * @property {boolean} replayed whether its own rules were played again, and held
 */

/**
 * @param {Checked} checked
 * @param {Rules | null} rules
 */
function checkMatch(checked, rules) {
  const table = new Table(checked.stored.seed, rules);
  replay(checked.stored, (type, command, events, index) => {
    demand(index > 1 || command.by === checked.stored.player, 'table.not-host');
    return table.play(type, command, events, index);
  });
  checked.findings.push(passed('table.holds'), passed('table.pledges'));
  Object.assign(checked, { table, winners: rules && table.winners() });
}

/**
 * @param {Checked} checked
 * @param {Rules | null} rules
 */
function checkRules(checked, rules) {
  const { stored } = checked;
  if (rules ? rules.seats : OPENINGS.includes(stored.commands[0].type)) {
    checkMatch(checked, rules);
  } else if (rules) {
    const game = rules.start(diceOf(stored.seed), 1);
    replay(stored, (type, command) => game.play(type, command, 1));
    Object.assign(checked, { game, winners: game.winners() });
  }
  checked.replayed = rules !== null;
  checked.findings.push(rules ? passed('rules.hold') : unchecked('rules.unknown', stored.type, stored.rulesVersion));
}

/**
 * @param {StoredGame} stored
 * @param {Rules | null} rules
 */
function isKnown(stored, rules) {
  const plain = stored.commands.every(({ events }) => events.every(({ schemaVersion }) => schemaVersion === 1));
  return plain && stored.diceAlgorithm === DICE && rules?.versions.includes(stored.rulesVersion);
}

/**
 * @param {StoredGame} stored
 * @param {Rules | null} rules those of its type, if there are any
 */
export function checkGame(stored, rules) {
  /** @type {Checked} */
  const checked = { stored, findings: [], table: null, winners: null, replayed: false };
  try {
    checkChain(stored);
    checked.findings.push(passed('chain.holds', stored.commands.length));
    demand(commitmentOf(stored.seed) === stored.commitment, 'commitment.differs');
    checked.findings.push(passed('commitment.holds'));
    checkRules(checked, isKnown(stored, rules) ? rules : null);
  } catch (error) {
    checked.findings.push(findingOf(error));
  }
  return checked;
}
