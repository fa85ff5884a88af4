import { html, render } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { text } from '../lib/text.js';

/**
 * Downloads a backup or an export, and says so, naming the games in it that fail their audit.
 * @param {string} path
 * @param {HTMLElement} outcome
 */
export async function saveArchive(path, outcome) {
  outcome.replaceChildren();
  const { name, headers } = await download(path);
  const flaws = headers.get('Rollbook-Flaws');
  const games = (headers.get('Rollbook-Flawed-Games')?.match(/\d+/g) ?? []).map(
    (game) => html` <a href="/games/${game}">#${game}</a>`,
  );
  const warning = flaws ? html`<p class="note">${text('admin.flawed', flaws)}${games}</p>` : '';
  render(outcome, html`<p>${text('admin.saved', name)}</p>${warning}`);
}
