import { newSecret, pledgeOf } from '../check/hashes.js';
import { text } from '../lib/text.js';

/** @import { Match } from '../lib/timeline.js' */

/**
 * @typedef {object} Kept
 * @property {string} [secret]
 * @property {string} [pledge]
 * @property {boolean} [joined] whether the server has taken this pledge
 * @property {string} [closingReceipt] as it was seen before the secret was revealed
 * @property {(string | null)[]} [pledges] those of that closed list
 * @property {boolean} [revealed] whether the server has said that the secret is in
 * @property {string[]} [receipts] later ones, and signed ones
 * @property {string[]} [keys]
 */

/**
 * For a browser that refuses to store anything.
 * @type {Map<string, Kept>}
 */
const unsaved = new Map();

/** What a browser keeps of one player's part in one match. It is read anew each time, as tabs share it. */
export class Keepsake {
  #key;

  /**
   * @param {string} match its UUID
   * @param {string} player
   */
  constructor(match, player) {
    this.#key = `rollbook.match.${match}.${player}`;
  }

  /** @returns {Kept} */
  get kept() {
    try {
      return unsaved.get(this.#key) ?? JSON.parse(localStorage.getItem(this.#key) ?? '{}');
    } catch {
      return {};
    }
  }

  /** @param {Kept} more */
  keep(more) {
    const all = { ...this.kept, ...more };
    try {
      localStorage.setItem(this.#key, JSON.stringify(all));
      unsaved.delete(this.#key);
    } catch {
      unsaved.set(this.#key, all);
    }
  }

  /** @param {string} receipt */
  keepReceipt(receipt) {
    this.keep({ receipts: [...new Set([...(this.kept.receipts ?? []), receipt])] });
  }

  /** The secret is kept before its pledge is sent, so that no lost answer can part them. */
  pledge() {
    if (!this.kept.secret) {
      const secret = newSecret();
      this.keep({ secret, pledge: pledgeOf(secret) });
    }
    return this.kept.pledge;
  }

  /**
   * Takes note of the match as the server now tells it. The first closed list is the one that counts.
   * @param {Match} match
   */
  witness({ seats, seat, phase, closingReceipt }) {
    const { pledge, closingReceipt: seen } = this.kept;
    const own = seats[(seat ?? 0) - 1];
    if (pledge && own?.pledge === pledge) {
      this.keep({ joined: true, ...(own.revealed && { revealed: true }) });
      if (!seen && closingReceipt && phase === 'revealing') {
        this.keep({ closingReceipt, pledges: seats.map((one) => one.pledge) });
      }
    } else if (!own && !seen && this.kept.joined) {
      this.keep({ joined: false });
    }
  }

  /**
   * The secret, if it is due and the seats are those that were first seen closed, with its pledge among them.
   * @param {Match} match
   */
  secretFor({ seats, seat, phase, closingReceipt }) {
    const { secret, pledge, closingReceipt: seen } = this.kept;
    const own = seats[(seat ?? 0) - 1];
    const due = phase === 'revealing' && own && own.pledge === pledge && !own.revealed;
    return due && seen === closingReceipt ? secret : undefined;
  }

  /**
   * What the reader has to be told: above all, where the server has gone back on its word.
   * @param {Match} match
   */
  warnings({ seats, seat, phase, closingReceipt }) {
    const { pledge, joined, revealed, closingReceipt: seen } = this.kept;
    const own = seats[(seat ?? 0) - 1];
    const found = {
      'other-pledge': joined && own && own.pledge !== pledge,
      'other-seats': seen && seen !== closingReceipt,
      'secret-dropped': revealed && seen === closingReceipt && !own?.revealed,
      'secret-elsewhere': !joined && own?.pledge && !own.revealed && ['open', 'revealing'].includes(phase),
      'not-saved': unsaved.has(this.#key) && phase !== 'over',
    };
    return Object.entries(found).filter(([, holds]) => holds).map(([name]) => text(`match.warning.${name}`));
  }
}
