import { html } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @typedef {{number: number, name: string | null}} Named */
/** @typedef {{same: boolean, entrants: Named[]}} Alike */

const GROUPS_SHOWN = 8;
const NAMES_SHOWN = 6;

/**
 * Such as "1,200 tickets".
 * @param {'entrants' | 'tickets' | 'prizes' | 'alternates'} what
 * @param {number} count
 */
export function counted(what, count) {
  return text(`draw.count.${what}`, count.toLocaleString(document.documentElement.lang), count);
}

/** @param {string | number | Date} time */
export function moment(time) {
  return new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'long' });
}

/** @param {{name: string | null}} entrant */
export function nameOf({ name }) {
  return name ?? text('draw.forgotten');
}

/**
 * Two may have one name, so a name never stands without its number.
 * @param {Named} entrant
 */
export function label(entrant) {
  return text('draw.entrant', nameOf(entrant), entrant.number);
}

/**
 * @param {Alike[]} groups
 * @returns {Map<number, string>} the mark of each entrant who is in one
 */
export function marksOf(groups) {
  return new Map(groups.flatMap(({ same, entrants }) => (
    entrants.map(({ number }) => [number, text(same ? 'draw.repeat' : 'draw.look-alike')]))));
}

/**
 * @param {Alike[]} groups
 * @param {(entrant: Named) => string} describe
 */
export function alikeNote(groups, describe) {
  const items = groups.slice(0, GROUPS_SHOWN).map(({ same, entrants }) => html`<li>
    <b>${text(same ? 'draw.repeat' : 'draw.look-alike')}</b>
    ${entrants.slice(0, NAMES_SHOWN).map(describe).join(', ')}${entrants.length > NAMES_SHOWN ? ', …' : ''}</li>`);
  const more = groups.length - GROUPS_SHOWN;
  const rest = more > 0 ? html`<li>${text('draw.and-more', more)}</li>` : '';
  return groups.length === 0 ? '' : html`<div class="note"><p>${text('draw.alike')}</p><ul>${items}${rest}</ul></div>`;
}

/**
 * One line of a list of entrants.
 * @param {Named & {tickets: number}} entrant
 * @param {import('/assets/js/lib/dom.js').Content} marks
 */
export function entrantLine(entrant, marks) {
  const tickets = entrant.tickets === 1 ? '' : html`<small>${counted('tickets', entrant.tickets)}</small>`;
  return html`<li><span class="number">${entrant.number}</span>
    <bdi class="${entrant.name === null ? 'hint' : ''}">${nameOf(entrant)}</bdi>${tickets}${marks}</li>`;
}

/**
 * @param {string | undefined} words
 * @param {string} state gives its colour
 */
export function badge(words, state) {
  return words ? html`<span class="badge" data-state="${state}">${words}</span>` : '';
}
