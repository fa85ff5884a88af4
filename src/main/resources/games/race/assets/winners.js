import { find } from '/assets/js/lib/dom.js';

/**
 * An empty list hides the winners.
 * @param {string[]} names
 */
export function showWinners(names) {
  find('#racing-winners').textContent = names.join(', ');
  find('#finish').hidden = names.length === 0;
}
