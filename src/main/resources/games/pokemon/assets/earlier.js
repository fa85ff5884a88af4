import { get } from '/assets/js/lib/api.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { isOver } from '/assets/js/lib/timeline.js';

/**
 * Links to the player's latest adventures, so that one that was ended or left is not out of sight.
 * @param {number} [shown] the one on screen
 */
export async function showEarlier(shown) {
  /** @type {{items: import('/assets/js/lib/timeline.js').Game[]}} */
  const { items } = await get('/api/v1/games?type=pokemon&limit=4');
  const links = items.filter(({ game }) => game !== shown).map((one) => html`
    <a href="/games/${one.game}">${text(isOver(one) ? 'adventure.game' : 'adventure.unfinished', one.game)}</a>`);
  render(find('#earlier'), links.length > 0 ? html`${text('adventure.earlier')}${links}` : '');
}
