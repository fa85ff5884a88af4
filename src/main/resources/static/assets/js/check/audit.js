// Puts the checks together into one report.
import { readArchive } from './archive.js';
import { aboutDice, checkOwn, leadOf, seatOf } from './fairness.js';
import { anyFailed, failed, findingOf, note, passed, unchecked } from './findings.js';
import { checkGame } from './game.js';
import { checkReceipts, checkSignatures } from './receipts.js';

const WORK_MILLISECONDS = 50;

/** @typedef {import('./findings.js').Finding} Finding */
/** @typedef {import('./game.js').Checked} Checked */
/** @typedef {import('./kept.js').Evidence} Evidence */
/** @typedef {(type: string) => Promise<import('./rules.js').Rules | null>} FindRules */

/**
 * @typedef {object} GameReport
 * @property {string} id
 * @property {string} type
 * @property {string} title
 * @property {boolean} kept whether a receipt is of this game, or else what its account asks for
 * @property {Finding[]} findings
 * @property {Finding[]} dice
 * @property {import('./rules.js').Account} [account]
 * @property {string} outcome `won`, `draw`, `unfinished`, `unchecked`, or how the table ended it
 * @property {(number | string)[]} winners seats or names, best first
 * @property {{name: string, pledge: string | null, revealed: boolean, own: boolean}[]} seats
 */

/**
 * @typedef {object} Report
 * @property {'verified' | 'partial' | 'altered' | 'incomplete' | 'unreadable'} verdict
 * @property {boolean} anchored whether the file was held to a receipt, and not only to itself
 * @property {Finding[]} findings of the file, and of what was kept
 * @property {GameReport[]} games
 */

/**
 * @param {import('./archive.js').StoredGame[]} games
 * @param {FindRules} findRules
 */
async function checkEach(games, findRules) {
  const checked = [];
  let pauseAt = performance.now() + WORK_MILLISECONDS;
  for (const game of games) {
    checked.push(checkGame(game, await findRules(game.type)));
    if (performance.now() > pauseAt) {
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + WORK_MILLISECONDS;
    }
  }
  return checked;
}

/** @param {Checked} checked */
function outcomeOf({ table, winners, replayed }) {
  if (table?.ended && (replayed || !table.began)) {
    return table.ended.ending;
  }
  if (winners === null) {
    return replayed ? 'unfinished' : 'unchecked';
  }
  return winners.length > 0 ? 'won' : 'draw';
}

/**
 * @param {Checked} checked
 * @param {Map<string, string>} names
 * @param {Evidence} evidence
 * @returns {GameReport}
 */
function reportOf(checked, names, { pledges, notes, hashes, closings }) {
  const { stored: { id, type, commands }, table, winners } = checked;
  const findings = anyFailed(checked.findings) ? checked.findings : [...leadOf(checked), ...checked.findings];
  const seats = (table?.seats ?? []).map(({ player, pledge, secret }, at) => (
    { name: names.get(player) ?? player, pledge, revealed: secret !== null, own: seatOf(table, pledges) === at + 1 }));
  const dice = anyFailed(findings) ? [] : aboutDice(checked, (seat) => `${seats[seat - 1].name} (#${seat})`);
  const kept = notes.some((one) => one.id === id)
    || commands.some(({ hash }) => hashes.includes(hash) || closings.includes(hash));
  const title = String(table?.terms.title ?? '');
  return { id, type, title, kept, findings, dice, outcome: outcomeOf(checked), winners: winners ?? [], seats };
}

/**
 * @param {GameReport} report
 * @param {import('./rules.js').Account | undefined} account
 * @returns {GameReport}
 */
function withAccount(report, account) {
  // Its seed decides nothing, so an assurance about that would mislead.
  const findings = [...account?.findings ?? [], ...report.findings.filter(({ key }) => key !== 'commitment.holds')];
  const kept = account?.anchored ?? report.kept;
  return account ? { ...report, account, findings, title: account.title, kept, dice: [] } : report;
}

/**
 * A receipt for one game must not seem to vouch for another in the same file, unless it rests on that one.
 * @param {GameReport[]} games
 */
function withUnkeptMarked(games) {
  const anchored = games.some(({ kept }) => kept);
  const mark = unchecked('receipt.not-this');
  const vouched = new Set(games.filter(({ kept }) => kept).map(({ id }) => id));
  const restsOn = new Map(games.map(({ id, account }) => [id, account?.restsOn ?? []]));
  // A set's loop also visits what is added to it.
  vouched.forEach((id) => restsOn.get(id)?.forEach((other) => vouched.add(other)));
  const isMarked = (/** @type {string} */ id) => anchored && !vouched.has(id);
  return games.map((game) => (isMarked(game.id) ? { ...game, findings: [...game.findings, mark] } : game));
}

/** @param {Finding} finding */
function isAssurance({ key, state, leads }) {
  return (leads && state === 'passed') || /^(own\.fair|dice\.protected)/.test(key);
}

/**
 * @param {Finding[]} findings
 * @param {GameReport[]} games
 * @returns {Report}
 */
function concluded(findings, games = []) {
  const all = findings.concat(games.flatMap((game) => game.findings));
  const faults = all.filter(({ state }) => state === 'failed').map(({ key }) => key);
  const open = all.some(({ state }) => state === 'unchecked');
  /** @type {Record<string, Report['verdict']>} */
  const lesser = { 'file.not-export': 'unreadable', 'file.cut': 'incomplete' };
  const fault = faults.length === 1 ? lesser[faults[0]] ?? 'altered' : 'altered';
  const verdict = faults.length > 0 ? fault : (open && 'partial') || 'verified';
  // Beside evidence of cheating, an assurance would only confuse.
  const fits = (/** @type {Finding} */ finding) => faults.length === 0 || !isAssurance(finding);
  const shown = games.map((game) => ({ ...game, findings: game.findings.filter(fits) }));
  return { verdict, anchored: games.some(({ kept }) => kept), findings: findings.filter(fits), games: shown };
}

/**
 * @param {ReturnType<typeof readArchive>} archive
 * @param {Checked[]} checked
 * @param {Evidence} evidence
 * @param {GameReport[]} reports
 */
function ofFileAndKept({ games, whole }, checked, evidence, reports) {
  const ofReceipts = checkReceipts(evidence, games, reports.flatMap(({ account }) => account?.holds ?? []));
  const announced = reports.some(({ account }) => account?.anchored !== undefined);
  const sound = checked.every(({ findings }) => !anyFailed(findings));
  const twice = new Set(games.map(({ id }) => id)).size < games.length;
  const noPledge = evidence.pledges.length === 0 && checked.some(({ table }) => table?.began);
  return [
    ...sound ? checkOwn(evidence, checked) : [],
    ...ofReceipts.length > 0 || announced ? ofReceipts : [note('receipt.none')],
    ...noPledge ? [note('own.unknown')] : [],
    ...checkSignatures(evidence),
    ...games.length === 0 ? [unchecked('file.empty')] : [],
    whole && !twice ? passed('file.whole') : failed(twice ? 'file.twice' : 'file.checksum'),
  ];
}

/**
 * @param {string | null} file the text of an export; without one, only signatures are checked
 * @param {Evidence} evidence
 * @param {FindRules} findRules
 */
export async function audit(file, evidence, findRules) {
  if (file === null) {
    return concluded([...checkSignatures(evidence), unchecked('file.none')]);
  }
  try {
    const archive = readArchive(file);
    const checked = await checkEach(archive.games, findRules);
    const whole = { games: new Map(checked.map((one) => [one.stored.id, one])), names: archive.names };
    const games = checked.map((one) => (
      withAccount(reportOf(one, archive.names, evidence), one.game?.account?.(one.stored, evidence, whole))));
    return concluded(ofFileAndKept(archive, checked, evidence, games), withUnkeptMarked(games));
  } catch (error) {
    return concluded([findingOf(error), ...checkSignatures(evidence)]);
  }
}
