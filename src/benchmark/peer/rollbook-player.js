// Every command has a random idempotency key, as a browser's has.
import { randomUUID } from 'node:crypto';
import { post } from './http.js';
import { CARS, ROUNDS } from './race.js';
import { connect } from './socket.js';

const RACE = { type: 'race', options: { names: CARS.join(), rounds: ROUNDS, stepped: true } };

/**
 * @typedef {object} Door
 * @property {Record<string, string>} headers
 * @property {(body: object) => Promise<any>} start
 * @property {(game: number, body: object) => Promise<any>} move
 */

/** @param {string} url */
async function register(url) {
  const { token } = await post(`${url}/api/v1/players`, { name: randomUUID().slice(0, 23) });
  return { Authorization: `Bearer ${token}` };
}

/**
 * @param {string} url
 * @returns {Promise<Door>}
 */
export async function byHttp(url) {
  const headers = await register(url);
  const keyed = () => ({ ...headers, 'Idempotency-Key': randomUUID() });
  return {
    headers,
    start: (body) => post(`${url}/api/v1/games`, body, keyed()),
    move: (game, body) => post(`${url}/api/v1/games/${game}/moves`, body, keyed()),
  };
}

/**
 * @param {string} url
 * @returns {Promise<Door>}
 */
export async function bySocket(url) {
  const headers = await register(url);
  const { ask } = await connect(url, headers);
  return {
    headers,
    start: (body) => ask({ start: body, key: randomUUID() }),
    move: (game, body) => ask({ game, ...body, key: randomUUID() }),
  };
}

/**
 * @param {Door} door
 * @returns {import('./race.js').Player}
 */
export function racer({ headers, start, move }) {
  return {
    async newRace() {
      let race = await start(RACE);
      return {
        async advance() {
          race = await move(race.game, { move: 'advance', expectedVersion: race.version });
          return race.round;
        },
        watch: (node, onRound) => watch(node, headers, race, onRound),
      };
    },
  };
}

/**
 * @param {string} node
 * @param {Door['headers']} headers
 * @param {{game: number, version: number}} race
 * @param {(round: number) => void} onRound
 */
async function watch(node, headers, { game, version }, onRound) {
  const { ask, close } = await connect(node, headers,
    (event) => event.type === 'RoundPlayed' && onRound(event.payload.round));
  await ask({ watch: game, after: version });
  return close;
}
