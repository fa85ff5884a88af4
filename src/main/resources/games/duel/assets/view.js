import { creature, fighter, showFighter } from '/assets/js/kit/fighter.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { isOver, last } from '/assets/js/lib/timeline.js';
import { blowOf, choiceInWords, entryOf, icon, withPower } from './words.js';

export { offer, offer as wait } from './controls.js';

/** @import { Blow, Choice, Duel, Duellist, Kit, Scene, Side } from './words.js' */

export const hasLog = false;
export const pace = 1500;

/** What the two cards show, so that they turn over only when that changes. */
let dealt = '';

/**
 * The reader stands on the left.
 * @param {Scene['game']} game
 */
function seatsOf(game) {
  return game.seat === 2 ? [2, 1] : [1, 2];
}

/** @param {Scene} scene */
export function setUp({ stage, extras, game }) {
  const seats = seatsOf(game);
  const names = seats.map((seat) => game.seats[seat - 1].player);
  const corners = seats.map((seat, side) => html`
    <div id="corner-${seat}" class="corner"><bdi>${names[side]}</bdi><span class="bench"></span></div>`);
  render(stage, html`
    <div id="arena" class="arena duel">
      ${corners}${seats.map((seat) => fighter(`side-${seat}`))}<div id="cards" aria-live="polite"></div>
    </div>`);
  render(extras, html`
    <section class="card"><h2>${text('duel.turns')}</h2><div class="log" tabindex="0"><table id="turns">
      <thead><tr>${[text('duel.turn'), ...names].map((name) => html`<th><bdi>${name}</bdi></th>`)}</tr></thead>
      <tbody></tbody></table></div></section>`);
}

/**
 * @param {Kit} kit
 * @param {Duellist | undefined} front
 */
function cardOf(kit, front) {
  if (!front) {
    return { kind: 'hidden', name: '?', hp: kit.starters[0].hp, maxHp: kit.starters[0].hp, attack: '', roll: null };
  }
  const { name, power } = entryOf(kit, front.pokemon);
  const attack = `${text('duel.power', power)} · ${withPower(kit, front.weapon)}`;
  return { ...front, kind: front.pokemon, name, attack, roll: null };
}

/**
 * @param {Kit} kit
 * @param {Side} side
 */
function showSide(kit, { seat, team, items }) {
  showFighter(find(`#side-${seat}`), cardOf(kit, team.find(({ hp }) => hp > 0) ?? last(team)));
  const bench = team.map(({ pokemon, hp }) => html`
    <span class="${hp === 0 ? 'fainted' : ''}" role="img" aria-label="${entryOf(kit, pokemon).name} ${hp}"
          title="${entryOf(kit, pokemon).name} ${hp}">${creature(pokemon)}</span>`);
  const left = items.map((item) => html`<i title="${withPower(kit, item)}">+${entryOf(kit, item).power}</i>`);
  render(find(`#corner-${seat} .bench`), [...bench, ...left]);
}

/**
 * @param {Kit} kit
 * @param {Choice} choice
 * @param {string} note
 */
function face(kit, { move, item }, note) {
  return html`
    ${icon(move)}<span><b>${text(`duel.${move}`)}</b>${item ? ` +${entryOf(kit, item).power}` : ''}
    <small>${note}</small></span>`;
}

/**
 * @param {Kit} kit
 * @param {Blow} blow
 */
function turnedOver(kit, blow) {
  const note = blow.damage > 0 ? text('duel.dealt', blow.damage, blow.roll) : text('duel.missed');
  return html`<div class="move-card up" data-move="${blow.move}">${face(kit, blow, note)}</div>`;
}

/**
 * @param {Kit} kit
 * @param {Side} side
 */
function faceDown(kit, { ready, choice }) {
  const back = choice ? face(kit, choice, text('duel.hidden')) : text(ready ? 'duel.chosen' : 'duel.thinking');
  return html`<div class="move-card ${ready ? 'down' : 'empty'}">${back}</div>`;
}

/**
 * The last turn's cards lie open until the reader has chosen again. Then both wait face down, and turn together.
 * @param {Scene} scene
 */
function showCards({ game, frames, frame: { state }, index }) {
  const now = index === frames.length - 1 && !isOver(game);
  const sides = seatsOf(game).map((seat) => state.sides[seat - 1]);
  const waiting = state.last.length === 0 || (now && sides.some((side) => side.choice));
  const cards = sides.map((side) => (
    waiting ? faceDown(state.catalogue, side) : turnedOver(state.catalogue, blowOf(state, side.seat))));
  if (JSON.stringify([state.turn, cards]) !== dealt) {
    dealt = JSON.stringify([state.turn, cards]);
    render(find('#cards'), cards);
  }
  find('#cards').hidden = state.last.length === 0 && !now;
  sides.forEach((side) => find(`#corner-${side.seat}`).classList.toggle('ready', now && side.ready));
}

/**
 * @param {Duel} duel
 * @param {number[]} seats
 */
function turnRow(duel, seats) {
  const cells = seats.map((seat) => blowOf(duel, seat)).map((blow) => html`
    <td>${choiceInWords(duel.catalogue, blow)} <b>${blow.damage || ''}</b></td>`);
  return html`<tr><td>${duel.turn}</td>${cells}</tr>`;
}

/** @param {Scene} scene */
export function draw(scene) {
  const { game, frames, frame: { state }, index } = scene;
  const turns = new Map(frames.slice(0, index + 1).map((one) => [one.state.turn, one.state]));
  const played = [...turns.values()].filter((one) => one.last.length > 0).reverse();
  state.sides.forEach((side) => showSide(state.catalogue, side));
  showCards(scene);
  render(find('#turns tbody'), played.map((one) => turnRow(one, seatsOf(game))));
  return text('duel.step', state.turn, last(frames).state.turn);
}
