import { creature } from '/assets/js/kit/fighter.js';
import { attempt, onClick } from '/assets/js/lib/actions.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { entryOf, icon, withPower } from './words.js';

/** @import { Duel, Entry, Kit, Scene } from './words.js' */

const STANCES = ['strike', 'guard', 'smash'];

/** @type {Duel} */
let duel;
/** The stage of the duel for which the controls were made. */
let madeFor = '';

/**
 * @param {Kit} kit
 * @param {'pokemon' | 'weapon'} name
 * @param {number} place
 */
function picker(kit, name, place) {
  const options = (name === 'pokemon' ? kit.starters : kit.weapons).map(({ id }, index) => html`
    <option value="${id}" ${index === place ? 'selected' : ''}>${withPower(kit, id)}</option>`);
  return html`<select name="${name}" aria-label="${text(`duel.pick.${name}`, place + 1)}">${options}</select>`;
}

/** @param {string} name */
function pickers(name) {
  return /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll(`#line-up [name=${name}]`)]);
}

/**
 * Taking what another place has swaps the two, so the team is always a legal one.
 * @param {HTMLSelectElement} changed
 */
function swap(changed) {
  const all = pickers(changed.name);
  const free = [...changed.options].find(({ value }) => all.every((one) => one.value !== value));
  const twin = all.find((one) => one !== changed && one.value === changed.value);
  if (twin && free) {
    twin.value = free.value;
  }
  pickers('pokemon').forEach((one) => one.previousElementSibling?.setAttribute('data-kind', one.value));
}

/** @param {Scene} scene */
function offerLineUp({ controls, play }) {
  const kit = duel.catalogue;
  const places = kit.starters.map(({ id }, place) => html`
    <li>${creature(id)}${picker(kit, 'pokemon', place)}${picker(kit, 'weapon', place)}</li>`);
  render(controls, html`
    <fieldset id="line-up" class="stack"><legend>${text('duel.line-up')}</legend><ol>${places}</ol>
      <button id="ready" class="primary large" type="button">${text('duel.ready')}</button></fieldset>`);
  find('#line-up').addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && swap(target));
  const team = () => pickers('pokemon').map(({ value }, i) => ({ pokemon: value, weapon: pickers('weapon')[i].value }));
  onClick('#ready', () => play('line-up', { team: team() }));
}

/** @param {Entry} item */
function itemChoice({ id, power }) {
  return html`
    <label class="choice"><input type="checkbox" name="item" value="${id}">
      <span>${entryOf(duel.catalogue, id).name} <b>+${power}</b></span></label>`;
}

function items() {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('#items input')]);
}

/**
 * @param {Scene['play']} play
 * @param {HTMLButtonElement} button
 */
async function choose(play, button) {
  if (button.ariaDisabled !== 'true') {
    await play(button.value, { turn: duel.turn + 1, item: items().find((item) => item.checked)?.value });
  }
}

/** @param {Scene} scene */
function offerStances({ controls, play }) {
  const stances = STANCES.map((move) => html`
    <button id="${move}" type="button" value="${move}" data-move="${move}">
      ${icon(move)}${text(`duel.${move}`)}<small>${text(`duel.${move}.hint`)}</small></button>`);
  render(controls, html`
    <div id="stances">${stances}</div>
    <fieldset id="items"><legend>${text('duel.item')}</legend>${duel.catalogue.items.map(itemChoice)}</fieldset>`);
  find('#items').addEventListener('change', ({ target }) => items().forEach((item) => {
    item.checked &&= item === target;
  }));
  // Against a quick opponent, the second click of a double click would play the next turn.
  for (const button of find('#stances').querySelectorAll('button')) {
    button.addEventListener('click', ({ detail }) => detail === 2 || attempt(controls, () => choose(play, button)));
  }
}

/** @param {import('./words.js').Side} own */
function enable(own) {
  document.querySelector('#line-up')?.toggleAttribute('hidden', own.ready);
  document.querySelectorAll('#stances button').forEach((one) => one.setAttribute('aria-disabled', `${own.ready}`));
  items().forEach((item) => {
    item.disabled = own.ready || !own.items.includes(item.value);
    item.checked &&= own.items.includes(item.value);
  });
}

/**
 * The controls stay where they are from turn to turn, and keep the focus.
 * @param {Scene} scene
 */
export function offer(scene) {
  duel = scene.frame.state;
  if (madeFor !== `${duel.lineUp}` || !scene.controls.hasChildNodes()) {
    madeFor = `${duel.lineUp}`;
    (duel.lineUp ? offerLineUp : offerStances)(scene);
  }
  enable(duel.sides[(scene.game.seat ?? 0) - 1]);
}
