import { Track } from '/assets/js/kit/track.js';
import { bringIntoView, find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { last } from '/assets/js/lib/timeline.js';

/** @import { Frame, Match } from '/assets/js/lib/timeline.js' */
/** @typedef {{seat: number, distance: number, roll: number | null, moved: boolean}} Car */
/** @typedef {{rounds: number, prizes: number, round: number, cars: Car[], winners: number[]}} Derby */
/** @typedef {import('/assets/js/lib/board.js').Scene<Match, Frame & {state: Derby}>} Scene */

export const hasLog = false;
export const pace = 1400;

/** @type {Track} */
let track;

/** @param {Scene} scene */
export function setUp({ stage, game: { seats, seat } }) {
  render(stage, html`<div class="moves"><div id="track" class="track derby"></div></div>`);
  find('#track').style.setProperty('--lanes', `${seats.length}`);
  track = new Track(find('#track'), seats.map(({ player }) => player));
  track.lanes[(seat ?? 0) - 1]?.classList.add('own');
}

/** @param {Scene['frames']} frames */
function extrasIn(frames) {
  return frames.map((frame) => frame.state).filter(({ round, rounds }) => round > rounds);
}

/**
 * An extra round adds no distance. Each counts for half of the one before, which draws ties in the order of the rules.
 * @param {Scene['frames']} frames up to the one to draw
 */
function runnersAfter(frames) {
  const extras = extrasIn(frames);
  return last(frames).state.cars.map((car, lane) => ({
    ...car,
    position: car.distance,
    nose: extras.reduce((nose, { cars }, index) => nose + (cars[lane].moved ? 0.5 ** (index + 1) : 0), 0),
  }));
}

/** @param {Scene} scene */
export function update({ frames }) {
  track.length = Math.max(...runnersAfter(frames).map(({ position, nose }) => position + nose));
}

/** @param {Derby} derby */
function mark({ cars, round, rounds, winners }) {
  cars.forEach(({ seat, roll }, index) => {
    const lane = track.lanes[index];
    const place = winners.indexOf(seat) + 1;
    lane.classList.toggle('placed', place > 0);
    lane.classList.toggle('out', place === 0 && (winners.length > 0 || (round > rounds && roll === null)));
    find('.road', lane).dataset.place = `${place || ''}`;
  });
}

/** @param {Scene} scene */
export function draw({ frames, frame: { state }, index }) {
  const extras = extrasIn(frames.slice(0, index + 1));
  track.draw(runnersAfter(frames.slice(0, index + 1)));
  mark(state);
  const own = document.querySelector('.match .crowded .own');
  if (own && index === 1) {
    bringIntoView(own);
  }
  return extras.length > 0 ? text('derby.extra', extras.length) : text('derby.round', state.round, state.rounds);
}
