// The rules of a draw, for the checker.
import { demand, event, isWithin } from '/assets/js/check/rules.js';
import { accountOf } from './proof/account.js';
import { codeOf, holdersOf, keyOf, picksOf, ticketsOf } from './proof/picks.js';
import { isSignatureOf } from './proof/quicknet.js';
import { numbersOf, roundOf, valueOf } from './proof/source.js';

const MOST = { picks: 1000, entrants: 50_000, ticketsEach: 1_000_000, tickets: 1_000_000_000 };

/** @import { Entry, Terms } from './proof/picks.js' */
/** @typedef {{number: number, reason: string, alternate: number | null}} Pass */

/** @param {unknown} value */
function isText(value) {
  return typeof value === 'string';
}

export class Draw {
  /** @type {'unopened' | 'open' | 'sealed' | 'drawn' | 'cancelled'} */
  phase = 'unopened';
  /** @type {Terms} */
  terms = { title: '', source: '', rule: '', alternates: 0, prizes: [] };
  code = '';
  value = '';
  /** @type {number[]} */
  picks = [];
  /** @type {Pass[]} */
  passes = [];
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  #lastNumber = 0;
  #tickets = 0;

  /** Those who are in, by their numbers. */
  get entries() {
    return [...this.#entries.values()];
  }

  /**
   * @param {string} type
   * @param {any} command
   */
  play(type, command) {
    /** @type {Record<string, () => import('/assets/js/check/rules.js').Event[]>} */
    const allowed = {
      'unopened Open': () => this.#open(command),
      'open Enter': () => [this.#enter(command.entrants)],
      'open Remove': () => [this.#remove(command.number)],
      'open Cancel': () => [this.#cancel()],
      'open Seal': () => [this.#seal(command.round ?? null)],
      'sealed Settle': () => [this.#settle(command.value)],
      'drawn Pass': () => [this.#pass(command)],
    };
    demand(`${this.phase} ${type}` in allowed);
    return allowed[`${this.phase} ${type}`]();
  }

  winners() {
    return this.phase === 'drawn' ? this.picks.slice(0, this.terms.prizes.length) : null;
  }

  /**
   * @param {import('/assets/js/check/archive.js').StoredGame} stored
   * @param {import('/assets/js/check/kept.js').Evidence} evidence
   */
  account(stored, evidence) {
    return accountOf(this, stored, evidence);
  }

  /**
   * What a value makes of the sealed list.
   * @param {string} value
   */
  picksBy(value) {
    return picksOf(this.terms, this.entries, keyOf(this.code, value));
  }

  /** @param {any} command */
  #open({ terms, entrants }) {
    const { title, rule, prizes, alternates, numbers } = terms;
    demand(Array.isArray(prizes) && prizes.length > 0 && [title, rule, ...prizes].every(isText));
    demand(isWithin(alternates, 0, MOST.picks - prizes.length));
    const source = numbers ? `numbers:${numbers.count}:${numbers.highest}:${numbers.description}` : '';
    demand(!numbers || numbersOf(source));
    this.terms = { title, source, rule, alternates, prizes };
    this.phase = 'open';
    return [event('Opened', { terms }), ...entrants.length === 0 ? [] : [this.#enter(entrants)]];
  }

  /** @param {{entry: string, tickets: number}[]} entrants */
  #enter(entrants) {
    const first = this.#lastNumber + 1;
    for (const { entry, tickets } of entrants) {
      demand(isText(entry) && /^[0-9a-f]{64}$/.test(entry) && isWithin(tickets, 1, MOST.ticketsEach));
      this.#entries.set(++this.#lastNumber, { number: this.#lastNumber, entry, tickets });
    }
    this.#tickets += ticketsOf(entrants);
    demand(entrants.length > 0 && this.#entries.size <= MOST.entrants && this.#tickets <= MOST.tickets);
    return event('Entered', { first, entrants });
  }

  /** @param {number} number */
  #remove(number) {
    this.#tickets -= this.#entries.get(number)?.tickets ?? 0;
    demand(this.#entries.delete(number));
    return event('Removed', { number });
  }

  #cancel() {
    this.phase = 'cancelled';
    return event('Cancelled');
  }

  /** @param {number | null} round */
  #seal(round) {
    const source = this.terms.source || `drand-quicknet:${round}`;
    demand(this.#entries.size > 0 && roundOf(source) === round && (round !== null || this.terms.source));
    this.terms.source = source;
    this.code = codeOf(this.terms, this.entries);
    this.phase = 'sealed';
    return event('Sealed', { source, code: this.code });
  }

  /** @param {string} value */
  #settle(value) {
    const [round, numbers] = [roundOf(this.terms.source), numbersOf(this.terms.source)];
    demand(isText(value) && (!numbers || valueOf(value, numbers) === value));
    demand(round === null || isSignatureOf(round, value), 'draw.bad-signature', round ?? 0);
    Object.assign(this, { phase: 'drawn', value, picks: this.picksBy(value) });
    return event('Drawn', { value, picks: this.picks });
  }

  /** @param {{number: number, reason: string}} command */
  #pass({ number, reason }) {
    const prizes = this.terms.prizes.length;
    demand(number !== null && holdersOf(prizes, this.picks, this.passes).includes(number) && isText(reason));
    const pass = { number, reason, alternate: this.picks[prizes + this.passes.length] ?? null };
    this.passes.push(pass);
    return event('Passed', pass);
  }
}

export const versions = [1];

export function start() {
  return new Draw();
}
