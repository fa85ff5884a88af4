import { onClick, onSubmit } from './lib/actions.js';
import { post, send } from './lib/api.js';
import { field, find } from './lib/dom.js';
import { download } from './lib/download.js';
import { addPasskey, passkeysWork } from './lib/passkeys.js';
import { refresh } from './lib/refresh.js';
import { hideSecret, showSecret } from './lib/secret.js';
import { text } from './lib/text.js';
import { deleteOwn, offerRevoking } from './lib/tokens.js';

const { guest, player } = find('main').dataset;
const invitation = document.querySelector('#invitation') ? field('#invitation') : undefined;

async function register() {
  /** @type {{name: string, token: string}} */
  const { name, token } = await post('/api/v1/players', { name: field('#name').value, invitation: invitation?.value });
  document.querySelectorAll('main > :is(.card, .note):not(#issued)').forEach((card) => card.remove());
  showSecret(text('account.token-of', name), token);
  await send('POST', '/session', { token });
  find('#who').textContent = name;
}

async function newToken() {
  hideSecret();
  /** @type {{id: number, holder: string, token: string}} */
  const { id, holder, token } = await post('/api/v1/me/tokens');
  showSecret(text('account.token-of', holder), token, id);
  await refresh('#token-list');
}

async function addDevice() {
  /** @type {{code: string, url: string, qr: string}} */
  const { code, url, qr } = await post('/account/code');
  find('#qr').replaceChildren(new DOMParser().parseFromString(qr, 'image/svg+xml').documentElement);
  find('#pairing-page').textContent = url.replace(/#.*/, '');
  find('#pairing-code').textContent = code;
  find('#pairing').hidden = false;
  find('#pairing').focus();
}

async function newPasskey() {
  await addPasskey(document.body.dataset.playerId ?? '', player ?? '');
  find('#added').textContent = text('device.passkey-added');
  await refresh('#token-list');
}

async function rename() {
  await send('PATCH', '/api/v1/me', { name: field('#new-name').value });
  location.reload();
}

async function signOut() {
  if (!player || confirm(guest === 'true' ? text('account.leave-guest') : text('account.leave', player))) {
    await send('DELETE', '/session');
    location.reload();
  }
}

async function erase() {
  if (confirm(text('account.erase', player ?? ''))) {
    hideSecret();
    await deleteOwn('/api/v1/me', text('account.erased'));
  }
}

// An invitation's link has it after the #, which reaches no server's log.
if (invitation) {
  invitation.value ||= new URLSearchParams(location.hash.slice(1)).get('invitation') ?? '';
}
onSubmit('#register', register);
onSubmit('#rename', rename);
onClick('#new-token', newToken);
document.querySelector('#add-passkey')?.toggleAttribute('hidden', !passkeysWork);
onClick('#add-device', addDevice);
onClick('#add-passkey', newPasskey);
onClick('#sign-out', signOut);
onClick('#export', () => download('/api/v1/me/export'));
onClick('#erase', erase);
offerRevoking('/api/v1/me/tokens');
