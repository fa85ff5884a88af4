import { get, post, Problem, send } from '../lib/api.js';
import { Keepsake } from './keepsake.js';

/** @import { Match } from '../lib/timeline.js' */

/** Another tab was quicker, or the time ran out. The page then shows how things stand. */
const OVERTAKEN = /^match\.(revealed|is-)/;

/** @param {Match} match */
export function keepsakeOf(match) {
  return new Keepsake(match.id, document.body.dataset.playerId ?? '');
}

/**
 * @param {Match} match
 * @param {string | null | undefined} invite
 * @returns {Promise<Match>}
 */
export async function takeSeat(match, invite) {
  document.body.dataset.playerId ||= (await get('/api/v1/me')).id;
  const keepsake = keepsakeOf(match);
  const joined = await post(`/api/v1/games/${match.game}/join`, { invite, pledge: keepsake.pledge() });
  keepsake.keep({ joined: true });
  return joined;
}

/**
 * Takes a seat in a match that only the answer will name. Until then the secret is kept under the request's path.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Match>}
 */
export async function takeUnknownSeat(path, body) {
  document.body.dataset.playerId ||= (await get('/api/v1/me')).id;
  const spare = new Keepsake(path, document.body.dataset.playerId ?? '');
  /** @type {Match} */
  const match = await post(path, { ...body, pledge: spare.pledge() });
  const { secret, pledge } = spare.kept;
  if (match.seats.some((seat) => seat.pledge === pledge)) {
    keepsakeOf(match).keep({ secret, pledge, joined: true });
    spare.keep({ secret: undefined });
  }
  return match;
}

/**
 * Keeps the server's signature on a receipt, with which the reader can show others what it said.
 * @param {Match} match
 * @param {number | null} [command] the latest if left out
 */
export async function keepSigned(match, command) {
  const keepsake = keepsakeOf(match);
  const note = await send('GET', `/api/v1/games/${match.game}/receipt${command ? `?command=${command}` : ''}`);
  keepsake.keepReceipt(await note.text());
  if (!keepsake.kept.keys) {
    keepsake.keep({ keys: (await get('/api/v1/keys')).keys });
  }
}

/**
 * Reveals the reader's secret if that is due, and says whether it was.
 * @param {Match} match
 */
export async function reveal(match) {
  const keepsake = keepsakeOf(match);
  const secret = keepsake.secretFor(match);
  if (!secret) {
    return false;
  }
  // The bare receipt is kept already, and the deadline must not wait for a signature.
  keepSigned(match, match.closingCommand).catch(() => {});
  await post(`/api/v1/games/${match.game}/reveal`, { secret }).then((answer) => {
    keepsake.keep({ revealed: true });
    keepsake.keepReceipt(answer.receipt);
  }, ignoreOvertaken);
  return true;
}

/** @param {unknown} error */
function ignoreOvertaken(error) {
  if (!(error instanceof Problem && OVERTAKEN.test(error.code))) {
    throw error;
  }
}
