import { html } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { Frame, Match } from '/assets/js/lib/timeline.js' */
/** @typedef {{id: string, ko: string, en: string, power: number, hp: number}} Entry */
/** @typedef {{starters: Entry[], weapons: Entry[], items: Entry[]}} Kit */
/** @typedef {{pokemon: string, weapon: string, hp: number, maxHp: number}} Duellist */
/** @typedef {{move: string, item: string | null}} Choice */
/** @typedef {{seat: number, team: Duellist[], items: string[], ready: boolean, choice: Choice | null}} Side */
/** @typedef {Choice & {seat: number, roll: number, damage: number}} Blow */
/** @typedef {{turn: number, lineUp: boolean, sides: Side[], last: Blow[], catalogue: Kit}} Duel */
/** @typedef {import('/assets/js/lib/board.js').Scene<Match, Frame & {state: Duel}>} Scene */

/** @type {Record<string, string>} */
const ICONS = {
  strike: 'M21 3v4.5L11.5 17 7 12.5 16.5 3zM4.5 12l7.5 7.5-1.5 1.5-2.5-2.5-3 3L2.5 19l3-3L3 13.5z',
  guard: 'M12 2l8.5 3v6.5c0 5-3.5 9-8.5 10.5-5-1.5-8.5-5.5-8.5-10.5V5z',
  smash: 'M13 1.5l9.5 9.5-5 5-3.5-3.5L5 22l-3-3 9.5-9L8 6.5z',
};

/**
 * What a seat did in the last turn.
 * @param {Duel} duel
 * @param {number} seat
 */
export function blowOf({ last }, seat) {
  return last[seat - 1];
}

/** @param {string} move */
export function icon(move) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[move]}"/></svg>`;
}

/**
 * @param {Kit} kit
 * @param {string} id
 */
export function entryOf(kit, id) {
  const entry = [...kit.starters, ...kit.weapons, ...kit.items].find((one) => one.id === id);
  return { name: entry?.[document.documentElement.lang === 'ko' ? 'ko' : 'en'] ?? id, power: entry?.power ?? 0 };
}

/**
 * Such as "Cannon +5".
 * @param {Kit} kit
 * @param {string} id
 */
export function withPower(kit, id) {
  const { name, power } = entryOf(kit, id);
  return `${name} +${power}`;
}

/**
 * @param {Kit} kit
 * @param {Choice} choice
 */
export function choiceInWords(kit, { move, item }) {
  return item ? `${text(`duel.${move}`)} · ${entryOf(kit, item).name}` : text(`duel.${move}`);
}
