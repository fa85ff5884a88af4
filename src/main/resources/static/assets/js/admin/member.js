import { onClick, onSubmit } from '../lib/actions.js';
import { post, send } from '../lib/api.js';
import { field, find } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { showSecret } from '../lib/secret.js';
import { text } from '../lib/text.js';
import { offerRevoking } from '../lib/tokens.js';

const { id, name = '' } = find('#member').dataset;
const path = `/api/v1/admin/players/${id}`;

/**
 * @param {string} method
 * @param {string} part
 * @param {object} [body]
 */
async function change(method, part, body) {
  await send(method, path + part, body);
  location.reload();
}

onSubmit('#rename', () => change('PATCH', '', { name: field('#new-name').value }));
onSubmit('#ban', () => change('PUT', '/ban', { reason: field('#reason').value }));
onClick('#unban', () => change('DELETE', '/ban'));
onClick('#recover', async () => showSecret(text('admin.recovery', name), (await post(`${path}/recovery`)).url));
onClick('#export', () => download(`${path}/export`));
onClick('#erase', () => confirm(text('account.erase', name)) && change('DELETE', ''));
offerRevoking('/api/v1/admin/tokens');
