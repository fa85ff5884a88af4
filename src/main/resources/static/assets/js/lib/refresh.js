import { send } from './api.js';
import { find } from './dom.js';
import { offerDownloads } from './table-download.js';
import { localiseTimes } from './text.js';

/**
 * Takes one part from a fresh copy of the page. A reload would lose the secret on screen.
 * @param {string} selector
 */
export async function refresh(selector) {
  const page = new DOMParser().parseFromString(await (await send('GET', location.href)).text(), 'text/html');
  find(selector).replaceChildren(...find(selector, page).children);
  localiseTimes();
  offerDownloads(find(selector));
}
