// The page's one WebSocket. It is open only while something listens, since a player has only so many.
import { pause } from './connection.js';
import { pageKeys } from './page-keys.js';

const OPEN_MILLISECONDS = 4000;
const ANSWER_MILLISECONDS = 10_000;
/** The server sends a heartbeat more often than this. */
const SILENCE_MILLISECONDS = 25_000;
const REOPEN_MILLISECONDS = 5000;

/**
 * @typedef {object} Message
 * @property {number} [id]
 * @property {{version: number}} [game]
 * @property {{code: string, detail: string, status: number}} [problem]
 * @property {number} [retryAfter]
 * @property {number} [watch]
 * @property {{version: number}[]} [events]
 * @property {boolean} [end]
 * @property {boolean} [reset]
 * @property {number} [turn]
 */

/** @typedef {(message: Message | null) => void} Listener is given null when the socket has closed */

/** @type {Socket | undefined} */
let current;

class Socket {
  /** A socket stays signed in as it was opened, so a new sign-in needs a new one. */
  keys = pageKeys();
  /** A page cannot give a socket a header, so its keys go as subprotocols. */
  #wire = new WebSocket(`${location.origin.replace('http', 'ws')}/api/v1/socket`,
    [...new Set(['rollbook', ...this.keys.split(',')])]);
  /**
   * The matches that it has heard a turn of, for a listener that comes later.
   * @type {Set<number>}
   */
  turns = new Set();
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #lastId = 0;
  #watchdog = 0;
  #opened = new Promise((resolve) => this.#wire.addEventListener('open', resolve));

  constructor() {
    this.#closeUnlessHeard(OPEN_MILLISECONDS);
    this.#wire.onopen = () => this.#closeUnlessHeard(SILENCE_MILLISECONDS);
    this.#wire.onclose = () => this.close();
    this.#wire.onmessage = ({ data }) => {
      this.#closeUnlessHeard(SILENCE_MILLISECONDS);
      this.#tell(JSON.parse(data));
    };
  }

  get isOpen() {
    return this.#wire.readyState === WebSocket.OPEN;
  }

  /**
   * @param {Listener} listener
   * @returns {() => void} stops listening
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener) && this.#listeners.size === 0 && this.close();
  }

  /**
   * @param {object} request
   * @returns {Promise<Message | null>} the answer, or null if none came
   */
  ask(request) {
    const id = ++this.#lastId;
    this.#opened.then(() => this.#wire.send(JSON.stringify({ ...request, id })));
    return new Promise((resolve) => {
      const late = setTimeout(() => this.close(), ANSWER_MILLISECONDS);
      const stop = this.listen((message) => {
        if (!message || message.id === id) {
          clearTimeout(late);
          stop();
          resolve(message);
        }
      });
    });
  }

  /** It does not wait for the server's word, which a broken connection never brings. */
  close() {
    if (current === this) {
      current = undefined;
      clearTimeout(this.#watchdog);
      this.#wire.close();
      this.#tell(null);
    }
  }

  /** @param {Message | null} message */
  #tell(message) {
    message?.turn && this.turns.add(message.turn);
    [...this.#listeners].forEach((listener) => listener(message));
  }

  /** @param {number} milliseconds */
  #closeUnlessHeard(milliseconds) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.close(), milliseconds);
  }
}

function standing() {
  if (current?.keys !== pageKeys()) {
    current?.close();
  }
  return current;
}

function connect() {
  current = standing() ?? new Socket();
  return current;
}

/** The socket, if a message can go by it at once. */
export function openSocket() {
  const socket = standing();
  return socket?.isOpen ? socket : undefined;
}

/**
 * Passes a game's messages on until the last one, which it gives.
 * @param {Socket} socket
 * @param {number} game
 * @param {AbortSignal} signal
 * @param {(version: number) => void} announce
 * @returns {Promise<Message | null>}
 */
function hear(socket, game, signal, announce) {
  return new Promise((resolve) => {
    const stop = socket.listen((message) => {
      const own = message?.watch === game;
      own && announce(message.events?.at(-1)?.version ?? 0);
      if (!message || (own && (message.end || !message.events))) {
        signal.removeEventListener('abort', unwatch);
        stop();
        resolve(message);
      }
    });
    const unwatch = () => (socket.ask({ unwatch: game }), stop(), resolve(null));
    signal.addEventListener('abort', unwatch);
  });
}

/**
 * Follows a game until it ends, the socket closes or the signal is aborted.
 * @param {{watch: number, after: number, link?: string}} request
 * @param {AbortSignal} signal
 * @param {(version: number) => void} announce is given the latest version that was heard of, or 0
 * @returns {Promise<'ended' | 'reset' | 'unavailable'>}
 */
export async function watch(request, signal, announce) {
  const socket = connect();
  const control = new AbortController();
  signal.addEventListener('abort', () => control.abort());
  const last = hear(socket, request.watch, control.signal, announce);
  const answer = await socket.ask(request);
  if (!answer || answer.problem) {
    control.abort();
    return signal.aborted ? 'ended' : 'unavailable';
  }
  announce(0);
  return (await last)?.reset ? 'reset' : 'ended';
}

/**
 * Tells of each match that waits for the reader, now and from then on. One may be told of twice, or after its move.
 * @param {(game: number) => void} listener
 */
export async function onTurn(listener) {
  for (;;) {
    const socket = connect();
    socket.turns.forEach((game) => listener(game));
    await new Promise((closed) => {
      socket.listen((message) => (message ? message.turn && listener(message.turn) : closed(null)));
    });
    await pause(REOPEN_MILLISECONDS);
  }
}
