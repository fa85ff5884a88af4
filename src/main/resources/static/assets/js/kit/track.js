import { colour, find, html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';

/**
 * `nose` is a part of a step by which a car is drawn ahead of its position.
 * @typedef {{position: number, roll?: number | null, moved: boolean, nose?: number}} Runner
 */

/** With more lanes than this they are drawn small, in several columns. */
const ROOMY_LANES = 16;

/**
 * @param {string} name
 * @param {number} lane
 */
function laneOf(name, lane) {
  return html`
    <div class="lane ${colour(lane)}">
      <bdi class="lane-name" title="${name}">${name}</bdi>
      <div class="road"><svg class="car" aria-hidden="true"><use href="#car"/></svg></div>
      <span class="unseen">${text('roll')}</span><span class="die" title="${text('roll')}"></span>
      <span class="unseen">${text('position')}</span>
      <span class="lane-position" title="${text('position')}">0</span>
    </div>`;
}

/** Lanes, each with its car, its latest roll and its position. */
export class Track {
  /**
   * @param {HTMLElement} element
   * @param {string[]} names
   */
  constructor(element, names) {
    /** The position at the flag. */
    this.length = 1;
    element.classList.toggle('crowded', names.length > ROOMY_LANES);
    render(element, names.map(laneOf));
    this.lanes = [...element.children];
  }

  /** @param {Runner[]} runners */
  draw(runners) {
    runners.forEach(({ position, roll, moved, nose = 0 }, index) => {
      const lane = this.lanes[index];
      lane.classList.toggle('moved', moved);
      find('.road', lane).style.setProperty('--share', `${(position + nose) / Math.max(1, this.length)}`);
      find('.die', lane).textContent = `${roll ?? ''}`;
      find('.lane-position', lane).textContent = `${position}`;
    });
  }
}
