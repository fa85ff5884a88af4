// Tells the result prize by prize, from the last to the first. It decides nothing.
import { diceOf } from '/assets/js/check/hashes.js';
import { find, findAs, html, prefersStillness, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { raceCars, spinReel, throwConfetti } from './effects.js';
import { browser } from './kept.js';
import { entrantsWith } from './live-draw.js';
import { nameOf } from './words.js';

/** @import { Draw } from './live-draw.js' */
/** @import { Named } from './words.js' */

/** Any further prizes are only listed afterwards. */
const MOST_REVEALS = 12;
const MOST_CARS = 20;
const NAMES_ON_REEL = '1000';
const MILLISECONDS = { billing: 1200, run: 4800, applause: 3600 };

const theatre = findAs('#show', HTMLDialogElement);
const pauseButton = find('#show-pause');
/** Ends the present wait early. */
let hurry = () => {};
let running = Promise.resolve();

/**
 * In Latin letters. Hangul and the like are twice as wide.
 * @param {string} words
 */
function widthOf(words) {
  return words.replace(/[^ -\u10FF]/gu, 'xx').length;
}

function isPaused() {
  return pauseButton.ariaPressed === 'true';
}

/**
 * @param {number} milliseconds
 * @param {boolean} [pausable] whether Pause makes it last until Next
 * @returns {Promise<void>}
 */
function wait(milliseconds, pausable = false) {
  return new Promise((resume) => {
    hurry = resume;
    setTimeout(() => !(pausable && isPaused()) && resume(), theatre.open ? milliseconds : 0);
  });
}

/**
 * @param {Draw} draw
 * @param {number} index
 */
function bill({ prizes }, index) {
  find('#show-place').textContent = prizes.length > 1 ? text('draw.place', index + 1, prizes.length) : '';
  find('#show-prize').textContent = prizes[index];
  find('#show-prize').style.setProperty('--letters', `${widthOf(prizes[index])}`);
  find('#show-winner').replaceChildren();
  theatre.dataset.step = 'running';
}

/**
 * @param {Draw} draw
 * @param {number} index
 */
function crown({ picked, prizes, passes }, index) {
  const winner = picked[index];
  const remarks = [text('draw.number', winner.number), winner.number === browser.kept.number && text('draw.you'),
    passes.some(({ number }) => number === winner.number) && text('draw.passed-since')];
  theatre.dataset.step = 'crowned';
  render(find('#show-winner'), html`<span class="unseen">${prizes[index]}:</span>
    <bdi>${nameOf(winner)}</bdi> <small>${remarks.filter(Boolean).join(' · ')}</small>`);
  find('#show-winner').style.setProperty('--letters', `${widthOf(nameOf(winner))}`);
}

/**
 * @param {Draw} draw
 * @param {number} from the index of the last prize that was told
 * @param {number} to
 */
function showSoFar({ picked, prizes }, from, to) {
  render(find('#show-so-far'), picked.slice(from, to).map((winner, at) => (
    html`<li><small>${prizes[from + at]}</small> <bdi>${nameOf(winner)}</bdi></li>`)));
}

/**
 * @param {Draw} draw
 * @param {number} index
 * @param {Named[]} field those who have not been told of a prize yet
 */
async function reveal(draw, index, field) {
  // Every screen shows the same run.
  const scene = { field, winner: draw.picked[index], dice: diceOf(`show/${draw.code}/${index}`) };
  const run = draw.entrants <= MOST_CARS ? raceCars : spinReel;
  bill(draw, index);
  const motions = run(find('#show-stage'), scene, { delay: MILLISECONDS.billing, duration: MILLISECONDS.run });
  await wait(MILLISECONDS.billing + (prefersStillness() ? 0 : MILLISECONDS.run + 300));
  motions.forEach((motion) => motion.finish());
  crown(draw, index);
  throwConfetti(find('#confetti'), scene.dice);
  await wait(MILLISECONDS.applause, theatre.open);
}

/** @param {Draw} draw */
async function tell(draw) {
  const count = Math.min(draw.prizes.length, draw.picked.length, MOST_REVEALS);
  // Without the list, the show goes on with those who were picked.
  const entrants = await entrantsWith({ limit: NAMES_ON_REEL }).then(({ items }) => items, () => draw.picked);
  for (let index = count - 1; index >= 0 && theatre.open; index--) {
    const told = new Set(draw.picked.slice(index + 1, count).map(({ number }) => number));
    showSoFar(draw, index + 1, count);
    await reveal(draw, index, entrants.filter(({ number }) => !told.has(number)));
  }
  theatre.close();
}

/** @param {Draw} draw */
export function runShow(draw) {
  running = running.then(() => {
    find('#show-title').textContent = draw.title;
    ['#show-place', '#show-prize', '#show-stage', '#show-winner', '#show-so-far'].forEach((id) => render(find(id), ''));
    theatre.dataset.step = 'running';
    theatre.showModal();
    return tell(draw);
  });
}

find('#show-next').addEventListener('click', () => hurry());
find('#show-skip').addEventListener('click', () => theatre.close());
pauseButton.addEventListener('click', () => {
  pauseButton.ariaPressed = `${!isPaused()}`;
  if (!isPaused() && theatre.dataset.step === 'crowned') {
    hurry();
  }
});
// A presenter's clicker sends one of these.
theatre.addEventListener('keydown', ({ key }) => ['ArrowRight', 'PageDown'].includes(key) && hurry());
theatre.addEventListener('close', () => {
  hurry();
  find('#outcome').focus({ preventScroll: true });
  scrollTo(0, 0);
});
