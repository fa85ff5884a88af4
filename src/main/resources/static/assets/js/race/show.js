import { append, bringIntoView, find, findAs, html, prefersStillness } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { showWinners, Track } from './track.js';

/** @typedef {{round: number, rolls: number[], positions: number[]}} Round */
/** @typedef {import('../lib/timeline.js').Race & {events: {type: string, payload: Round}[]}} FinishedRace */

const ROUND_MILLISECONDS = 300;
const RACE_MILLISECONDS = 2400;
const LABEL_WIDTH = 10;

const list = find('#racing-rounds');
/**
 * The track on screen. The showing of a race stops when another takes its place.
 * @type {Track | undefined}
 */
let current;

/**
 * Clears the last race, and puts the cars on the starting line.
 * @param {string[]} names
 */
export function lineUp(names) {
  current = new Track(names);
  list.replaceChildren();
  showWinners([]);
  find('#round').textContent = text('race.ready');
  find('#circuit').hidden = false;
  find('#results').hidden = true;
  return current;
}

/**
 * @param {Track} track
 * @param {Round} round
 */
function play(track, round) {
  track.drive(round);
  return html`<li><h3>${text('race.round', round.round)}</h3><pre>${track.cars.join('\n')}</pre></li>`;
}

/**
 * Plays the rounds that are due, so that a long race takes no longer than a short one.
 * @param {Track} track
 * @param {Round[]} rounds
 * @param {number} due
 */
function playUpTo(track, rounds, due) {
  append(list, rounds.slice(list.childElementCount, due).map((round) => play(track, round)));
  track.draw();
  find('#round').textContent = text('race.step', list.childElementCount, rounds.length);
  find('#results').hidden = false;
}

/**
 * @param {Track} track
 * @param {Round[]} rounds
 */
async function run(track, rounds) {
  const pace = prefersStillness() ? 0 : Math.min(ROUND_MILLISECONDS, RACE_MILLISECONDS / rounds.length);
  const start = performance.now();
  while (track === current && list.childElementCount < rounds.length) {
    playUpTo(track, rounds, pace === 0 ? rounds.length : 1 + Math.floor((performance.now() - start) / pace));
    await new Promise((resolve) => setTimeout(resolve, pace));
  }
}

/** @param {FinishedRace} race */
export async function showRace(race) {
  const track = lineUp(race.cars.map((car) => car.name));
  track.length = Math.max(...race.cars.map((car) => car.position));
  list.style.setProperty('--longest', `${track.length + LABEL_WIDTH}`);
  findAs('#replay', HTMLAnchorElement).href = `/games/${race.game}`;
  bringIntoView(find('#circuit'));
  await run(track, race.events.filter((event) => event.type === 'RoundPlayed').map((event) => event.payload));
  if (track === current) {
    showWinners(race.winners);
    bringIntoView(find('#finish'));
  }
}
