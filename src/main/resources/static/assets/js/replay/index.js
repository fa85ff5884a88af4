import { onClick, onSubmit } from '../lib/actions.js';
import { post, Problem, startGame } from '../lib/api.js';
import { field, find, findAs, html, render } from '../lib/dom.js';
import { LiveGame } from '../lib/live-game.js';
import { text } from '../lib/text.js';
import { isOver } from '../lib/timeline.js';
import { stageFor } from './stages.js';
import { Transport } from './transport.js';
import { Verifier } from './verifier.js';

/** @import { Frame, Game, Timeline } from '../lib/timeline.js' */

const MAX_ROUNDS = 1000;

const number = Number(find('main').dataset.game);
const transport = new Transport();
const live = new LiveGame(number, show);
const verifier = new Verifier(`/api/v1/games/${number}/verify`, find('#verdict'));
let firstStep = 0;

/** @param {Timeline<Game, Frame>} timeline */
function showFacts({ game, status, parent }) {
  render(find('#parent'), parent ? html`<a href="/games/${parent}">${text('replay.parent', parent)}</a>` : '');
  find('#status').textContent = status;
  find('#status').dataset.state = game.status;
  find('#receipt').textContent = game.receipt;
  find('#seed').textContent = game.seed ?? text('replay.sealed');
  find('#seed').classList.toggle('hash', isOver(game));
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
  verifier.check();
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
  verifier.check();
}

async function fork() {
  const wish = { at: firstStep + transport.index, seed: field('#fork-seed').value || null };
  const game = await startGame(`/api/v1/games/${number}/fork`, wish);
  location.assign(game.type === 'pokemon' ? `/adventure?game=${game.game}` : `/games/${game.game}`);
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
