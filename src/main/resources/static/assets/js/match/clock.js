import { text } from '../lib/text.js';

const TICK_MILLISECONDS = 250;
const URGENT_SECONDS = 10;
const DAY_SECONDS = 86_400;

/** @param {number} seconds */
function inFigures(seconds) {
  const time = new Date(1000 * seconds).toISOString().slice(11, 19).replace(/^00:/, '').replace(/^0/, '');
  return seconds < DAY_SECONDS ? time : text('match.days', Math.floor(seconds / DAY_SECONDS), time);
}

let banking = 0;

/**
 * Shows in each seat the time that it has left for all its moves.
 * @param {import('../lib/timeline.js').Match} match
 */
export function showBanks({ seats, phase }) {
  const since = Date.now();
  const show = () => document.querySelectorAll('#seats .bank').forEach((bank, index) => {
    const { bankMillis, awaited, out } = seats[index];
    const left = Math.max(0, (bankMillis ?? 0) - (awaited ? Date.now() - since : 0));
    bank.textContent = bankMillis === null || out ? '' : inFigures(Math.ceil(left / 1000));
  });
  clearInterval(banking);
  show();
  if (phase === 'playing' && seats.some(({ bankMillis }) => bankMillis !== null)) {
    banking = setInterval(show, TICK_MILLISECONDS);
  }
}

/** Counts down to a deadline by the server's clock, since a phone's may be wrong. */
export class Clock {
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {string | null} deadline
   * @param {string} now the server's time
   */
  countTo(deadline, now) {
    clearInterval(this.#timer);
    this.element.hidden = deadline === null;
    if (deadline !== null) {
      const due = Date.now() + Date.parse(deadline) - Date.parse(now);
      this.#tick(due);
      this.#timer = setInterval(() => this.#tick(due), TICK_MILLISECONDS);
    }
  }

  /** @param {number} deadline */
  #tick(deadline) {
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    if (this.element.textContent !== inFigures(seconds)) {
      this.element.textContent = inFigures(seconds);
    }
    this.element.classList.toggle('urgent', seconds <= URGENT_SECONDS);
  }
}
