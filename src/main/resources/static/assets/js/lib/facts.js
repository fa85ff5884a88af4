import { find, html, render } from './dom.js';
import { link } from './link.js';
import { text } from './text.js';

/**
 * Fills the line below a game's title.
 * @param {import('./timeline.js').Timeline} timeline
 */
export function showStanding({ game, status, parent }) {
  find('#status').textContent = status;
  find('#status').dataset.state = game.status;
  showParent(parent);
}

/**
 * Says whether a game counts in the standings, and if not, why.
 * @param {import('./timeline.js').Game | import('./timeline.js').Match} game
 */
export function whetherItCounts(game) {
  const byGuest = game.unranked === 'rules' && 'seats' in game && game.seats.some((seat) => seat.guest);
  const reason = byGuest ? 'guest' : game.unranked;
  return reason ? text('match.unranked', text(`unranked.${reason}`)) : text('match.ranked');
}

/** @param {number | null} parent the game that this one goes on from */
export function showParent(parent) {
  const words = parent ? text('replay.parent', parent) : '';
  // A share link opens only the one game.
  render(find('#parent'), parent && !link ? html`<a href="/games/${parent}">${words}</a>` : words);
}
