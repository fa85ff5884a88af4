import { dismiss, report } from './actions.js';
import { forgetUnsettled, get, post, Problem } from './api.js';
import { pause, troubled, untroubled } from './connection.js';
import { link, linked } from './link.js';
import { follow } from './stream.js';
import { text } from './text.js';
import { isOver } from './timeline.js';

const RETRY_MILLISECONDS = 1500;
/** A finished game has no stream, and only a restore can still change it. */
const LOOK_BACK_MILLISECONDS = 30_000;
const WENT_BACK = 'went-back';

/**
 * What the reader's own command changes. In a match the version will not do: the others and the clock raise it too.
 * @param {import('./timeline.js').Game & {phase?: string, seat?: number, step?: number}} game
 */
function progress({ version, phase, seat, step, moves }) {
  return JSON.stringify(phase ? [phase, seat, step, moves] : version);
}

/**
 * A game that is shown anew whenever it moves, whether here, in another tab or in the shell. It catches up by itself
 * after any failure that passes, and the page says "live" only while it is up to date.
 * @template {import('./timeline.js').Timeline} T
 */
export class LiveGame {
  /** The least time between two loads, in milliseconds. */
  calm = 0;
  /** Whether the game may need this page even while nobody looks at it. */
  urgent = false;
  #loadedAt = 0;
  #version = 0;
  #receipt = '';
  /** @type {T | undefined} */
  #timeline;
  #over = false;
  #following = false;
  /** Whether a move got no answer, and the page says so. */
  #inDoubt = false;
  #loading = Promise.resolve();
  #stream = new AbortController();
  #lookingBack = 0;

  /**
   * @param {number} number
   * @param {(timeline: T) => void} show
   * @param {(problem: Problem) => void} [refused] is told if the server will no longer show the game
   */
  constructor(number, show, refused = report) {
    this.refused = refused;
    this.number = number;
    this.show = show;
    // A player has only so many sockets, and a browser six connections to a host, so a hidden tab stops watching.
    document.addEventListener('visibilitychange', () => (this.#wanted ? this.#follow() : this.#stream.abort()));
    this.#lookingBack = setInterval(() => this.#lookBack(), LOOK_BACK_MILLISECONDS);
  }

  /** Waits for the first showing, and fails only if the server refuses the game. */
  async open() {
    while (this.#version === 0 && !this.#over) {
      await this.reload().catch((error) => this.#outlast(error));
    }
    untroubled(this);
    if (history.state === WENT_BACK) {
      history.replaceState(null, '');
      report(new Problem({ code: WENT_BACK, detail: text(WENT_BACK) }));
    }
    this.#follow();
  }

  reload() {
    return this.#reach(Infinity);
  }

  close() {
    this.#over = true;
    this.show = () => {};
    clearInterval(this.#lookingBack);
    this.#stream.abort();
  }

  /**
   * Sends a command for the version that is on screen.
   * @param {string} path
   * @param {object} [body]
   */
  async move(path, body) {
    const expectedVersion = this.#version;
    await this.send(path, { ...body, expectedVersion }).catch(async (error) => {
      if (error instanceof Problem && error.code === 'game.stale') {
        await this.reload();
        throw new Problem({ code: error.code, detail: text('stale') });
      }
      // The answer may be lost while the stream has shown the turn. Then there is nothing to try again.
      if (!this.#inDoubt || this.#version === expectedVersion) {
        throw error;
      }
      this.#settle();
    });
  }

  #settle() {
    this.#inDoubt = false;
    dismiss();
    forgetUnsettled();
  }

  /**
   * Sends a command that holds at any version.
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body) {
    /** @type {import('./timeline.js').Game} */
    const game = await post(path, body).catch((error) => {
      this.#inDoubt = error.inDoubt;
      throw error;
    });
    await this.#reach(game.version);
  }

  /**
   * Loads take turns, so that a burst of events costs one.
   * @param {number} version
   */
  #reach(version) {
    const load = async () => (this.#version < version ? this.#load() : undefined);
    this.#loading = this.#loading.then(load, load);
    return this.#loading;
  }

  async #load() {
    /** @type {T} */
    const timeline = await get(linked(`/games/${this.number}/timeline?have=${this.#timeline?.mark ?? ''}`));
    timeline.frames.unshift(...this.#timeline?.frames.slice(0, timeline.kept) ?? []);
    timeline.forkable.unshift(...this.#timeline?.forkable.slice(0, timeline.kept) ?? []);
    if (this.#inDoubt && this.#timeline && progress(timeline.game) !== progress(this.#timeline.game)) {
      this.#settle();
    }
    this.#timeline = timeline;
    this.#checkHistory(timeline.game);
    this.#loadedAt = performance.now();
    this.#version = timeline.game.version;
    this.#over ||= isOver(timeline.game);
    this.show(timeline);
  }

  /** @param {import('./timeline.js').Game} game */
  #checkHistory({ version, receipt }) {
    if (version < this.#version || (version === this.#version && receipt !== this.#receipt)) {
      this.#startAgain();
    }
    this.#receipt = receipt;
  }

  /** Every part of a page builds on what it has shown, so a game that went back gets a fresh one. */
  #startAgain() {
    this.close();
    history.replaceState(WENT_BACK, '');
    location.reload();
  }

  async #lookBack() {
    if (this.#over && !document.hidden) {
      await get(linked(`/api/v1/games/${this.number}`)).then(
        (game) => this.#checkHistory(game),
        (error) => error.code === 'game.unknown' && this.#startAgain());
    }
  }

  get #wanted() {
    return this.#version > 0 && !this.#over && (this.urgent || !document.hidden);
  }

  async #follow() {
    if (this.#following) {
      return;
    }
    this.#following = true;
    try {
      await this.#keepUp();
    } catch (error) {
      error instanceof Problem ? this.refused(error) : report(error);
    } finally {
      this.#following = false;
      untroubled(this);
    }
  }

  /** After a break the game is loaded whatever its version, since a restore may have taken it back. */
  async #keepUp() {
    for (let first = true; this.#wanted; first = false) {
      await this.#watch(first ? 0 : Infinity).catch((error) => this.#outlast(error));
    }
  }

  /** @param {number} version */
  async #watch(version) {
    await this.#reach(version);
    if (!this.#wanted) {
      return;
    }
    this.#stream = new AbortController();
    const from = { game: this.number, after: this.#version, link };
    if (await follow(from, this.#stream, (latest) => this.#hear(latest)).finally(() => this.#setLive(false))) {
      this.#startAgain();
    }
    await this.#loading;
    await pause(this.#wanted ? RETRY_MILLISECONDS / 3 : 0);
  }

  /** @param {number} version */
  #hear(version) {
    untroubled(this);
    this.#setLive(true);
    const wait = version > this.#version ? this.#loadedAt + this.calm - performance.now() : 0;
    pause(wait).then(() => this.#reach(version)).catch(() => this.#stream.abort());
  }

  /** @param {boolean} live */
  #setLive(live) {
    document.documentElement.toggleAttribute('data-live', live);
  }

  /** @param {unknown} error */
  async #outlast(error) {
    if (!(error instanceof Problem && error.passing)) {
      throw error;
    }
    if (this.#wanted || this.#version === 0) {
      troubled(this, error.trouble);
      await pause(Math.max(RETRY_MILLISECONDS, error.retryAfter));
    }
  }
}
