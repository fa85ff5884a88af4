import { onClick, onSubmit } from '../lib/actions.js';
import { startGame } from '../lib/api.js';
import { field, find } from '../lib/dom.js';
import { optionsIn } from '../lib/options.js';
import { offerQuickMatch } from './quick.js';
import { takeSeat } from './seat.js';

const { type, named } = find('main').dataset;

/**
 * A host who has no name yet is asked for one at the table, unless there is only a bot to tell it to.
 * @param {Record<string, unknown>} options
 * @param {boolean} plays
 */
async function openMatch(options, plays) {
  /** @type {import('../lib/timeline.js').Match} */
  const match = await startGame('/api/v1/games', { type, options });
  if (plays && (named === 'true' || options.bot || options.bots || options.against)) {
    // If this fails, the table offers the seat again. Staying here would open a second match.
    await takeSeat(match, match.invite).catch(() => {});
  }
  location.assign(`/matches/${match.game}${plays ? '' : '#hosting'}`);
}

offerQuickMatch(type ?? '');
onSubmit('#options', () => openMatch(optionsIn(find('#options')), field('#plays').checked));
onClick('#against-bot', () => openMatch({ bot: true }, true));
