import { onClick, onSubmit } from '../lib/actions.js';
import { post, Problem, startGame } from '../lib/api.js';
import { Board } from '../lib/board.js';
import { field, find, findAs } from '../lib/dom.js';
import { showStanding, whetherItCounts } from '../lib/facts.js';
import { link, linked } from '../lib/link.js';
import { LiveGame } from '../lib/live-game.js';
import { offerSharing } from '../lib/share.js';
import { text } from '../lib/text.js';
import { isOver } from '../lib/timeline.js';
import { Transport } from './transport.js';
import { Verifier } from './verifier.js';

/** @import { Timeline } from '../lib/timeline.js' */

const { own } = find('main').dataset;
const number = Number(find('main').dataset.game);
const transport = new Transport();
const verifier = new Verifier(linked(`/api/v1/games/${number}/verify`), find('#verdict'));
const board = await Board.open(play);
const live = new LiveGame(number, show);
/** A game with controls of its own is played on here. Any other goes on at its own page. */
const playsHere = board.view.offer !== undefined && !document.querySelector('#to-match');
/** @type {number[]} */
let steps = [];

/** @param {Timeline} timeline */
function showFacts({ game, forkable, frames }) {
  document.querySelector('#counts')?.replaceChildren(whetherItCounts(game));
  find('#receipt').textContent = game.receipt;
  find('#seed').textContent = game.seed ?? text('replay.sealed');
  find('#seed').classList.toggle('hash', isOver(game));
  find('#export').hidden = !isOver(game);
  find('#sharing').hidden = Boolean(link) || !(own === 'true' || ('seat' in game && game.seat));
  find('.transport').hidden = isOver(game) && frames.length === 1;
  document.querySelector('#fork-form')?.toggleAttribute('hidden', !forkable.includes(true));
  document.querySelector('#resume')?.toggleAttribute('hidden', playsHere || game.moves.length === 0);
}

/**
 * @param {Timeline} timeline
 * @param {number} index
 */
function offerFork({ game, forkable }, index) {
  const possible = forkable[index];
  const hindrance = isOver(game) ? 'replay.fork-earlier' : 'replay.fork-unfinished';
  if (document.querySelector('#fork-form')) {
    findAs('#fork', HTMLButtonElement).disabled = !possible;
    find('#fork-hint').textContent = text(possible ? 'replay.fork' : hindrance);
  }
}

/** @param {Timeline} timeline */
function show(timeline) {
  verifier.check();
  steps = timeline.frames.map((frame) => frame.step);
  find('#viewer').hidden = false;
  showStanding(timeline);
  showFacts(timeline);
  board.load(timeline);
  transport.load(steps.length, (index) => {
    offerFork(timeline, index);
    return board.draw(index);
  });
  playsHere && board.offer();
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
  verifier.check();
}

/** @param {number} game */
function goOnWith(game) {
  location.assign(playsHere ? `/games/${game}` : `${document.body.dataset.address}?game=${game}`);
}

async function fork() {
  const wish = { at: steps[transport.index], seed: field('#fork-seed').value || null };
  goOnWith((await startGame(`/api/v1/games/${number}/fork`, wish)).game);
}

/** @type {import('../lib/board.js').Scene['play']} */
function play(move, given) {
  transport.toEnd();
  return live.move(`/api/v1/games/${number}/moves`, { move, arguments: given });
}

async function resume() {
  await post(`/api/v1/games/${number}/resume`);
  goOnWith(number);
}

onSubmit('#fork-form', fork);
onClick('#resume', resume);
offerSharing(number);
live.open().catch(showUnreadable);
