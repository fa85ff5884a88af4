import { prefersStillness } from '../lib/dom.js';

const LONGEST_SHOW_MILLISECONDS = 25_000;

/** Shows new frames one after another, so that a match which the server ran in one go is watched as it unfolds. */
export class Pacer {
  /** @type {number | undefined} */
  #index;
  #last = 0;
  #timer = 0;

  /**
   * @param {number} pace the milliseconds for which a frame stays
   * @param {(index: number, caughtUp: boolean) => void} show
   */
  constructor(pace, show) {
    this.pace = pace;
    this.show = show;
  }

  /**
   * A reader who has just come sees how things stand, and one more frame is shown at once.
   * @param {number} last the index of the latest frame
   */
  reach(last) {
    this.#last = last;
    if (this.#timer) {
      return;
    }
    if (this.#index === undefined || last <= this.#index + 1 || prefersStillness()) {
      this.#settle();
    } else {
      this.#playFrom(this.#index);
    }
  }

  replay() {
    this.#playFrom(0);
  }

  #settle() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#index = this.#last;
    this.show(this.#last, true);
  }

  /**
   * The last frame has its full time too, before the result is told.
   * @param {number} first
   */
  #playFrom(first) {
    let index = first;
    const step = () => (index > this.#last ? this.#settle() : this.show(index++, false));
    clearInterval(this.#timer);
    this.#timer = setInterval(step, Math.min(this.pace, LONGEST_SHOW_MILLISECONDS / (this.#last - first)));
    step();
  }
}
