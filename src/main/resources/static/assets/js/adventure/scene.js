import { append, find, findAs, html, prefersStillness, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { last } from '../lib/timeline.js';

/** @import { AdventureFrame, Card, Thing } from '../lib/timeline.js' */

/** @param {string} kind */
export function creature(kind) {
  return html`<svg class="creature" data-kind="${kind}" aria-hidden="true"><use href="#creature"/></svg>`;
}

/**
 * @param {HTMLElement} bar
 * @param {Card} card
 */
function showHp(bar, { hp, maxHp }) {
  const share = hp / maxHp;
  if (hp < Number(bar.ariaValueNow) && !prefersStillness()) {
    bar.parentElement?.firstElementChild?.animate({ translate: ['0', '-8px', '6px', '-3px', '0'] }, 260);
  }
  bar.ariaValueNow = `${hp}`;
  bar.ariaValueMax = `${maxHp}`;
  bar.dataset.level = share > 0.5 ? 'high' : share > 0.25 ? 'half' : 'low';
  bar.style.setProperty('--share', `${share}`);
}

/**
 * @param {HTMLElement} fighter
 * @param {Card} card
 */
function showFighter(fighter, card) {
  const die = find('.die', fighter);
  die.hidden = card.roll === null;
  die.textContent = `${card.roll ?? ''}`;
  die.title = text('roll');
  fighter.classList.toggle('fainted', card.hp === 0);
  findAs('.creature', SVGElement, fighter).dataset.kind = card.kind;
  find('strong', fighter).textContent = card.name;
  find('.hp', fighter).textContent = `${card.hp} / ${card.maxHp}`;
  find('small', fighter).textContent = card.attack;
  showHp(find('.hp-bar', fighter), card);
}

/**
 * Adds or removes only the lines that differ, so a screen reader hears just the new ones.
 * @param {AdventureFrame[]} frames
 */
function showLog(frames) {
  const log = find('#log');
  const lines = frames.flatMap((frame) => frame.log);
  [...log.children].slice(lines.length).forEach((line) => line.remove());
  append(log, lines.slice(log.childElementCount).map((line) => html`<p data-tone="${line.tone}">${line.text}</p>`));
  log.scrollTop = log.scrollHeight;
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
  showLog(frames);
  showThings('#pokeball', frame.pokeball, pokemonRow);
  showThings('#bag', frame.bag, itemRow);
  showThings('#roaming', frame.roaming, pokemonRow);
}
