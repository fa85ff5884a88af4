import { find } from './dom.js';
import { text } from './text.js';

const PROBE_MILLISECONDS = 2000;
const PROBE_TIMEOUT_MILLISECONDS = 8000;

const banner = find('#connection');
const changes = new EventTarget();
/**
 * What is failing now: a request that is being retried, a game that cannot be followed, or the server as a whole.
 * @type {Map<unknown, 'slow' | 'lost'>}
 */
const troubles = new Map();

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function show() {
  const state = ['lost', 'slow'].find((kind) => [...troubles.values()].some((one) => one === kind)) ?? 'online';
  const before = document.documentElement.dataset.connection;
  if (state !== before) {
    document.documentElement.dataset.connection = state;
    banner.textContent = state === 'online' ? '' : text(`connection.${state}`);
    changes.dispatchEvent(new Event(before === 'lost' ? 'back' : state));
  }
}

/**
 * @param {unknown} source
 * @param {'slow' | 'lost'} kind
 */
export function troubled(source, kind) {
  troubles.set(source, troubles.get(source) === 'lost' ? 'lost' : kind);
  show();
}

/** @param {unknown} source */
export function untroubled(source) {
  troubles.delete(source);
  show();
}

/**
 * @param {'lost' | 'back'} change
 * @param {() => void} listener
 */
export function onConnection(change, listener) {
  changes.addEventListener(change, listener);
}

function serverAnswers() {
  const answer = fetch('/health', { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT_MILLISECONDS) });
  return answer.then(({ ok }) => ok, () => false);
}

/** Shows the connection as lost until the server is well again. For when no request is left to find that out. */
export async function awaitServer() {
  if (troubles.has(awaitServer)) {
    return;
  }
  troubled(awaitServer, 'lost');
  do {
    await pause(PROBE_MILLISECONDS);
  } while (!(await serverAnswers()));
  untroubled(awaitServer);
}

show();
