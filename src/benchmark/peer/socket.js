import assert from 'node:assert';
import WebSocket from 'ws';

/**
 * Opens Rollbook's socket. A refusal, or a socket that the server closes, ends the process.
 *
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {(event: any) => void} [onEvent] is given the events of watched games
 * @returns {Promise<{ask: (request: object) => Promise<any>, close: () => void}>} `ask` gives the answer's game
 */
export function connect(url, headers, onEvent) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/socket`, { headers });
  /** @type {((game: any) => void)[]} */
  const waiting = [];
  socket.on('message', (data) => {
    const { id, game, events, problem } = JSON.parse(String(data));
    assert.equal(problem, undefined);
    id ? waiting.shift()?.(game) : events?.forEach(onEvent);
  });
  socket.on('close', (code) => assert.fail(`A socket was closed, with code ${code}`));
  const ask = (/** @type {object} */ request) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: waiting.push(resolve), ...request })));
  const close = () => socket.removeAllListeners('close').close();
  return new Promise((resolve) => socket.on('open', () => resolve({ ask, close })));
}
