import { Chart } from '/assets/js/kit/chart.js';
import { Track } from '/assets/js/kit/track.js';
import { onClick } from '/assets/js/lib/actions.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { isOver } from '/assets/js/lib/timeline.js';
import { Car } from './car.js';
import { showWinners } from './winners.js';

/** @import { Frame, Game } from '/assets/js/lib/timeline.js' */
/** @typedef {{name: string, position: number}} Entrant */
/** @typedef {Game & {round: number, rounds: number, cars: Entrant[], winners: string[]}} Race */
/** @typedef {Frame & {rolls: number[], positions: number[]}} RaceFrame */
/** @typedef {import('/assets/js/lib/board.js').Scene<Race, RaceFrame>} Scene */

const MAX_ROUNDS = 1000;

export const hasLog = false;

/**
 * One track serves every version of a live race, so its cars drive on from where they are.
 * @type {Track}
 */
let track;
/** @type {Chart} */
let chart;

/** @param {Scene} scene */
export function setUp({ stage, extras, game }) {
  render(stage, html`
    <div class="stack moves">
      <div id="track" class="track" tabindex="0"></div>
      <div id="finish" class="finish" hidden><p>${text('race.winners')} <strong id="racing-winners"></strong></p></div>
    </div>`);
  render(extras, html`<section class="card"><h2>${text('race.positions')}</h2><div id="chart"></div></section>`);
  track = new Track(find('#track'), game.cars.map((car) => car.name));
}

/** @param {Scene} scene */
export function update({ game, frames }) {
  const series = game.cars.map((car, lane) => ({
    name: car.name,
    colour: lane,
    strokes: [frames.map((frame) => [frame.step, frame.positions[lane]])],
  }));
  chart = new Chart(find('#chart'), series, frames[0].step, game.rounds);
  track.length = Math.max(...game.cars.map((car) => car.position)) + game.rounds - game.round;
}

/** @param {Scene} scene */
export function draw({ game, frames, frame, index }) {
  const cars = game.cars.map(({ name }) => new Car(name));
  [frames[Math.max(0, index - 1)], frame].forEach(({ positions, rolls }) => {
    cars.forEach((car, lane) => car.driveTo(positions[lane], rolls[lane]));
  });
  track.draw(cars);
  chart.pointAt(frame.step);
  showWinners(isOver(game) && index === frames.length - 1 ? game.winners : []);
  return text('race.step', frame.step, game.rounds);
}

/** @param {Scene} scene */
export function offer({ controls, play }) {
  if (!controls.querySelector('#advance')) {
    render(controls, html`
      <button id="advance" class="primary" type="button">${text('race.advance')}</button>
      <button id="run-out" type="button">${text('race.run-out')}</button>`);
    onClick('#advance', () => play('advance'));
    onClick('#run-out', () => play('advance', { rounds: MAX_ROUNDS }));
  }
}
