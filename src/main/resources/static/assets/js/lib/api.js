import { find } from './dom.js';
import { text } from './text.js';

/** A refusal by the server, or the failure to reach it. Its message is for the reader. */
export class Problem extends Error {
  /** @param {{code: string, detail: string, game?: number}} problem */
  constructor({ code, detail, game }) {
    super(detail);
    this.code = code;
    this.game = game;
  }
}

/** @returns {never} */
export function offline() {
  throw new Problem({ code: 'offline', detail: text('offline') });
}

/**
 * A proxy's own error page is no JSON.
 * @param {Response} response
 */
async function problemIn(response) {
  const fallback = { code: 'failed', detail: text('failed', response.status) };
  return new Problem({ ...fallback, ...(await response.json().catch(() => ({}))) });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function send(method, path, body) {
  const headers = {
    'Accept-Language': document.documentElement.lang,
    'Content-Type': 'application/json',
    'X-XSRF-TOKEN': document.cookie.match(/(?:^|; )XSRF-TOKEN=([^;]*)/)?.[1] ?? '',
  };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(offline);
  if (!response.ok) {
    throw await problemIn(response);
  }
  return response;
}

/**
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export async function get(path) {
  return (await send('GET', path)).json().catch(offline);
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function post(path, body) {
  return (await send('POST', path, body)).json().catch(offline);
}

/**
 * Starts a game. A visitor who is no player yet becomes a guest first.
 * @template {import('./timeline.js').Game} G
 * @param {string} path
 * @param {object} body
 * @returns {Promise<G>}
 */
export async function startGame(path, body) {
  /** @type {{name: string}} */
  const player = await post('/session/guest');
  find('#who').textContent = player.name;
  return post(path, body);
}
