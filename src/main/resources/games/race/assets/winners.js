import { find } from '/assets/js/lib/dom.js';
import { isolated } from '/assets/js/lib/text.js';

/**
 * An empty list hides the winners.
 * @param {string[]} names
 */
export function showWinners(names) {
  find('#racing-winners').textContent = isolated(names.join(', '));
  find('#finish').hidden = names.length === 0;
}
