import { onClick, onSubmit } from '../lib/actions.js';
import { post, send } from '../lib/api.js';
import { field, findAs } from '../lib/dom.js';
import { refresh } from '../lib/refresh.js';
import { hideSecret, showSecret } from '../lib/secret.js';
import { text } from '../lib/text.js';

async function create() {
  hideSecret();
  /** @type {{name: string, token: string}} */
  const { name, token } = await post('/api/v1/admin/players', { name: field('#name').value });
  showSecret(text('account.token-of', name), token);
  await refresh('#player-list');
}

async function setMode() {
  await send('PUT', '/api/v1/admin/registration', { mode: findAs('#mode', HTMLSelectElement).value });
  location.reload();
}

async function invite() {
  hideSecret();
  /** @type {{id: number, token: string}} */
  const { id, token } = await post('/api/v1/admin/invitations');
  showSecret(text('admin.invitation', id), `${location.origin}/account#invitation=${token}`);
}

onSubmit('#create', create);
onSubmit('#registration', setMode);
onClick('#invite', invite);
