import { onClick, onSubmit, report } from '../lib/actions.js';
import { get, post, Problem, startGame } from '../lib/api.js';
import { field, find, findAs } from '../lib/dom.js';
import { LiveGame } from '../lib/live-game.js';
import { text } from '../lib/text.js';
import { isOver } from '../lib/timeline.js';
import { showVerdict } from '../lib/verdict.js';
import { stageFor } from './stages.js';
import { Transport } from './transport.js';

/** @import { Frame, Game, Timeline } from '../lib/timeline.js' */

const MAX_ROUNDS = 1000;

const number = Number(find('main').dataset.game);
const transport = new Transport();
const live = new LiveGame(number, show);
let firstStep = 0;
/** Verdicts take turns, so that the latest is the one left on screen. */
let verifying = Promise.resolve();

async function verify() {
  /** @type {import('../lib/verdict.js').Report} */
  const audit = await get(`/api/v1/games/${number}/verify`);
  showVerdict(find('#verdict'), audit, text('replay.verified', audit.events));
}

/** @param {Timeline<Game, Frame>} timeline */
function showFacts({ game, status }) {
  find('#status').textContent = status;
  find('#status').dataset.state = game.status;
  find('#receipt').textContent = game.receipt;
  find('#seed').textContent = game.seed ?? text('replay.sealed');
  find('#seed').classList.toggle('hash', isOver(game));
  find('#live').hidden = isOver(game);
  find('#export').hidden = !isOver(game);
  find('#fork-form').hidden = game.type === 'calculator';
  document.querySelector('#go-on')?.toggleAttribute('hidden', isOver(game));
}

/** @param {boolean} possible */
function offerFork(possible) {
  findAs('#fork', HTMLButtonElement).disabled = !possible;
  find('#fork-hint').textContent = text(possible ? 'replay.fork' : 'replay.fork-earlier');
}

/** @param {Timeline<Game, Frame>} timeline */
function show(timeline) {
  const { game, frames } = timeline;
  verifying = verifying.then(verify).catch(report);
  const stage = stageFor(timeline);
  firstStep = frames[0].step;
  find('#viewer').hidden = false;
  showFacts(timeline);
  transport.load(frames.length, (index) => {
    offerFork(index < frames.length - 1 || ['playing', 'abandoned'].includes(game.status));
    return stage(index);
  });
}

/**
 * A game that cannot be opened still has a verdict.
 * @param {unknown} error
 */
function showUnreadable(error) {
  if (!(error instanceof Problem)) {
    throw error;
  }
  find('#unreadable').textContent = error.message;
  find('#unreadable').hidden = false;
  verify().catch(report);
}

async function fork() {
  const wish = { at: firstStep + transport.index, seed: field('#fork-seed').value || null };
  const game = await startGame(`/api/v1/games/${number}/fork`, wish);
  location.assign(game.type === 'pokemon' ? '/adventure' : `/games/${game.game}`);
}

/** @param {number} rounds */
function advance(rounds) {
  transport.toEnd();
  return live.move(`/api/v1/races/${number}/advance`, { rounds });
}

async function resume() {
  await post(`/api/v1/games/${number}/resume`);
  location.assign('/adventure');
}

onSubmit('#fork-form', fork);
onClick('#advance', () => advance(1));
onClick('#run-out', () => advance(MAX_ROUNDS));
onClick('#resume', resume);
live.open().catch(showUnreadable);
