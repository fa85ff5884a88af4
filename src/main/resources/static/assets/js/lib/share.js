import { onClick } from './actions.js';
import { get, post, send } from './api.js';
import { copy } from './clipboard.js';
import { find } from './dom.js';
import { link } from './link.js';
import { text } from './text.js';

/** @param {string} url empty if there is none */
function show(url) {
  find('#share-url').textContent = url;
  find('#shared').hidden = url === '';
  find('#share').hidden = url !== '';
}

/**
 * A reader who may not share the game is refused, and has no link to be shown.
 * @param {string} path
 */
function showStanding(path) {
  if (document.body.dataset.playerId && !link) {
    get(path).then(({ url }) => url && show(url), () => {});
  }
}

/**
 * @param {string} url
 * @param {string} said
 */
function showChange(url, said) {
  show(url);
  find(url ? '#copy-share' : '#share').focus();
  find('#share-said').textContent = said;
}

/**
 * Brings the fragment `share` to life.
 * @param {number} game
 */
export function offerSharing(game) {
  const path = `/api/v1/games/${game}/share`;
  showStanding(path);
  onClick('#share', async () => showChange((await post(path)).url, ''));
  onClick('#copy-share', () => copy(find('#share-url'), find('#share-said')));
  onClick('#unshare', async () => {
    await send('DELETE', path);
    showChange('', text('share.withdrawn'));
  });
}
