import { randomUUID } from 'node:crypto';
import { post } from './http.js';

/** @type {{move: string, arguments?: object}} */
const LINE_UP = { move: 'line-up', arguments: { team: 'pikachu:cannon,bulbasaur:trident,charmander:twin-swords' } };

/** @typedef {import('./rollbook-player.js').Door} Door */

/**
 * Two players play a duel to its end, both striking at once. Gives the moves made.
 *
 * @param {string} url
 * @param {Door[]} pair
 */
export async function duel(url, pair) {
  const { game, invite } = await pair[0].start({ type: 'duel' });
  for (const { headers } of pair) {
    await post(`${url}/api/v1/games/${game}/join`, { invite }, { ...headers, 'Idempotency-Key': randomUUID() });
  }
  let moves = 0;
  for (let move = LINE_UP, over = false; !over; move = { move: 'strike' }) {
    const answers = await Promise.all(pair.map((door) => door.move(game, move)));
    over = answers.some(({ status }) => status !== 'playing');
    moves += answers.length;
  }
  return moves;
}
