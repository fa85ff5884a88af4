// Waits for an opponent for as long as the page is open.
import { onClick } from '../lib/actions.js';
import { enter, open } from '../lib/api.js';
import { pause } from '../lib/connection.js';
import { find } from '../lib/dom.js';
import { takeUnknownSeat } from './seat.js';

const ASK_MILLISECONDS = 1500;

/** @param {string} type */
async function seek(type) {
  await enter();
  let match = await takeUnknownSeat('/api/v1/lobby/quick', { type });
  const leave = () => open('POST', `/api/v1/games/${match.game}/leave`, { keepalive: true });
  window.onpagehide = () => match.phase === 'open' && leave().catch(() => {});
  while (match.phase === 'open' && !find('#seeking').hidden) {
    await pause(ASK_MILLISECONDS);
    match = await takeUnknownSeat('/api/v1/lobby/quick', { type, game: match.game });
  }
  await (match.phase === 'open' ? leave() : location.assign(`/matches/${match.game}`));
}

/** @param {boolean} seeking */
function show(seeking) {
  find('#seeking').hidden = !seeking;
  find('#quick').hidden = seeking;
}

/** @param {string} type */
export function offerQuickMatch(type) {
  onClick('#stop-seeking', () => show(false));
  onClick('#quick', () => {
    show(true);
    return seek(type).finally(() => show(false));
  });
}
