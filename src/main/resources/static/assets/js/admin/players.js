import { onSubmit } from '../lib/actions.js';
import { post, send } from '../lib/api.js';
import { field, find, findAs } from '../lib/dom.js';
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
  const wish = { note: field('#invitee').value, expires: field('#expires').value.trim() || undefined };
  /** @type {{id: number, holder: string, token: string}} */
  const { id, holder, token } = await post('/api/v1/admin/invitations', wish);
  const site = find('#invitation').dataset.site ?? location.origin;
  const heading = text(holder ? 'admin.invitation-for' : 'admin.invitation', id, holder);
  showSecret(heading, `${site}/account#invitation=${token}`);
}

onSubmit('#create', create);
onSubmit('#registration', setMode);
onSubmit('#invitation', invite);
