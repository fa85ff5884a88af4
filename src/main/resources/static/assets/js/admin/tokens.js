import { attempt, onSubmit } from '../lib/actions.js';
import { post, send } from '../lib/api.js';
import { field, find, findAs } from '../lib/dom.js';
import { localiseTimes, text } from '../lib/text.js';

const list = find('#token-list');

/** Takes the list from a fresh copy of the page. A reload would lose the secret on screen. */
async function refreshList() {
  const page = new DOMParser().parseFromString(await (await send('GET', location.href)).text(), 'text/html');
  list.replaceChildren(...find('#token-list', page).children);
  localiseTimes();
}

async function issue() {
  const role = findAs('#role', HTMLSelectElement).value;
  /** @type {{token: string}} */
  const issued = await post('/api/v1/admin/tokens', { [role]: field('#holder').value });
  find('#secret').textContent = issued.token;
  find('#issued').hidden = false;
  find('#issued').focus();
  await refreshList();
}

/** @param {HTMLButtonElement} button */
async function revoke(button) {
  if (confirm(text('admin.revoke', button.value, button.dataset.holder ?? ''))) {
    await send('DELETE', `/api/v1/admin/tokens/${button.value}`);
    await refreshList();
  }
}

onSubmit('#issue', issue);
list.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) {
    attempt(target, () => revoke(target));
  }
});
