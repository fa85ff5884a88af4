import { report } from './actions.js';
import { get, post, Problem } from './api.js';
import { text } from './text.js';
import { isOver } from './timeline.js';

const RETRY_MILLISECONDS = 3000;

/**
 * A game that is shown anew whenever it moves, whether here, in another tab or in the shell.
 * @template {import('./timeline.js').Timeline<import('./timeline.js').Game, import('./timeline.js').Frame>} T
 */
export class LiveGame {
  #version = 0;
  #over = false;
  #loading = Promise.resolve();
  /** @type {EventSource | undefined} */
  #stream;

  /**
   * @param {number} number
   * @param {(timeline: T) => void} show
   */
  constructor(number, show) {
    this.number = number;
    this.show = show;
    // A browser has only six connections to a host, so a hidden tab gives its stream up.
    document.addEventListener('visibilitychange', () => this.#listen());
  }

  async open() {
    await this.#reach(Infinity);
    this.#listen();
  }

  close() {
    this.#over = true;
    this.show = () => {};
    this.#listen();
  }

  /**
   * Sends a command for the version that is on screen.
   * @param {string} path
   * @param {object} [body]
   */
  async move(path, body) {
    try {
      /** @type {import('./timeline.js').Game} */
      const game = await post(path, { ...body, expectedVersion: this.#version });
      await this.#reach(game.version);
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'game.stale')) {
        throw error;
      }
      await this.#reach(Infinity);
      throw new Problem({ code: error.code, detail: text('stale') });
    }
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
    const timeline = await get(`/games/${this.number}/timeline`);
    this.#version = timeline.game.version;
    this.#over ||= isOver(timeline.game);
    this.show(timeline);
  }

  #listen() {
    this.#stream?.close();
    if (this.#over || document.hidden || this.#version === 0) {
      return;
    }
    const stream = new EventSource(`/api/v1/games/${this.number}/stream?after=${this.#version}`);
    stream.addEventListener('message', (event) => this.#reach(Number(event.lastEventId)).catch(report));
    stream.addEventListener('end', () => stream.close());
    stream.addEventListener('error', () => this.#recover(stream));
    this.#stream = stream;
  }

  /**
   * A stream mends a lost connection itself, but gives up at an error status.
   * @param {EventSource} stream
   */
  #recover(stream) {
    if (stream.readyState === EventSource.CLOSED) {
      setTimeout(() => this.open().catch((error) => this.#retry(stream, error)), RETRY_MILLISECONDS);
    }
  }

  /**
   * @param {EventSource} stream
   * @param {unknown} error
   */
  #retry(stream, error) {
    report(error);
    if (error instanceof Problem && !/^(auth|game)\./.test(error.code)) {
      this.#recover(stream);
    }
  }
}
