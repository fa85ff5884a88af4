import { find } from './dom.js';
import { showLog } from './log.js';
import * as plain from './plain-view.js';
import { text } from './text.js';
import { last, ownMoves } from './timeline.js';

/** @import { Frame, Game, Timeline } from './timeline.js' */

/**
 * What each function of a game's `view.js` is given.
 * @template {Game} [G=Game]
 * @template {Frame} [F=Frame]
 * @typedef {object} Scene
 * @property {HTMLElement} stage for the picture
 * @property {HTMLElement} controls for the moves
 * @property {HTMLElement} extras for cards below them
 * @property {G} game as it stands now
 * @property {F[]} frames
 * @property {F} frame the one to draw
 * @property {number} index its place in `frames`
 * @property {(move: string, given?: object) => Promise<void>} play
 */

/**
 * What a game's `view.js` may export.
 * @typedef {object} View
 * @property {(scene: Scene) => void} [setUp] called once, first
 * @property {(scene: Scene) => void} [update] called whenever the game has moved
 * @property {(scene: Scene) => string | void} [draw] draws a frame, and may return its caption
 * @property {(scene: Scene) => void} [offer] fills the controls, while the reader has a move of the game's own
 * @property {(scene: Scene) => void} [wait] does so while the reader waits for other seats. Without it they are empty
 * @property {boolean} [hasLog] false if the picture says it all
 * @property {number} [pace] the milliseconds for which a match shows each frame
 */

/**
 * A game can be played plainly even if its script does not load.
 * @returns {Promise<View>}
 */
async function loadView() {
  const address = document.body.dataset.view;
  return address ? import(address).catch((error) => (reportError(error), {})) : {};
}

/** The stage, the moves and the log of any game, on any page. */
export class Board {
  #parts = { stage: find('#stage'), controls: find('#controls'), extras: find('#extras') };
  #isSetUp = false;
  /** @type {Pick<Timeline, 'game' | 'frames'> | undefined} */
  #timeline;

  /** @param {Scene['play']} play */
  static async open(play) {
    return new Board(await loadView(), play);
  }

  /**
   * @param {View} view
   * @param {Scene['play']} play
   */
  constructor(view, play) {
    this.view = view;
    this.play = play;
    find('#log-card').hidden = view.hasLog === false;
  }

  /** @param {Pick<Timeline, 'game' | 'frames'>} timeline */
  load(timeline) {
    this.#timeline = timeline;
    if (!this.#isSetUp && timeline.game.state !== null) {
      this.#isSetUp = true;
      this.#call('setUp');
    }
    this.#call('update');
  }

  /**
   * @param {number} index
   * @returns {string} the frame's caption
   */
  draw(index) {
    const { frames, frame } = this.#scene(index);
    const lines = frames.slice(0, index + 1).flatMap((one) => one.lines ?? []);
    if (frame.lines && this.view.hasLog !== false) {
      showLog(find('#log'), lines.map((line) => ({ text: line })));
    }
    return this.#call('draw', index) || text('step', frame.step, last(frames).step);
  }

  /** Shows the moves that are open to the reader, if any. */
  offer() {
    const { game } = this.#scene();
    if (game.moves.length > 0) {
      this.#call(ownMoves(game).length > 0 ? 'offer' : 'wait');
    } else {
      this.#parts.controls.replaceChildren();
    }
  }

  /**
   * A view that fails gives way to the plain one.
   * @param {'setUp' | 'update' | 'draw' | 'offer' | 'wait'} name
   * @param {number} [index]
   */
  #call(name, index) {
    const fallback = /** @type {View} */ (plain)[name];
    try {
      return ((this.#isSetUp && this.view[name]) || fallback)?.(this.#scene(index));
    } catch (error) {
      reportError(error);
      this.view = {};
      find('#log-card').hidden = false;
      return fallback?.(this.#scene(index));
    }
  }

  /**
   * @param {number} [at] the latest frame if left out
   * @returns {Scene}
   */
  #scene(at) {
    if (!this.#timeline) {
      throw new Error('No game is loaded');
    }
    const { game, frames } = this.#timeline;
    const index = at ?? frames.length - 1;
    return { ...this.#parts, game, frames, frame: frames[index], index, play: this.play };
  }
}
