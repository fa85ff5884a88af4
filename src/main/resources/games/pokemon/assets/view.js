import { Chart } from '/assets/js/kit/chart.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { last } from '/assets/js/lib/timeline.js';
import { arena, holdings, showScene } from './scene.js';

/** @import { Adventure, AdventureFrame } from './scene.js' */
/** @typedef {import('/assets/js/lib/board.js').Scene<Adventure, AdventureFrame>} Scene */

/** @type {Chart} */
let chart;

/**
 * One stroke for each battle, from full hp.
 * @param {AdventureFrame[]} frames
 * @param {'own' | 'wild'} side
 */
function hpStrokes(frames, side) {
  const battles = [...new Set(frames.map((frame) => frame.battle))];
  return battles.map((battle) => {
    const turns = frames.filter((frame) => frame.battle === battle);
    const rested = turns[0].own.roll === null ? [] : [[turns[0].step - 1, turns[0][side].maxHp]];
    return [...rested, ...turns.map((frame) => [frame.step, frame[side].hp])];
  });
}

/** @param {Scene} scene */
export function setUp({ stage, extras }) {
  render(stage, html`${arena()}<p id="way-on" class="moves" hidden></p>`);
  render(extras, html`
    <section class="card"><h2>${text('adventure.hp')}</h2><div id="chart"></div></section>
    ${holdings()}`);
}

/** @param {Scene} scene */
export function update({ game, frames }) {
  find('#way-on').hidden = game.status !== 'cleared' || find('main').dataset.own !== 'true';
  render(find('#way-on'), html`<a href="/adventure?game=${game.game}">${text('adventure.onward')}</a>`);
  const own = { name: text('adventure.own'), colour: 2, strokes: hpStrokes(frames, 'own') };
  const wild = { name: text('adventure.wild'), colour: 0, strokes: hpStrokes(frames, 'wild') };
  chart = new Chart(find('#chart'), [own, wild], frames[0].step, last(frames).step);
}

/** @param {Scene} scene */
export function draw({ game, frames, frame, index }) {
  showScene(game.place, frames.slice(0, index + 1));
  chart.pointAt(frame.step);
  return text('adventure.step', frame.step, last(frames).step);
}
