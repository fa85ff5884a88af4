import { checkMatch, evidenceOf, showReport } from '../check/match.js';
import { Problem, send } from '../lib/api.js';
import { pause } from '../lib/connection.js';
import { find, findAs } from '../lib/dom.js';
import { linked } from '../lib/link.js';
import { keepsakeOf, keepSigned } from './seat.js';

/** @import { Match } from '../lib/timeline.js' */

const RETRY_MILLISECONDS = 3000;

/**
 * What the checker is given: everything but the secret itself.
 * @param {Match} match
 */
function receiptsOf(match) {
  const { joined, pledge, closingReceipt, pledges, receipts, keys } = keepsakeOf(match).kept;
  return { pledge: joined ? pledge : undefined, closingReceipt, pledges, receipts, keys };
}

/** @param {Match} match */
export function offerReceipts(match) {
  const anchor = findAs('#receipts', HTMLAnchorElement);
  const kept = receiptsOf(match);
  find('#kept').hidden = !kept.closingReceipt && !kept.receipts;
  if (find('#receipts-text').textContent !== evidenceOf(kept)) {
    find('#receipts-text').textContent = evidenceOf(kept);
  }
  URL.revokeObjectURL(anchor.href);
  anchor.href = URL.createObjectURL(new Blob([evidenceOf(kept)], { type: 'text/plain' }));
}

/** @param {Match} match */
async function check(match) {
  const file = await (await send('GET', linked(`/api/v1/games/${match.game}/export`))).text();
  if (match.seat) {
    keepsakeOf(match).keepReceipt(match.receipt);
    await keepSigned(match).catch(() => {});
  }
  offerReceipts(match);
  const { rules = null, name = match.type } = find('main').dataset;
  showReport(find('#checked'), await checkMatch(file, receiptsOf(match), rules), { [match.type]: name });
}

/**
 * Checks a finished match in this browser, against what it kept. It waits for a server that is away.
 * @param {Match} match
 * @returns {Promise<void>}
 */
export function prove(match) {
  return check(match).catch(async (error) => {
    if (!(error instanceof Problem)) {
      throw error;
    }
    find('#checked').textContent = error.message;
    return error.passing ? pause(RETRY_MILLISECONDS).then(() => prove(match)) : undefined;
  });
}
