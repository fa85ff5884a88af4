import { onClick } from './actions.js';
import { post, send } from './api.js';
import { copy } from './clipboard.js';
import { find } from './dom.js';
import { text } from './text.js';

/** @param {string} url empty if there is none */
function show(url) {
  find('#share-url').textContent = url;
  find('#shared').hidden = url === '';
  find('#share').hidden = url !== '';
  find(url ? '#copy-share' : '#share').focus();
}

/**
 * Brings the fragment `share` to life.
 * @param {number} game
 */
export function offerSharing(game) {
  const path = `/api/v1/games/${game}/share`;
  onClick('#share', async () => {
    show((await post(path)).url);
    find('#share-said').textContent = '';
  });
  onClick('#copy-share', () => copy(find('#share-url'), find('#share-said')));
  onClick('#unshare', async () => {
    await send('DELETE', path);
    show('');
    find('#share-said').textContent = text('share.withdrawn');
  });
}
