// The rules of a competition, for the checker.
import { demand, event } from '/assets/js/check/rules.js';
import { accountOf } from './proof/account.js';
import { Season } from './proof/season.js';

/** @typedef {import('/assets/js/check/rules.js').Event} Event */

export class Competition {
  /** @type {any} */
  terms = null;
  /** @type {Season | null} */
  season = null;
  #cancelled = false;
  /** @type {string[]} */
  #entrants = [];
  /** @type {Set<string>} */
  #organisers = new Set();

  /**
   * @param {string} type
   * @param {any} command
   * @returns {Event[]}
   */
  play(type, command) {
    const by = command.by ?? command.ruling?.by;
    demand(!this.#cancelled && !this.winners() && (this.terms === null) === (type === 'Open'));
    demand(type === 'Open' || !by || this.#organisers.has(by));
    if (type === 'Appoint') {
      return [this.#appoint(command.player)];
    }
    if (type === 'Cancel') {
      this.#cancelled = true;
      return [event('Cancelled')];
    }
    return this.#decisions(command, Date.parse(command.at))[type]();
  }

  winners() {
    return this.season?.winners ?? null;
  }

  /** @type {NonNullable<import('/assets/js/check/rules.js').Game['account']>} */
  account = (stored, evidence, file) => accountOf(this, stored, file);

  /**
   * @param {any} command
   * @param {number} at
   * @returns {Record<string, () => Event[]>}
   */
  #decisions(command, at) {
    const { season } = this;
    return season ? {
      Leave: () => season.withdraw(command.player, at),
      EnterResult: () => season.enter(command, at),
      Rule: () => season.rule(command.ruling, at),
    } : {
      Open: () => this.#open(command),
      Join: () => (this.terms.league ? [] : [this.#enter(command.player)]),
      Add: () => [this.#enter(command.player)],
      Leave: () => [this.#leave(command.player, false)],
      Remove: () => [this.#leave(command.player, true)],
      Start: () => this.#start(command.byRating ?? this.#entrants, at),
    };
  }

  /** @param {{by: string, terms: any}} command */
  #open({ by, terms }) {
    this.terms = terms;
    /** @type {string[]} */
    const qualified = terms.league?.top ?? [];
    return [event('Opened', { terms }), this.#appoint(by), ...qualified.map((player) => this.#enter(player))];
  }

  /** @param {string} player */
  #appoint(player) {
    this.#organisers.add(player);
    return event('Appointed', { player });
  }

  /** @param {string} player */
  #enter(player) {
    demand(!this.#entrants.includes(player) && this.#entrants.push(player) <= 256);
    return event('Entered', { player });
  }

  /**
   * @param {string} player
   * @param {boolean} removed
   */
  #leave(player, removed) {
    demand(this.#entrants.includes(player));
    this.#entrants = this.#entrants.filter((other) => other !== player);
    return event('Left', { player, removed });
  }

  /**
   * @param {string[]} seeds
   * @param {number} at
   */
  #start(seeds, at) {
    demand(seeds.length > 1 && String([...seeds].sort()) === String([...this.#entrants].sort()));
    this.season = new Season(this.terms, seeds);
    return [event('Started', { seeds }), ...this.season.goOn(at)];
  }
}

export const versions = [1];

export function start() {
  return new Competition();
}
