import { onSubmit } from '../lib/actions.js';
import { post } from '../lib/api.js';
import { field, findAs } from '../lib/dom.js';
import { refresh } from '../lib/refresh.js';
import { hideSecret, showSecret } from '../lib/secret.js';
import { text } from '../lib/text.js';
import { offerRevoking } from '../lib/tokens.js';

async function issue() {
  hideSecret();
  /** @type {{id: number, kind: string, holder: string, token: string}} */
  const issued = await post('/api/v1/admin/tokens', {
    [findAs('#role', HTMLSelectElement).value]: field('#holder').value,
    scope: findAs('#scope', HTMLSelectElement).value,
    expires: field('#expires').value.trim() || undefined,
  });
  showSecret(text(`admin.token-of-${issued.kind}`, issued.id, issued.holder), issued.token, issued.id);
  await refresh('#token-list');
}

onSubmit('#issue', issue);
offerRevoking('/api/v1/admin/tokens');
