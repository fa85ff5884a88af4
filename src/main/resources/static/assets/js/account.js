import { onClick, onSubmit } from './lib/actions.js';
import { post, send } from './lib/api.js';
import { field, find } from './lib/dom.js';
import { text } from './lib/text.js';

/** A guest has no token to come back with. */
function mayLeave() {
  return find('main').dataset.guest !== 'true' || confirm(text('account.leave-guest'));
}

/** @param {string} token */
function showOnly(token) {
  document.querySelectorAll('main > .card:not(#registered)').forEach((card) => card.remove());
  find('#secret').textContent = token;
  find('#registered').hidden = false;
  find('#registered').focus();
}

async function register() {
  if (mayLeave()) {
    /** @type {{name: string, token: string}} */
    const player = await post('/api/v1/players', { name: field('#name').value });
    showOnly(player.token);
    await send('POST', '/session', { token: player.token });
    find('#who').textContent = player.name;
  }
}

async function signOut() {
  if (mayLeave()) {
    await send('DELETE', '/session');
    location.reload();
  }
}

onSubmit('#register', register);
onClick('#sign-out', signOut);
