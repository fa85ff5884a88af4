import { creature, fighter, showFighter } from '/assets/js/kit/fighter.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { showLog } from '/assets/js/lib/log.js';
import { text } from '/assets/js/lib/text.js';
import { last } from '/assets/js/lib/timeline.js';

/** @import { Card } from '/assets/js/kit/fighter.js' */
/** @import { Frame, Game } from '/assets/js/lib/timeline.js' */
/** @typedef {Game & {place: string, battle: object | null}} Adventure */
/** @typedef {{kind: string, name: string, figures: string, weapons: Thing[]}} Thing */
/** @typedef {{battle: number, heading: string, own: Card, wild: Card, log: {tone: string, text: string}[]}} Turn */
/** @typedef {Frame & Turn & {pokeball: Thing[], bag: Thing[], roaming: Thing[]}} AdventureFrame */

const HOLDINGS = ['pokeball', 'bag', 'roaming'];

export function arena() {
  return html`<div id="arena" class="arena"><p class="arena-heading"></p>${fighter('own')}${fighter('wild')}</div>`;
}

export function holdings() {
  const lists = HOLDINGS.map((id) => html`
    <section><h2>${text(`adventure.${id}`)}</h2><ul id="${id}" class="things"></ul></section>`);
  return html`<div class="card holdings">${lists}</div>`;
}

/** @param {Thing} pokemon */
function pokemonRow({ kind, name, figures, weapons }) {
  const details = [figures, ...weapons.map((weapon) => `${weapon.name} ${weapon.figures}`)].join(' · ');
  return html`<li>${creature(kind)}<span>${name}<small>${details}</small></span></li>`;
}

/** @param {Thing} item */
function itemRow({ name, figures }) {
  return html`<li>${name} <small>${figures}</small></li>`;
}

/**
 * @param {string} selector
 * @param {Thing[]} things
 * @param {typeof itemRow} row
 */
function showThings(selector, things, row) {
  const nothing = html`<li class="hint">${text('adventure.nothing')}</li>`;
  render(find(selector), things.length > 0 ? things.map(row) : nothing);
}

/**
 * Draws the arena, the log and the holdings as they are after the given frames.
 * @param {string} place
 * @param {AdventureFrame[]} frames
 */
export function showScene(place, frames) {
  const frame = last(frames);
  find('#arena').dataset.place = place;
  find('.arena-heading').textContent = frame.heading;
  showFighter(find('#own'), frame.own);
  showFighter(find('#wild'), frame.wild);
  showLog(find('#log'), frames.flatMap((one) => one.log));
  showThings('#pokeball', frame.pokeball, pokemonRow);
  showThings('#bag', frame.bag, itemRow);
  showThings('#roaming', frame.roaming, pokemonRow);
}
