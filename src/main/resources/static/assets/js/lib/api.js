import { awaitServer, pause, troubled, untroubled } from './connection.js';
import { find } from './dom.js';
import { keepPageKeys, PAGE_KEYS, pageKeys } from './page-keys.js';
import { openSocket } from './socket.js';
import { text } from './text.js';

const SLOW_MILLISECONDS = 3000;
const TIMEOUT_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = [300, 1000, 2000, 4000, 4000, 4000, 4000];
/** No attempt begins later than this after the first. */
const PATIENCE_MILLISECONDS = 20_000;

/**
 * The idempotency key of each change whose outcome is unknown. A reader who tries it again sends the same key.
 * @type {Map<string, string>}
 */
const unsettled = new Map();

/** A refusal by the server, or the failure to reach it. Its message is for the reader. */
export class Problem extends Error {
  /** @param {{code: string, detail: string, game?: number, status?: number, retryAfter?: number}} problem */
  constructor({ code, detail, game, status = 0, retryAfter = 0 }) {
    super(detail);
    this.code = code;
    this.game = game;
    this.status = status;
    this.retryAfter = retryAfter;
    /** Whether the same request may work later. */
    this.passing = code === 'offline' || status === 408 || status === 429 || status >= 500;
    /** Whether it leaves the reader not knowing if a change was made. */
    this.inDoubt = false;
  }

  /** A server that can still say what is wrong has not been lost. */
  get trouble() {
    return this.code === 'offline' || this.code === 'failed' ? 'lost' : 'slow';
  }
}

/** @returns {never} */
export function offline() {
  throw new Problem({ code: 'offline', detail: text('offline') });
}

/**
 * Unlike `crypto.randomUUID`, this works on plain HTTP.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Another server on this host may have cleared or hidden the server's cookie. Then one of the page's own will do. */
function csrfToken() {
  const known = document.cookie.match(/(?:^|; )(?:XSRF-TOKEN|rollbook_csrf)=([^;]+)/)?.[1];
  const token = known ?? randomHex(16);
  if (!known) {
    document.cookie = `rollbook_csrf=${token}; path=/; samesite=lax`;
  }
  return token;
}

/**
 * A proxy's own error page is no JSON.
 * @param {Response} response
 */
async function problemIn(response) {
  const { status } = response;
  const stated = await response.json().catch(() => ({}));
  const retryAfter = 1000 * (Number(response.headers.get('Retry-After')) || 0);
  return new Problem({ code: 'failed', detail: text('failed', status), ...stated, status, retryAfter });
}

/**
 * One attempt, with no time limit, for an answer that comes bit by bit: a stream, a download or long work.
 * @param {string} method
 * @param {string} path
 * @param {{body?: string | Blob, key?: string, signal?: AbortSignal, keepalive?: boolean}} [request]
 */
export async function open(method, path, { body, key = randomHex(16), signal, keepalive } = {}) {
  const headers = new Headers({ 'Accept-Language': document.documentElement.lang, [PAGE_KEYS]: pageKeys() });
  if (method !== 'GET') {
    headers.set('Content-Type', body instanceof Blob ? 'application/octet-stream' : 'application/json');
    headers.set('Idempotency-Key', key);
    headers.set('X-XSRF-TOKEN', csrfToken());
  }
  const response = await fetch(path, { method, headers, body, signal, keepalive }).catch(offline);
  keepPageKeys(response);
  if (!response.ok) {
    throw await problemIn(response);
  }
  return response;
}

/** @typedef {{method: string, path: string, body?: string, key: string}} Call */

/**
 * Sends a move by the socket if that is open. HTTP takes any other call, and has the last word on a sign-in.
 * @param {Call} call
 */
async function bySocket({ path, body = '{}', key }) {
  const game = path.match(/^\/api\/v1\/games\/(\d+)\/moves$/)?.[1];
  const answer = game ? await openSocket()?.ask({ ...JSON.parse(body), game, key }) : undefined;
  if (answer?.problem && answer.problem.status !== 401) {
    throw new Problem({ ...answer.problem, retryAfter: 1000 * (answer.retryAfter ?? 0) });
  }
  return answer?.game && new Response(JSON.stringify(answer.game));
}

/**
 * An answer that breaks off halfway is a lost answer too, so it is read whole within the time limit.
 * @param {Call} call
 */
async function once(call) {
  const slow = setTimeout(() => troubled(call, 'slow'), SLOW_MILLISECONDS);
  try {
    const response = await bySocket(call)
      ?? await open(call.method, call.path, { ...call, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
    await response.clone().arrayBuffer().catch(offline);
    return response;
  } finally {
    clearTimeout(slow);
  }
}

/**
 * @param {Call} call
 * @param {number[]} pauses
 * @param {number} deadline
 * @returns {Promise<Response>}
 */
function persist(call, [next, ...later], deadline) {
  return once(call).catch(async (error) => {
    const wait = error instanceof Problem && error.passing ? Math.max(next ?? Infinity, error.retryAfter) : Infinity;
    if (performance.now() + wait > deadline) {
      throw error;
    }
    troubled(call, error.trouble);
    await pause(wait);
    return persist(call, later, deadline);
  });
}

/**
 * A refusal settles a change. After any other failure it may have taken effect.
 * @param {string} wish
 * @param {unknown} error
 * @returns {never}
 */
function giveUp(wish, error) {
  if (!(error instanceof Problem && error.passing)) {
    unsettled.delete(wish);
    throw error;
  }
  error.inDoubt = !wish.startsWith('GET');
  if (error.trouble === 'lost') {
    awaitServer();
  }
  throw error;
}

/**
 * Every request of a page: it times out, is retried, and takes effect once however often it is sent.
 * @param {string} method
 * @param {string} path
 * @param {object} [content]
 */
export async function send(method, path, content) {
  const body = JSON.stringify(content);
  const wish = `${method} ${path} ${body}`;
  const call = { method, path, body, key: unsettled.get(wish) ?? randomHex(16) };
  unsettled.set(wish, call.key);
  const response = await persist(call, RETRY_MILLISECONDS, performance.now() + PATIENCE_MILLISECONDS)
    .catch((error) => giveUp(wish, error))
    .finally(() => untroubled(call));
  unsettled.delete(wish);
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

/** For when the page has learnt how things stand, so that the same change again is a new one. */
export function forgetUnsettled() {
  unsettled.clear();
}

/** A visitor who is no player yet becomes a guest. */
export async function enter() {
  /** @type {{name: string}} */
  const player = await post('/session/guest');
  find('#who').textContent = player.name;
}

/**
 * @template {import('./timeline.js').Game} G
 * @param {string} path
 * @param {object} body
 * @returns {Promise<G>}
 */
export async function startGame(path, body) {
  await enter();
  return post(path, body);
}
