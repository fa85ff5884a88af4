import { creature } from '/assets/js/kit/fighter.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { AdventureFrame, Thing } from './scene.js' */

/**
 * The API takes a choice by its number in the list.
 * @param {string} group
 * @param {Thing} thing
 * @param {number} index
 */
function choice(group, thing, index) {
  return html`
    <label class="choice">
      <input type="radio" name="${group}" value="${index + 1}" ${index === 0 ? 'checked' : ''}>
      ${group === 'pokemon' ? creature(thing.kind) : ''}
      <span>${thing.name}<small>${thing.figures}</small></span>
    </label>`;
}

/**
 * @param {string} group
 * @param {import('/assets/js/lib/dom.js').Content} choices
 */
function offer(group, choices) {
  render(find(`#${group}-choice`), html`<legend>${text(`adventure.${group}`)}</legend>${choices}`);
}

/**
 * @param {'weapon' | 'item'} group
 * @param {Thing[]} gear
 */
function offerGear(group, gear) {
  const without = html`
    <label class="choice"><input type="radio" name="${group}" value="none">${text('adventure.without')}</label>`;
  const choices = [...gear.map((thing, index) => choice(group, thing, index)), without];
  offer(group, gear.length > 0 ? choices : html`<p class="hint">${text(`adventure.no-${group}`)}</p>`);
}

/**
 * Fills the form that opens the next battle. The weapons follow the Pokémon that is chosen.
 * @param {AdventureFrame} frame
 */
export function offerBattle({ log, pokeball, bag, roaming }) {
  find('#news').textContent = log.filter((line) => line.tone === 'news').map((line) => line.text).join('\n');
  find('#opponent').textContent = text('adventure.opponent', `${roaming[0].name} (${roaming[0].figures})`);
  offer('pokemon', pokeball.map((pokemon, index) => choice('pokemon', pokemon, index)));
  offerGear('weapon', pokeball[0].weapons);
  offerGear('item', bag);
  find('#pokemon-choice').querySelectorAll('input').forEach((input, index) => {
    input.addEventListener('change', () => offerGear('weapon', pokeball[index].weapons));
  });
}
