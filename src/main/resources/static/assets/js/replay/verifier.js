import { get, Problem } from '../lib/api.js';
import { onConnection } from '../lib/connection.js';
import { html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { showVerdict } from '../lib/verdict.js';

const FRESH_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = 3000;

/** Keeps a verdict true. It is taken down with the connection, and asked for again whenever it may be stale. */
export class Verifier {
  /** Checks take turns, so that the latest verdict is the one left on screen. */
  #checking = Promise.resolve();
  #queued = false;
  #timer = 0;
  #shown = '';

  /**
   * @param {string} path
   * @param {HTMLElement} box
   */
  constructor(path, box) {
    this.path = path;
    this.box = box;
    onConnection('lost', () => this.#withdraw(text('verdict.again')));
    onConnection('back', () => this.check());
    document.addEventListener('visibilitychange', () => document.hidden || this.check());
  }

  check() {
    if (!this.#queued) {
      this.#queued = true;
      this.#checking = this.#checking.then(() => this.#ask());
    }
  }

  async #ask() {
    this.#queued = false;
    clearTimeout(this.#timer);
    const next = await get(this.path).then((report) => this.#show(report), (error) => this.#fail(error));
    this.#timer = setTimeout(() => document.hidden || this.check(), next);
  }

  /** @param {import('../lib/verdict.js').Report} report */
  #show(report) {
    // A screen reader would read out the same verdict each time that it is drawn.
    if (JSON.stringify(report) !== this.#shown) {
      this.#shown = JSON.stringify(report);
      showVerdict(this.box, report, text('replay.verified', report.events));
    }
    return FRESH_MILLISECONDS;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof Problem)) {
      throw error;
    }
    this.#withdraw(error.passing ? text('verdict.again') : error.message);
    return error.passing ? RETRY_MILLISECONDS : FRESH_MILLISECONDS;
  }

  /** @param {string} reason */
  #withdraw(reason) {
    this.#shown = '';
    this.box.dataset.state = 'unchecked';
    render(this.box, html`<strong>${text('verdict.unchecked')}</strong>${reason}`);
  }
}
