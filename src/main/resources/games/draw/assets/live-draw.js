// The page's draw on the server.
import { report } from '/assets/js/lib/actions.js';
import { get, Problem, send } from '/assets/js/lib/api.js';
import { pause, troubled, untroubled } from '/assets/js/lib/connection.js';
import { find } from '/assets/js/lib/dom.js';
import { follow } from '/assets/js/lib/stream.js';
import { tab } from './kept.js';

const RETRY_MILLISECONDS = 1500;
const CALM_MILLISECONDS = { least: 1000, each: 25 };
const LARGEST_CROWD = 400;
/** A watch ends with the result, so a pass has to be asked for. */
const POLL_MILLISECONDS = 15_000;

/** @typedef {import('./words.js').Named} Named */
/** @typedef {Named & {tickets: number, entry: string}} Entrant */

/**
 * @typedef {object} Draw
 * @property {number} version
 * @property {string} id
 * @property {'open' | 'sealed' | 'drawn' | 'cancelled'} phase
 * @property {string} title
 * @property {string[]} prizes
 * @property {number} alternates
 * @property {string} rule
 * @property {import('./proof/source.js').Numbers | null} numbers
 * @property {boolean} byLink
 * @property {string | null} closesAt
 * @property {string | null} drawAt
 * @property {string | null} source
 * @property {string | null} code
 * @property {string | null} value
 * @property {number} entrants
 * @property {number} tickets
 * @property {number} forgotten
 * @property {{prize: string, number: number | null, name: string | null}[]} winners as they stand after the passes
 * @property {Named[]} picked
 * @property {(Named & {prize: string, reason: string, alternate: number | null})[]} passes
 * @property {string} now
 * @property {string | null} url
 * @property {string | null} organiserUrl
 * @property {boolean} organiser
 * @property {string | null} announcement
 */

const { game, link: given, private: isPrivate } = find('main').dataset;

if (isPrivate === 'true') {
  tab.keep({ privateLink: given });
}

function linkHeld() {
  return tab.kept.privateLink ?? given;
}

/**
 * The address of one of the draw's routes.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function route(path, query = {}) {
  const link = linkHeld();
  return `/api/v1/draws/${game}${path}?${new URLSearchParams({ ...query, ...link && { link } })}`;
}

/**
 * @param {Record<string, string>} query
 * @returns {Promise<{items: Entrant[], next: string | null}>}
 */
export function entrantsWith(query) {
  return get(route('/entrants', query));
}

/**
 * A private link may have been replaced. The address bar holds the members' link, which still works.
 * @param {unknown} error
 */
function refused(error) {
  if (error instanceof Problem && error.code === 'link.unknown' && tab.kept.privateLink) {
    tab.keep({ privateLink: undefined });
    location.reload();
  }
  report(error);
}

/**
 * The least time between two loads. While a crowd enters, each of its phones hears of every entry.
 * @param {Draw} draw
 */
function calmOf({ phase, byLink, organiser, entrants }) {
  const crowd = organiser || !byLink ? 0 : Math.min(entrants, LARGEST_CROWD);
  return phase === 'open' ? CALM_MILLISECONDS.least + crowd * CALM_MILLISECONDS.each : 0;
}

/** A draw that is shown anew whenever it changes. It catches up by itself after any failure that passes. */
export class LiveDraw {
  /** @type {Draw | undefined} */
  #draw;
  #loadedAt = 0;
  #loading = Promise.resolve();
  #waiting = new AbortController();

  /** @param {(draw: Draw, before: Draw | undefined) => Promise<void>} show */
  constructor(show) {
    this.show = show;
    // A visitor has only so many sockets, so a hidden tab stops watching.
    document.addEventListener('visibilitychange', () => this.#waiting.abort());
  }

  /** Nothing that could ask for it is on screen before the first load. */
  get draw() {
    return /** @type {Draw} */ (this.#draw);
  }

  /** After a break the draw is loaded whatever its version, since a restore may have taken it back. */
  async keepUp() {
    for (let going = true; going;) {
      going = await this.#watch().then(() => true, (error) => this.#outlast(error));
    }
  }

  reload() {
    return this.#reach(Infinity);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async change(method, path, body) {
    await send(method, route(path), body);
    await this.reload();
  }

  /**
   * Loads take turns, so that a burst of events costs one.
   * @param {number} version
   */
  #reach(version) {
    const load = async () => ((this.#draw?.version ?? 0) < version ? this.#load() : undefined);
    this.#loading = this.#loading.then(load, load);
    return this.#loading;
  }

  async #load() {
    const before = this.#draw;
    this.#draw = await get(route(''));
    this.#loadedAt = performance.now();
    await this.show(this.draw, before);
  }

  async #watch() {
    const waiting = this.#waiting = new AbortController();
    await this.reload();
    if (document.hidden || !['open', 'sealed'].includes(this.draw.phase)) {
      untroubled(this);
      return this.#rest(waiting.signal);
    }
    await follow({ game: Number(game), after: this.draw.version, link: linkHeld() }, waiting, (at) => this.#hear(at))
      .finally(() => document.documentElement.removeAttribute('data-live'));
    return pause(RETRY_MILLISECONDS / 3);
  }

  /** @param {AbortSignal} woken */
  #rest(woken) {
    return new Promise((resume) => {
      woken.addEventListener('abort', resume);
      if (!document.hidden) {
        setTimeout(resume, woken.aborted ? 0 : POLL_MILLISECONDS);
      }
    });
  }

  /** @param {number} version */
  #hear(version) {
    untroubled(this);
    document.documentElement.setAttribute('data-live', '');
    pause(this.#loadedAt + calmOf(this.draw) - performance.now())
      .then(() => this.#reach(version)).catch(() => this.#waiting.abort());
  }

  /**
   * @param {unknown} error
   * @returns {Promise<boolean>} whether it is worth going on
   */
  async #outlast(error) {
    if (!(error instanceof Problem && error.passing)) {
      untroubled(this);
      refused(error);
      return false;
    }
    if (!document.hidden) {
      troubled(this, error.trouble);
    }
    await pause(Math.max(RETRY_MILLISECONDS, error.retryAfter));
    return true;
  }
}
