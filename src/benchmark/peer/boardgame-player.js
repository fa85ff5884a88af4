import { io } from 'socket.io-client';
import { post } from './http.js';

/** @param {string} url */
const connect = (url) => io(`${url}/race`, { transports: ['websocket'], forceNew: true });

/**
 * @param {import('socket.io-client').Socket} socket
 * @param {string} event
 * @param {unknown[]} message
 * @returns {Promise<any>} what follows the match's id in the server's event of the same name
 */
const ask = (socket, event, ...message) =>
  new Promise((resolve) => socket.once(event, (_, answer) => resolve(answer)).emit(event, ...message));

/**
 * Speaks boardgame.io's protocol directly, over one WebSocket. Its own client would also run each move locally.
 *
 * @param {string} url
 * @returns {Promise<import('./race.js').Player>}
 */
export async function boardgamePlayer(url) {
  const socket = connect(url);
  return {
    async newRace() {
      const { matchID } = await post(`${url}/games/race/create`, { numPlayers: 1 });
      const seat = await post(`${url}/games/race/${matchID}/join`, { playerID: '0', playerName: 'player' });
      const credentials = seat.playerCredentials;
      const move = { type: 'MAKE_MOVE', payload: { type: 'advance', args: [], playerID: '0', credentials } };
      let { state } = await ask(socket, 'sync', matchID, '0', credentials, 1);
      return {
        async advance() {
          state = await ask(socket, 'update', move, state._stateID, matchID, '0');
          return state.G.round;
        },
        async watch(node, onRound) {
          const spectator = connect(node).on('update', (_, seen) => onRound(seen.G.round));
          await ask(spectator, 'sync', matchID, null, null, 1);
          return () => spectator.close();
        },
      };
    },
  };
}
