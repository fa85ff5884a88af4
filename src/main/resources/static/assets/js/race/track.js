import { colour, find, html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { Car } from './car.js';

/**
 * @param {Car} car
 * @param {number} lane
 */
function laneOf(car, lane) {
  return html`
    <div class="lane ${colour(lane)}">
      <bdi class="lane-name">${car.name}</bdi>
      <div class="road"><svg class="car" aria-hidden="true"><use href="#car"/></svg></div>
      <span class="unseen">${text('roll')}</span><span class="die" title="${text('roll')}"></span>
      <span class="unseen">${text('race.position')}</span>
      <span class="lane-position" title="${text('race.position')}">0</span>
    </div>`;
}

/** The lanes, each with its car, its latest roll and its position. */
export class Track {
  #element = find('#track');

  /** @param {string[]} names */
  constructor(names) {
    this.cars = names.map((name) => new Car(name));
    /** The position at the flag. */
    this.length = 1;
    render(this.#element, this.cars.map(laneOf));
  }

  /** @param {{positions: number[], rolls?: number[]}} round */
  drive({ positions, rolls = [] }) {
    this.cars.forEach((car, lane) => car.driveTo(positions[lane], rolls[lane]));
  }

  draw() {
    this.cars.forEach((car, index) => {
      const lane = this.#element.children[index];
      lane.classList.toggle('moved', car.moved);
      find('.road', lane).style.setProperty('--share', `${car.position / Math.max(1, this.length)}`);
      find('.die', lane).textContent = `${car.roll ?? ''}`;
      find('.lane-position', lane).textContent = `${car.position}`;
    });
  }
}

/**
 * An empty list hides the winners.
 * @param {string[]} names
 */
export function showWinners(names) {
  find('#racing-winners').textContent = names.join(', ');
  find('#finish').hidden = names.length === 0;
}
