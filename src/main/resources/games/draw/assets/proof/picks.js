// The hashes and the picks of docs/draws.md.
import { diceOf, hashOfFields } from '/assets/js/check/hashes.js';

/** @typedef {{number: number, entry: string, tickets: number}} Entry */
/** @typedef {{title: string, source: string, rule: string, alternates: number, prizes: string[]}} Terms */

/**
 * @param {Terms} terms
 * @param {Entry[]} entries in the order of their numbers
 */
export function codeOf({ title, source, rule, alternates, prizes }, entries) {
  const listed = entries.flatMap(({ number, entry, tickets }) => [number, entry, tickets]);
  return hashOfFields(['rollbook-draw-1', title, source, rule, alternates, prizes.length, ...prizes, ...listed]);
}

/**
 * @param {string} code
 * @param {string} value
 */
export function keyOf(code, value) {
  return hashOfFields(['rollbook-draw-key-1', code, value]);
}

/** @param {{tickets: number}[]} entries */
export function ticketsOf(entries) {
  return entries.reduce((sum, { tickets }) => sum + tickets, 0);
}

/**
 * The numbers of the winners, and then of the alternates.
 * @param {Terms} terms
 * @param {Entry[]} entries
 * @param {string} key
 */
export function picksOf({ prizes, alternates }, entries, key) {
  const [roll, left] = [diceOf(key), [...entries]];
  let stillIn = ticketsOf(entries);
  return Array.from({ length: Math.min(prizes.length + alternates, entries.length) }, (_, at) => {
    let ticket = roll(`draw/${at + 1}`, stillIn);
    const [picked] = left.splice(left.findIndex(({ tickets }) => (ticket -= tickets) < 0), 1);
    stillIn -= picked.tickets;
    return picked.number;
  });
}

/**
 * Who holds each prize now, or null. Alternates take the prizes of those passed over, in the order of the passes.
 * @param {number} prizes how many there are
 * @param {number[]} picks
 * @param {{number: number}[]} passes
 */
export function holdersOf(prizes, picks, passes) {
  /** @type {(number | null)[]} */
  const holders = Array.from({ length: prizes }, (_, at) => picks[at] ?? null);
  passes.forEach(({ number }, at) => {
    holders[holders.indexOf(number)] = picks[prizes + at] ?? null;
  });
  return holders;
}
