import { onSubmit, report } from './lib/actions.js';
import { Problem, startGame } from './lib/api.js';
import { Board } from './lib/board.js';
import { bringIntoView, find, findAs } from './lib/dom.js';
import { showStanding } from './lib/facts.js';
import { LiveGame } from './lib/live-game.js';
import { optionsIn } from './lib/options.js';
import { offerSharing } from './lib/share.js';
import { isOver } from './lib/timeline.js';

const { type, game: number } = find('main').dataset;

/** A game that refuses its input may store the refusal, and then that is the game to show. */
async function start() {
  const { game } = await startGame('/api/v1/games', { type, options: optionsIn(find('#options')) }).catch((error) => {
    if (error instanceof Problem && error.game) {
      return error;
    }
    throw error;
  });
  location.assign(`/play/${type}?game=${game}`);
}

/**
 * @param {Board} board
 * @param {import('./lib/timeline.js').Timeline} timeline
 */
function show(board, timeline) {
  const wasPlaying = find('#controls').contains(document.activeElement);
  find('#board').hidden = false;
  showStanding(timeline);
  board.load(timeline);
  board.draw(timeline.frames.length - 1);
  board.offer();
  find('#again').classList.toggle('primary', isOver(timeline.game));
  if (wasPlaying && isOver(timeline.game)) {
    findAs('#again', HTMLAnchorElement).focus({ preventScroll: true });
    bringIntoView(find('#log'));
  }
}

/** @param {number} game */
async function open(game) {
  const board = await Board.open((move, given) => live.move(`/api/v1/games/${game}/moves`, { move, arguments: given }));
  /** @type {LiveGame<import('./lib/timeline.js').Timeline>} */
  const live = new LiveGame(game, (timeline) => show(board, timeline));
  offerSharing(game);
  await live.open();
}

onSubmit('#options', start);
if (number) {
  open(Number(number)).catch(report);
}
