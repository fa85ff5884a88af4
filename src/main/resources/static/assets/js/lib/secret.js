import { onClick } from './actions.js';
import { copy } from './clipboard.js';
import { find } from './dom.js';

/**
 * @param {string} heading says whose secret it is
 * @param {string} secret
 * @param {number} [id] its token's number
 */
export function showSecret(heading, secret, id) {
  find('#issued').dataset.token = `${id}`;
  find('#secret-holder').textContent = heading;
  find('#secret').textContent = secret;
  find('#copied').textContent = '';
  find('#issued').hidden = false;
  find('#issued').focus();
}

/** Call it before asking for another, so that after a refusal the old one does not pass for the new. */
export function hideSecret() {
  document.querySelector('#issued')?.setAttribute('hidden', '');
  document.querySelector('#secret')?.replaceChildren();
}

onClick('#copy', () => copy(find('#secret'), find('#copied')));
