import { onClick } from './actions.js';
import { find } from './dom.js';
import { text } from './text.js';

/** The clipboard's own API is missing on plain HTTP. If the older way fails too, the secret is left selected. */
async function copy() {
  const secret = find('#secret');
  getSelection()?.selectAllChildren(secret);
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(secret.textContent ?? ''))
    .then(
      () => true,
      () => document.execCommand('copy'),
    );
  find('#copied').textContent = text(copied ? 'account.copied' : 'account.copy-yourself');
}

/**
 * @param {string} heading says whose secret it is
 * @param {string} secret
 */
export function showSecret(heading, secret) {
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

onClick('#copy', copy);
