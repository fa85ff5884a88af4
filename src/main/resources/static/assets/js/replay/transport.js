import { field, find } from '../lib/dom.js';
import { text } from '../lib/text.js';

/**
 * Draws the frame with the given index, and returns its caption.
 * @typedef {(index: number) => string} Stage
 */

const STEP_MILLISECONDS = 700;
const FASTEST_MILLISECONDS = 40;
const WHOLE_GAME_MILLISECONDS = 30_000;

/** Play, pause, step and the slider. */
export class Transport {
  #slider = field('#slider');
  #index = 0;
  #last = 0;
  /** @type {number | undefined} */
  #timer;
  /** @type {Stage} */
  #stage = () => '';

  constructor() {
    this.#pause();
    find('#play').addEventListener('click', () => (this.#timer === undefined ? this.#play() : this.#pause()));
    find('#previous').addEventListener('click', () => this.#seek(this.#index - 1));
    find('#next').addEventListener('click', () => this.#seek(this.#index + 1));
    this.#slider.addEventListener('input', () => this.#seek(this.#slider.valueAsNumber));
  }

  get index() {
    return this.#index;
  }

  /**
   * A reader at the latest frame follows the game. One who is looking back stays.
   * @param {number} frames
   * @param {Stage} stage
   */
  load(frames, stage) {
    const following = this.#index === this.#last;
    this.#last = frames - 1;
    this.#stage = stage;
    this.#slider.max = `${this.#last}`;
    this.#show(following ? this.#last : this.#index);
  }

  toEnd() {
    this.#seek(this.#last);
  }

  #play() {
    const pace = Math.max(FASTEST_MILLISECONDS, Math.min(STEP_MILLISECONDS, WHOLE_GAME_MILLISECONDS / this.#last));
    this.#show(this.#index === this.#last ? 0 : this.#index);
    this.#timer = setInterval(() => this.#tick(), pace);
    find('#play').textContent = text('replay.pause');
  }

  #tick() {
    this.#show(this.#index + 1);
    if (this.#index === this.#last) {
      this.#pause();
    }
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    find('#play').textContent = text('replay.play');
  }

  /** @param {number} index */
  #seek(index) {
    this.#pause();
    this.#show(index);
  }

  /** @param {number} index */
  #show(index) {
    this.#index = Math.max(0, Math.min(index, this.#last));
    const position = this.#stage(this.#index);
    this.#slider.value = `${this.#index}`;
    this.#slider.ariaValueText = position;
    find('#position').textContent = position;
  }
}
