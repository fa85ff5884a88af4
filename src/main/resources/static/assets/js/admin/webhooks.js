import { attempt, onSubmit } from '../lib/actions.js';
import { post, Problem, send } from '../lib/api.js';
import { field, find, findAs } from '../lib/dom.js';
import { refresh } from '../lib/refresh.js';
import { hideSecret, showSecret } from '../lib/secret.js';
import { text } from '../lib/text.js';

const PATH = '/api/v1/admin/webhooks';

function showList() {
  return refresh('#webhook-list');
}

function wanted() {
  const events = new FormData(findAs('#add', HTMLFormElement)).getAll('event');
  if (events.length === 0) {
    throw new Problem({ code: 'webhook.event', detail: text('webhook.no-events') });
  }
  return {
    url: field('#url').value,
    format: findAs('#format', HTMLSelectElement).value || undefined,
    events: document.querySelector('[name=event]:not(:checked)') ? events : undefined,
  };
}

async function add() {
  hideSecret();
  /** @type {{id: number, format: string, secret: string}} */
  const { id, format, secret } = await post(PATH, wanted());
  if (format === 'json') {
    showSecret(text('webhook.key', id), secret);
  }
  field('#url').value = '';
  await showList();
}

/** @param {HTMLButtonElement} button */
async function act({ name, value }) {
  find('#tested').textContent = '';
  if (name === 'test') {
    await send('POST', `${PATH}/${value}/test`);
    find('#tested').textContent = text('webhook.tested', value);
  } else if (confirm(text('webhook.remove', value))) {
    await send('DELETE', `${PATH}/${value}`);
  }
}

onSubmit('#add', add);
find('#webhook-list').addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement && target.closest('td')) {
    attempt(target, () => act(target).finally(showList));
  }
});
