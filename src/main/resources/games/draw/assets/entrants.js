// The list, a page at a time, and the search for a name in it.
import { onClick, report } from '/assets/js/lib/actions.js';
import { get } from '/assets/js/lib/api.js';
import { append, field, find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { entrantsWith, route } from './live-draw.js';
import { standingOf } from './result.js';
import { alikeNote, badge, entrantLine, label, marksOf } from './words.js';

/** @import { Draw, Entrant } from './live-draw.js' */

const PAGE = 300;
const LARGEST_PAGE = 5000;
const TYPING_MILLISECONDS = 250;

const list = find('#entrants');

/**
 * An organiser removes an entrant while the draw is open, and afterwards can only forget the name.
 * @param {Draw} draw
 * @param {Entrant} entrant
 */
function actionOn({ organiser, phase }, entrant) {
  const action = phase === 'open' ? 'remove' : 'forget';
  return organiser && (action === 'remove' || entrant.name !== null) ? html`<button class="small quiet backstage"
    type="button" name="${action}" value="${entrant.number}"
    aria-label="${text(`draw.${action}-whom`, label(entrant))}">${text(`draw.${action}`)}</button>` : '';
}

export class EntrantList {
  /** @type {Map<number, string>} */
  #marks = new Map();
  /** @type {string | null} */
  #next = null;
  #shownFor = '';
  #turn = 0;
  #typing = 0;

  /** @param {() => Draw} current */
  constructor(current) {
    this.current = current;
    field('#search').addEventListener('input', () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#load(PAGE).catch(report), TYPING_MILLISECONDS);
    });
    onClick('#more', () => this.#next && this.#load(PAGE, this.#next));
  }

  /** Loads as much as was on screen, if the draw has changed. */
  async refresh() {
    const { version, code, forgotten, organiser, phase } = this.current();
    const state = [version, code, forgotten].join();
    if (state !== this.#shownFor) {
      const alike = organiser && phase === 'open' ? (await get(route('/alike'))).items : [];
      this.#marks = marksOf(alike);
      render(find('#alike'), alikeNote(alike, label));
      await this.#load(Math.min(LARGEST_PAGE, Math.max(PAGE, list.childElementCount)));
      this.#shownFor = state;
    }
  }

  /**
   * @param {number} limit
   * @param {string} [cursor]
   */
  async #load(limit, cursor) {
    const [turn, name] = [++this.#turn, field('#search').value.trim()];
    const { items, next } = await entrantsWith({ limit: `${limit}`, ...name && { name }, ...cursor && { cursor } });
    if (turn === this.#turn) {
      (cursor ? append : render)(list, items.map((entrant) => this.#line(entrant, name !== '')));
      this.#next = next;
      find('#more').hidden = next === null;
      const key = name ? `draw.found${next ? '-more' : ''}` : 'draw.nobody';
      find('#found').textContent = name || list.childElementCount === 0 ? text(key, list.childElementCount) : '';
    }
  }

  /**
   * @param {Entrant} entrant
   * @param {boolean} sought then it is also said if they were not drawn
   */
  #line(entrant, sought) {
    const draw = this.current();
    const { words, state } = standingOf(draw, entrant.number);
    const standing = draw.phase === 'drawn' && (state || sought) ? badge(words, state) : '';
    return entrantLine(entrant, html`${badge(this.#marks.get(entrant.number), 'unverifiable')}${standing}
      ${actionOn(draw, entrant)}`);
  }
}
