import { colour, findAs, html, render } from '../lib/dom.js';

/**
 * A series is drawn in strokes, each a list of `[step, value]`.
 * @typedef {{name: string, colour: number, strokes: number[][][]}} Series
 */

const MAX_TICKS = 6;
/** Lines are set this far apart, in percent of the height, so that equal values do not hide each other. */
const SPREAD = 1.4;
const MAX_SPREAD_SERIES = 8;

/**
 * Round numbers within the range.
 * @param {number} from
 * @param {number} to
 */
function ticks(from, to) {
  const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => (to - from) / size <= MAX_TICKS) ?? 500;
  const first = Math.ceil(from / stride);
  return Array.from({ length: Math.floor(to / stride) - first + 1 }, (_, index) => (first + index) * stride);
}

/** Values over the steps of a game. What lies after the cursor is faint. */
export class Chart {
  #element;

  /**
   * @param {HTMLElement} element
   * @param {Series[]} series
   * @param {number} from
   * @param {number} to
   */
  constructor(element, series, from, to) {
    this.#element = element;
    this.series = series;
    this.from = from;
    this.to = Math.max(to, from + 1);
    this.top = series.flatMap((one) => one.strokes.flat()).reduce((top, [, value]) => Math.max(top, value), 1);
    const legend = series.map((one) => html`<li class="${colour(one.colour)}"><bdi>${one.name}</bdi></li>`);
    render(this.#element, html`<div class="chart lines">${this.#drawing()}</div><ul class="row legend">${legend}</ul>`);
  }

  /** @param {number} step */
  pointAt(step) {
    const cursor = findAs('.cursor', SVGElement, this.#element);
    cursor.setAttribute('x1', `${this.#x(step)}%`);
    cursor.setAttribute('x2', `${this.#x(step)}%`);
    findAs('#past rect', SVGElement, this.#element).setAttribute('width', `${this.#x(step) + 1}`);
  }

  #drawing() {
    const lines = this.series.flatMap((one, i) => one.strokes.map((stroke) => this.#line(stroke, one.colour, i)));
    return html`
      <svg aria-hidden="true">
        ${this.#levels()}
        ${ticks(this.from, this.to).map((step) => html`<text x="${this.#x(step)}%" y="100%" dy="20">${step}</text>`)}
        <line class="cursor" y2="100%"/>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <clipPath id="past"><rect x="-1" y="-10" height="120"/></clipPath>
          <g class="future">${lines}</g>
          <g clip-path="url(#past)">${lines}</g>
        </svg>
      </svg>`;
  }

  #levels() {
    return ticks(0, this.top).map((value) => html`
      <line class="axis" x2="100%" y1="${this.#y(value)}%" y2="${this.#y(value)}%"/>
      <text class="level" dx="-8" dy="4" y="${this.#y(value)}%">${value}</text>`);
  }

  /**
   * @param {number[][]} stroke
   * @param {number} hue
   * @param {number} index
   */
  #line(stroke, hue, index) {
    const count = this.series.length;
    const offset = count > MAX_SPREAD_SERIES ? 0 : (index - (count - 1) / 2) * SPREAD;
    const points = stroke.map(([step, value]) => `${this.#x(step).toFixed(2)},${(this.#y(value) + offset).toFixed(2)}`);
    return html`<polyline class="${colour(hue)}" points="${points.join(' ')}"/>`;
  }

  /** @param {number} step */
  #x(step) {
    return (100 * (step - this.from)) / (this.to - this.from);
  }

  /** @param {number} value */
  #y(value) {
    return 100 - (100 * value) / this.top;
  }
}
