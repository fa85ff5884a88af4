// What may be claimed of a draw whose rules held, given what the reader kept.
import { failed, leading, note, passed, unchecked } from '/assets/js/check/findings.js';
import { checkAnnouncement, shown } from './announcement.js';
import { showList } from './list.js';
import { ticketsOf } from './picks.js';
import { isSignatureOf } from './quicknet.js';
import { addressOf, numbersOf, roundOf, timeOf, valueOf } from './source.js';

/** @import { StoredGame } from '/assets/js/check/archive.js' */
/** @import { Finding } from '/assets/js/check/findings.js' */
/** @import { Evidence } from '/assets/js/check/kept.js' */
/** @import { Draw } from '../check.js' */
/** @typedef {{value: string, findings: Finding[]}} Settled the value is empty if there is none yet */

/** @param {string} value */
function spaced(value) {
  return value.replaceAll(',', ' ');
}

/**
 * @param {Draw} draw
 * @param {number} round
 * @param {string[]} signatures those that the reader gave
 * @returns {Settled}
 */
function byBeacon(draw, round, signatures) {
  const given = signatures.find((signature) => signature === draw.value || isSignatureOf(round, signature));
  const value = draw.value || given || '';
  const findings = [
    ...signatures.length > 0 && !given ? [unchecked('draw.value.not-signature', round)] : [],
    value ? passed('draw.signed', round) : unchecked('draw.awaits.round', round, addressOf(round)),
  ];
  return { value, findings };
}

/**
 * @param {Draw} draw
 * @param {import('./source.js').Numbers} numbers
 * @param {string} typed those that the reader gave
 * @returns {Settled}
 */
function byNumbers({ value: stored }, numbers, typed) {
  const given = valueOf(typed, numbers);
  if (given === null) {
    const unfit = typed ? [unchecked('draw.value.not-numbers', numbers.count, numbers.highest)] : [];
    const open = stored ? unchecked('draw.value.word', spaced(stored))
      : unchecked('draw.awaits.numbers', numbers.count);
    return { value: stored, findings: [...unfit, open] };
  }
  const compared = given === stored ? leading(passed('draw.value.same', spaced(given)))
    : failed('draw.value.differs', spaced(stored), spaced(given));
  return { value: stored || given, findings: stored ? [compared] : [] };
}

/**
 * A draw that the server never finished is finished here.
 * @param {Draw} draw
 * @param {Evidence} evidence
 * @returns {Settled}
 */
function settled(draw, evidence) {
  const [round, numbers] = [roundOf(draw.terms.source), numbersOf(draw.terms.source)];
  const { value, findings } = numbers ? byNumbers(draw, numbers, evidence.numbers)
    : byBeacon(draw, round ?? 0, evidence.signatures);
  const here = value && !draw.value ? [leading(note('draw.finished', spaced(value)))] : [];
  return { value, findings: [...findings, ...here] };
}

/**
 * The time is that of the hashed round. The record's own clock can convict it, and never clears it.
 * @param {Draw} draw
 * @param {StoredGame} stored
 */
function claimOf({ code, terms }, { commands }) {
  const round = roundOf(terms.source);
  if (round === null) {
    return [leading(note('draw.claim.numbers', code, numbersOf(terms.source)?.description ?? ''))];
  }
  const [out, sealed] = [timeOf(round), new Date(commands.find(({ type }) => type === 'Seal')?.time ?? 0)];
  const late = sealed >= out ? [failed('draw.sealed-late', shown(sealed), shown(out))] : [];
  return [...late, leading(note('draw.claim.round', code, shown(out)))];
}

/**
 * @param {Draw} draw
 * @param {Evidence} evidence
 */
function aboutCode(draw, { hashes, text }) {
  if (hashes.includes(draw.code)) {
    return [leading(passed('draw.code.same')), ...checkAnnouncement(draw, text)];
  }
  return [leading(note(hashes.length > 0 ? 'draw.code.other' : 'draw.code.none'))];
}

/**
 * @param {Draw} draw
 * @param {StoredGame} stored
 */
function aboutNames({ entries }, { names }) {
  const nameless = entries.filter(({ entry }) => !names.get(entry));
  const forgotten = leading(note('draw.forgotten', nameless.length, ticketsOf(nameless)));
  return [passed('draw.names', entries.length - nameless.length), ...nameless.length > 0 ? [forgotten] : []];
}

/**
 * @param {Draw} draw
 * @param {StoredGame} stored
 * @param {Evidence} evidence
 * @returns {import('/assets/js/check/rules.js').Account}
 */
export function accountOf(draw, stored, evidence) {
  const own = draw.entries.filter(({ entry }) => evidence.entries.includes(entry));
  const { value, findings } = draw.code ? settled(draw, evidence)
    : { value: '', findings: [unchecked('draw.unsealed')] };
  const ofSeal = draw.code ? [...aboutCode(draw, evidence), ...claimOf(draw, stored)] : [];
  const ofOwn = own.map(({ number, tickets }) => leading(passed('draw.own', number, tickets)));
  const picks = value && !draw.value ? draw.picksBy(value) : draw.picks;
  return {
    title: draw.terms.title,
    findings: [...ofSeal, ...findings, ...ofOwn, ...aboutNames(draw, stored)],
    anchored: evidence.hashes.includes(draw.code),
    holds: [draw.code, ...own.map(({ entry }) => entry)],
    show: (box) => showList(box, draw, picks, stored.names),
  };
}
