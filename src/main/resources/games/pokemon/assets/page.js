import { onClick, onSubmit, report } from '/assets/js/lib/actions.js';
import { startGame } from '/assets/js/lib/api.js';
import { bringIntoView, find, findAs, render } from '/assets/js/lib/dom.js';
import { showParent } from '/assets/js/lib/facts.js';
import { LiveGame } from '/assets/js/lib/live-game.js';
import { text } from '/assets/js/lib/text.js';
import { isOver, last } from '/assets/js/lib/timeline.js';
import { offerBattle } from './battle-choices.js';
import { showEarlier } from './earlier.js';
import { arena, holdings, showScene } from './scene.js';

/** @import { Timeline } from '/assets/js/lib/timeline.js' */
/** @import { Adventure, AdventureFrame } from './scene.js' */

/** The panel of each phase, and what takes the focus in it. */
const PHASES = { battling: '#attack', exploring: '#fight', ending: '#ending' };

/** @type {LiveGame<Timeline<Adventure, AdventureFrame>> | undefined} */
let live;

/**
 * @param {Adventure} game
 * @returns {keyof typeof PHASES}
 */
function phaseOf(game) {
  if (isOver(game)) {
    return 'ending';
  }
  return game.battle ? 'battling' : 'exploring';
}

/**
 * The focus and the screen follow, if the focus was on a control that is now gone.
 * @param {keyof typeof PHASES} phase
 */
function enter(phase) {
  const focused = document.activeElement;
  Object.keys(PHASES).forEach((panel) => {
    find(`#${panel}`).hidden = panel !== phase;
  });
  find('#quit').hidden = phase === 'ending';
  if (focused?.closest('[hidden]')) {
    find(PHASES[phase]).focus({ preventScroll: true });
    bringIntoView(find('.stage'));
  }
}

/**
 * Offers every other place, and first the one after this.
 * @param {Adventure} game
 */
function offerOnward({ status, place }) {
  const places = [.../** @type {NodeListOf<HTMLInputElement>} */ (find('#onward').querySelectorAll('input'))];
  const here = places.findIndex(({ value }) => value === place);
  places.forEach((input, index) => {
    input.checked = index === (here + 1) % places.length;
    input.closest('label')?.toggleAttribute('hidden', index === here);
  });
  find('#onward').hidden = status !== 'cleared';
}

/** @param {Timeline<Adventure, AdventureFrame>} timeline */
function show({ game, frames, parent }) {
  const phase = phaseOf(game);
  showScene(game.place, frames);
  if (phase === 'exploring') {
    offerBattle(last(frames));
  }
  find('#ending').textContent = last(last(frames).log).text;
  findAs('#replay', HTMLAnchorElement).href = `/games/${game.game}`;
  offerOnward(game);
  showParent(parent);
  enter(phase);
}

/** @param {boolean} shown */
function showSetup(shown) {
  find('#setup').hidden = !shown;
  find('#adventure').hidden = shown;
  find('#back').hidden = live === undefined;
  find('#log').scrollTop = find('#log').scrollHeight;
  const first = shown ? '#setup :checked' : '.stage > :not([hidden]) button, #ending:not([hidden])';
  find(first).focus({ preventScroll: true });
  bringIntoView(find(shown ? '#setup' : '.stage'));
}

/** @param {number} game */
async function open(game) {
  live?.close();
  find('#log').replaceChildren();
  live = new LiveGame(game, show);
  history.replaceState(null, '', `?game=${game}`);
  await live.open();
  showSetup(false);
  await showEarlier(game);
}

/** @param {string} form */
function choicesIn(form) {
  return Object.fromEntries(new FormData(findAs(form, HTMLFormElement)));
}

/**
 * @param {string} action
 * @param {object} [body]
 */
function move(action, body) {
  return live?.move(`/api/v1/adventures/${live.number}/${action}`, body);
}

async function goOnward() {
  await open((await startGame(`/api/v1/adventures/${live?.number}/next`, choicesIn('#onward'))).game);
}

render(find('#stage'), arena());
render(find('#holdings'), holdings());
onSubmit('#setup', async () => open((await startGame('/api/v1/adventures', choicesIn('#setup'))).game));
onSubmit('#onward', goOnward);
onSubmit('#exploring', () => move('battle', choicesIn('#exploring')));
onClick('#attack', () => move('attack'));
onClick('#quit', () => confirm(text('adventure.quit')) && move('quit'));
onClick('#again', () => showSetup(true));
onClick('#back', () => showSetup(false));

const current = new URLSearchParams(location.search).get('game') ?? find('main').dataset.game;
if (current) {
  open(Number(current)).catch((error) => {
    showSetup(true);
    report(error);
  });
} else if (document.body.dataset.playerId) {
  showEarlier().catch(report);
}
