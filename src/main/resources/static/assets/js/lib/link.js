import { find } from './dom.js';

/** The invitation or share link through which this page was opened. */
export const link = find('main').dataset.link;

/**
 * An address of the page's game, which whoever came through a link can read too.
 * @param {string} path
 */
export function linked(path) {
  return link ? `${path}${path.includes('?') ? '&' : '?'}link=${encodeURIComponent(link)}` : path;
}
