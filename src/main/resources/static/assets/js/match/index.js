import { onClick, report } from '../lib/actions.js';
import { Board } from '../lib/board.js';
import { copy } from '../lib/clipboard.js';
import { pause } from '../lib/connection.js';
import { find } from '../lib/dom.js';
import { whetherItCounts } from '../lib/facts.js';
import { LiveGame } from '../lib/live-game.js';
import { offerSharing } from '../lib/share.js';
import { text } from '../lib/text.js';
import { pageTitle, setTitle } from '../lib/waiting.js';
import { Clock, showBanks } from './clock.js';
import { Gathering, showGathering } from './gathering.js';
import { Pacer } from './pacer.js';
import { offerReceipts, prove } from './proof.js';
import { keepsakeOf, reveal, takeUnknownSeat } from './seat.js';
import { callOf, showResult, showSeats } from './table.js';

/** @import { Match, Timeline } from '../lib/timeline.js' */

const FRAME_MILLISECONDS = 900;
const REVEAL_RETRY_MILLISECONDS = 1000;
/** Each arrival makes every phone in the room load the table, so a full room loads it less often. */
const CALM_MILLISECONDS_A_SEAT = 30;

const number = Number(find('main').dataset.game);
const clock = new Clock(find('#clock'));
const board = await Board.open((move, given) => live.send(`/api/v1/games/${number}/moves`, { move, arguments: given }));
const pacer = new Pacer(board.view.pace ?? FRAME_MILLISECONDS, showFrame);
/** @type {LiveGame<Timeline<Match>>} */
const live = new LiveGame(number, show, shutOut);
/** @type {Match} */
let match;
let revealing = false;
/** @type {Promise<void> | undefined} */
let proving;

/** It goes on trying for as long as the secret is due. */
async function revealWhenDue() {
  if (revealing) {
    return;
  }
  revealing = true;
  while (await reveal(match).then((sent) => sent && live.reload().then(() => false), outlast).catch(outlast)) {
    await pause(REVEAL_RETRY_MILLISECONDS);
  }
  revealing = false;
}

/** @param {{passing?: boolean}} error */
function outlast(error) {
  return error.passing || report(error);
}

/** @param {string} call */
function say(call) {
  if (find('#call').textContent !== call) {
    find('#call').textContent = call;
    setTitle(`${call} · ${pageTitle}`);
  }
}

/**
 * Nothing tells how it ends while the frames are still being shown.
 * @param {number} index
 * @param {boolean} caughtUp
 */
function showFrame(index, caughtUp) {
  const caption = match.state ? board.draw(index) : '';
  const phase = caughtUp ? match.phase : 'playing';
  const entered = find('main').dataset.phase !== phase;
  find('main').dataset.phase = phase;
  find('#phase').textContent = text(`match.phase.${phase}`);
  say(caughtUp ? callOf(match) : caption);
  caughtUp && match.state && board.offer();
  find('#resign').hidden = !match.moves.some(({ move }) => move === 'resign');
  showEnd(phase === 'over');
  if (entered && (phase === 'playing' || phase === 'over')) {
    find('.call').scrollIntoView();
  }
}

/** @param {boolean} over */
function showEnd(over) {
  const played = over && Boolean(match.state);
  find('#result').hidden = !played;
  find('#proof').hidden = !played;
  find('#again').hidden = !over;
  find('#rematch').hidden = !played || !match.seat;
  if (played) {
    showResult(match);
    proving ??= prove(match);
  }
}

function showWarnings() {
  const keepsake = keepsakeOf(match);
  keepsake.witness(match);
  const warnings = keepsake.warnings(match).join('\n');
  if (find('#alarm').textContent !== warnings) {
    find('#alarm').textContent = warnings;
  }
  offerReceipts(match);
}

/** Tells a reader who has no seat why, and anyone whether the match counts. */
function showStanding() {
  const late = find('main').dataset.invited === 'true' && !match.seat && !match.host && match.phase !== 'open';
  const standing = (match.removed && text('match.removed')) || (late && text('match.late')) || '';
  if (find('#standing').textContent !== standing) {
    find('#standing').textContent = standing;
  }
  find('#counts').textContent = match.unranked === 'no-standings' ? '' : whetherItCounts(match);
}

/**
 * The match is no longer the reader's to see.
 * @param {import('../lib/api.js').Problem} problem
 */
function shutOut({ code, message }) {
  find('#table').hidden = true;
  find('#standing').textContent = match?.seat && code === 'game.not-yours' ? text('match.removed') : message;
}

/** @param {Timeline<Match>} timeline */
function showBoard(timeline) {
  find('#table').hidden = false;
  find('#board').hidden = !match.state;
  find('#sharing').hidden = !match.host && !match.seat;
  find('#rerun').hidden = timeline.frames.length < 2;
  find('#title').textContent = match.title || find('#title').textContent;
  match.state && board.load(timeline);
  pacer.reach(timeline.frames.length - 1);
}

/** @param {Timeline<Match>} timeline */
function show(timeline) {
  match = timeline.game;
  const gathering = match.phase === 'open' || match.phase === 'revealing';
  live.calm = gathering ? CALM_MILLISECONDS_A_SEAT * match.seats.length : 0;
  live.urgent = match.seat !== null;
  showStanding();
  showWarnings();
  revealWhenDue();
  showGathering(match);
  showSeats(match);
  showBanks(match);
  clock.countTo(match.deadline, match.now);
  showBoard(timeline);
}

new Gathering(() => match, () => live.reload());
offerSharing(number);
onClick('#copy-receipts', () => copy(find('#receipts-text'), find('#receipts-said')));
onClick('#resign', () => confirm(text('give-up')) && board.play('resign'));
onClick('#rematch', async () => {
  location.assign(`/matches/${(await takeUnknownSeat(`/api/v1/games/${number}/rematch`)).game}`);
});
onClick('#rerun', () => pacer.replay());
live.open().catch(report);
