import { attempt } from './actions.js';
import { Problem, send } from './api.js';
import { find, html, render } from './dom.js';
import { refresh } from './refresh.js';
import { hideSecret } from './secret.js';
import { text } from './text.js';

/**
 * Deletes what signs this browser in. If the answer is lost, the retry finds that it is signed out already.
 * @param {string} path
 * @param {string} outcome what the page then says in place of itself
 */
export async function deleteOwn(path, outcome) {
  await send('DELETE', path).catch((error) => {
    if (!(error instanceof Problem && error.status === 401)) {
      throw error;
    }
  });
  find('#who').textContent = text('account.title');
  const issued = document.querySelector('#issued:not([hidden])');
  render(find('main'), html`
    <h1 id="outcome" tabindex="-1">${outcome}</h1>
    <p><a class="button" href="/account">${text('account.title')}</a></p>`);
  find('#outcome').after(issued ?? '');
  find('#outcome').focus();
}

/** @param {HTMLButtonElement} button */
function question({ value, dataset }) {
  if (dataset.own !== 'true') {
    return text('admin.revoke', value, dataset.holder ?? '');
  }
  return text(dataset.only === 'true' ? 'account.revoke-only' : 'account.revoke-own', value);
}

/**
 * A secret on screen stays there, unless it is this token's.
 * @param {HTMLButtonElement} button
 * @param {string} path
 */
async function revoke({ value, dataset }, path) {
  if (document.querySelector(`#issued[data-token="${value}"]`)) {
    hideSecret();
  }
  if (dataset.own === 'true') {
    await deleteOwn(`${path}/${value}`, text('account.revoked-own', value));
  } else {
    await send('DELETE', `${path}/${value}`);
    await refresh('#token-list');
  }
}

/**
 * Makes the buttons of the page's list of tokens work, if it has one.
 * @param {string} path where the API keeps those tokens
 */
export function offerRevoking(path) {
  document.querySelector('#token-list')?.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement && target.closest('td')) {
      attempt(target, () => confirm(question(target)) && revoke(target, path));
    }
  });
}
