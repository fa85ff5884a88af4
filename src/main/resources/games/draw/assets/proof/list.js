// The checker's view of a draw: the picks, and a search of the list that the code covers.
import { find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { ticketsOf } from './picks.js';

const MOST_FOUND = 50;

/** @import { Draw } from '../check.js' */
/** @typedef {{number: number, tickets: number, name: string}} Listed */

/** @param {string} name */
function folded(name) {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

/**
 * @param {Draw} draw
 * @param {number} index of a pick
 */
function placeOf({ terms: { prizes } }, index) {
  return prizes[index] ?? text('check.draw.alternate', index + 1 - prizes.length);
}

/**
 * A pass never hides who was picked.
 * @param {Draw} draw
 * @param {number[]} picks
 * @param {Map<number, Listed>} listed
 */
function pickLines(draw, picks, listed) {
  /** @param {number | null} number */
  const heir = (number) => (number === null ? text('check.draw.nobody')
    : `${listed.get(number)?.name} (${text('check.draw.number', number)})`);
  return picks.map((number, index) => {
    const pass = draw.passes.find((one) => one.number === number);
    return html`<li><bdi>${placeOf(draw, index)}</bdi>: <b><bdi>${listed.get(number)?.name ?? ''}</bdi></b>
      ${text('check.draw.number', number)}
      ${pass ? html`<p>${text('check.draw.passed', pass.reason, heir(pass.alternate))}</p>` : ''}</li>`;
  });
}

/**
 * @param {Draw} draw
 * @param {number[]} picks
 * @param {Listed[]} found
 */
function foundLines(draw, picks, found) {
  const lines = found.slice(0, MOST_FOUND).map(({ number, name, tickets }) => {
    const place = picks.includes(number) ? placeOf(draw, picks.indexOf(number)) : text('check.draw.not-drawn');
    return html`<li><b><bdi>${name}</bdi></b> ${text('check.draw.number', number)} ·
      ${text('check.draw.tickets', tickets)}${picks.length > 0 ? html` · <bdi>${place}</bdi>` : ''}</li>`;
  });
  const key = found.length > MOST_FOUND ? 'found-some' : 'found';
  return html`<p>${text(`check.draw.${key}`, found.length, MOST_FOUND)}</p><ul>${lines}</ul>`;
}

/**
 * @param {Draw} draw
 * @param {import('/assets/js/lib/dom.js').Content} picked
 */
function frame({ entries, terms: { rule } }, picked) {
  return html`${picked ? html`<div class="check-result"><ul>${picked}</ul></div>` : ''}
    ${rule ? html`<p class="check-aside">${text('check.draw.rule', rule)}</p>` : ''}
    <label class="check-search">${text('check.draw.search', entries.length, ticketsOf(entries))}
      <input type="search" autocomplete="off"></label>
    <div class="check-found" role="status"></div><p class="check-aside">${text('check.draw.who-decides')}</p>`;
}

/**
 * @param {HTMLElement} box
 * @param {Draw} draw
 * @param {number[]} picks
 * @param {Map<string, string | null>} names by their entries
 */
export function showList(box, draw, picks, names) {
  const listed = new Map(draw.entries.map(({ number, entry, tickets }) => (
    [number, { number, tickets, name: names.get(entry) ?? text('check.draw.no-name') }])));
  render(box, frame(draw, picks.length > 0 ? pickLines(draw, picks, listed) : ''));
  const search = findAs('input', HTMLInputElement, box);
  search.addEventListener('input', () => {
    const sought = folded(search.value);
    const found = [...listed.values()].filter(({ name }) => folded(name).includes(sought));
    render(find('.check-found', box), sought ? foundLines(draw, picks, found) : '');
  });
}
