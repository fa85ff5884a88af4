import { Track } from '/assets/js/kit/track.js';
import { append, bringIntoView, find, findAs, html, prefersStillness } from '/assets/js/lib/dom.js';
import { isolated, text } from '/assets/js/lib/text.js';
import { Car } from './car.js';
import { showWinners } from './winners.js';

/** @typedef {{round: number, rolls: number[], positions: number[]}} Round */
/** @typedef {import('./view.js').Race & {events: {type: string, payload: Round}[]}} FinishedRace */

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
  current = new Track(find('#track'), names);
  list.replaceChildren();
  showWinners([]);
  find('#round').textContent = text('race.ready');
  find('#circuit').hidden = false;
  find('#results').hidden = true;
  return current;
}

/**
 * @param {Car[]} cars
 * @param {Round} round
 */
function play(cars, round) {
  cars.forEach((car, lane) => car.driveTo(round.positions[lane], round.rolls[lane]));
  return html`<li><h3>${text('race.round', round.round)}</h3><pre>${isolated(cars.join('\n'))}</pre></li>`;
}

/**
 * Plays the rounds that are due, so that a long race takes no longer than a short one.
 * @param {Track} track
 * @param {Car[]} cars
 * @param {Round[]} rounds
 * @param {number} due
 */
function playUpTo(track, cars, rounds, due) {
  append(list, rounds.slice(list.childElementCount, due).map((round) => play(cars, round)));
  track.draw(cars);
  find('#round').textContent = text('race.step', list.childElementCount, rounds.length);
  find('#results').hidden = false;
}

/**
 * @param {Track} track
 * @param {Car[]} cars
 * @param {Round[]} rounds
 */
async function run(track, cars, rounds) {
  const pace = prefersStillness() ? 0 : Math.min(ROUND_MILLISECONDS, RACE_MILLISECONDS / rounds.length);
  const start = performance.now();
  while (track === current && list.childElementCount < rounds.length) {
    playUpTo(track, cars, rounds, pace === 0 ? rounds.length : 1 + Math.floor((performance.now() - start) / pace));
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
  const rounds = race.events.filter((event) => event.type === 'RoundPlayed').map((event) => event.payload);
  await run(track, race.cars.map((car) => new Car(car.name)), rounds);
  if (track === current) {
    showWinners(race.winners);
    bringIntoView(find('#finish'));
  }
}
