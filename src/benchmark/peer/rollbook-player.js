import { randomUUID } from 'node:crypto';
import { follow, post } from './http.js';
import { CARS, ROUNDS } from './race.js';

/**
 * @param {string} url
 * @returns {Promise<import('./race.js').Player>}
 */
export async function rollbookPlayer(url) {
  const { token } = await post(`${url}/api/v1/players`, { name: randomUUID().slice(0, 23) });
  const headers = { Authorization: `Bearer ${token}` };
  return {
    async newRace() {
      let race = await post(`${url}/api/v1/races`, { names: CARS, rounds: ROUNDS, stepped: true }, headers);
      return {
        async advance() {
          race = await post(`${url}/api/v1/races/${race.game}/advance`, { expectedVersion: race.version }, headers);
          return race.round;
        },
        watch: (node, onRound) =>
          follow(`${node}/api/v1/games/${race.game}/stream?after=${race.version}`, headers, (event) => {
            if (event.type === 'RoundPlayed') {
              onRound(event.payload.round);
            }
          }),
      };
    },
  };
}
