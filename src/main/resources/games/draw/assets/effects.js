// The moving parts of the show. Where the reader prefers stillness, nothing moves.
import { colour, find, html, prefersStillness, render } from '/assets/js/lib/dom.js';
import { nameOf } from './words.js';

/** @import { Dice } from '/assets/js/check/hashes.js' */
/** @import { Named } from './words.js' */
/** @typedef {{field: Named[], winner: Named, dice: Dice}} Scene */
/** @typedef {{delay: number, duration: number}} Timing */

const REEL_LENGTH = 48;
/** The names that show above and below the middle of the reel. */
const REEL_MARGIN = 2;
const STRETCHES = 6;
const CONFETTI = 90;

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes | Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 */
function move(element, keyframes, options) {
  return prefersStillness() ? [] : [element.animate(keyframes, { fill: 'both', ...options })];
}

/**
 * A number from 0 up to 1.
 * @param {Dice} dice
 * @param {string} label
 */
function share(dice, label) {
  return dice(label, 1000) / 1000;
}

/**
 * Names fly past, slow down, and stop at the winner's.
 * @param {HTMLElement} stage
 * @param {Scene} scene
 * @param {Timing} timing
 */
export function spinReel(stage, { field, winner, dice }, timing) {
  const others = field.filter(({ number }) => number !== winner.number);
  const names = Array.from({ length: REEL_LENGTH }, (_, at) => others[dice(`${at}`, others.length || 1)] ?? winner);
  names.splice(-REEL_MARGIN, 0, winner);
  render(stage, html`<div class="reel"><div>${names.map((one) => html`<bdi>${nameOf(one)}</bdi>`)}</div></div>`);
  const travel = 100 * (names.length - 2 * REEL_MARGIN - 1) / names.length;
  const easing = 'cubic-bezier(0.25, 0.1, 0.1, 1)';
  return move(find('.reel > div', stage), { translate: ['0 0', `0 -${travel}%`] }, { ...timing, easing });
}

/**
 * How far along a car is after each stretch. The lead changes hands, and only the winner reaches the flag.
 * @param {Dice} dice
 * @param {number} lane
 * @param {boolean} wins
 */
function progressOf(dice, lane, wins) {
  const speeds = Array.from({ length: STRETCHES }, (_, at) => 0.3 + share(dice, `${lane}/${at}`));
  const [whole, end] = [speeds.reduce((sum, speed) => sum + speed), wins ? 1 : 0.74 + 0.2 * share(dice, `${lane}`)];
  let covered = 0;
  return [0, ...speeds.map((speed) => end * (covered += speed) / whole)];
}

/**
 * @param {HTMLElement} stage
 * @param {Scene} scene
 * @param {Timing} timing
 */
export function raceCars(stage, { field, winner, dice }, timing) {
  render(stage, html`<div class="circuit">${field.map((entrant) => html`
    <div class="${colour(entrant.number)} ${entrant.number === winner.number ? 'wins' : ''}">
      <bdi>${nameOf(entrant)}</bdi><div class="tarmac"><div><svg><use href="#car"/></svg></div></div></div>`)}</div>`);
  find('.circuit', stage).style.setProperty('--lanes', `${field.length}`);
  return [...stage.querySelectorAll('.tarmac > div')].flatMap((car, lane) => {
    const progress = progressOf(dice, lane, field[lane].number === winner.number);
    return move(car, { translate: progress.map((part) => `${100 * part}%`) }, { ...timing, easing: 'ease-in' });
  });
}

/**
 * @param {HTMLElement} sky
 * @param {Dice} dice
 */
export function throwConfetti(sky, dice) {
  render(sky, Array.from({ length: CONFETTI }, (_, at) => html`<i class="${colour(at)}"></i>`));
  [...sky.children].forEach((scrap, at) => {
    const [across, up, spin] = ['across', 'up', 'spin'].map((what) => share(dice, `${what}/${at}`));
    move(scrap, [
      { translate: '0 0', opacity: 1, easing: 'cubic-bezier(0.1, 0.8, 0.4, 1)' },
      { translate: `${90 * (across - 0.5)}vw ${15 - 65 * up}vh`, opacity: 1, offset: 0.3, easing: 'ease-in' },
      { translate: `${110 * (across - 0.5)}vw 55vh`, opacity: 0, rotate: `${across} 1 ${up} ${2 + 3 * spin}turn` },
    ], { duration: 2400 + 1200 * spin });
  });
}
