// The rules of a competition from its start on.
import { demand, event } from '/assets/js/check/rules.js';
import { bracketLines, goesOnFrom, leagueLines, tableOf } from './fixtures.js';

const DAY = 86_400;
const MOST_MATCHES = 255;

/** @import { EndedMatch, Fixture } from './fixtures.js' */
/**
 * @typedef {{by: string | null, fixture: number, outcome: string, until: string, withdraws: string,
 *     reason: string}} Ruling
 */

/** @param {number} time */
function written(time) {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

export class Season {
  /** Those of the rounds that have begun. @type {Fixture[]} */
  fixtures = [];
  /** @type {Set<string>} */
  withdrawn = new Set();
  /** @type {Ruling[]} */
  rulings = [];
  /** Null until it is over. @type {string[] | null} */
  winners = null;
  /** @type {Fixture[]} */
  #present = [];
  #round = 0;

  /**
   * @param {{format: string, legs: number, roundSeconds: number}} terms
   * @param {string[]} seeds
   */
  constructor({ format, legs, roundSeconds }, seeds) {
    this.league = format === 'league';
    this.seeds = seeds;
    this.roundSeconds = roundSeconds;
    this.rounds = this.league ? legs * (seeds.length - 1 + seeds.length % 2)
      : Math.log2(bracketLines(seeds.length).length);
  }

  table() {
    return tableOf(this.league, this.seeds, this.fixtures);
  }

  stillIn() {
    return this.table().filter(({ player }) => !this.withdrawn.has(player));
  }

  /**
   * Forfeits what the withdrawn have left, and begins each round that is due.
   * @param {number} at
   * @returns {import('/assets/js/check/rules.js').Event[]}
   */
  goOn(at) {
    const forfeits = this.#present.filter(({ outcome }) => !outcome).flatMap((fixture) => this.#forfeit(fixture));
    if (this.#present.some(({ outcome }) => !outcome)) {
      return forfeits;
    }
    if (this.#round < this.rounds) {
      return [...forfeits, this.#beginRound(at + this.roundSeconds * 1000), ...this.goOn(at)];
    }
    const rows = this.stillIn();
    this.winners = rows.filter(({ rank }) => rank === (this.league ? rows[0].rank : 1)).map(({ player }) => player);
    return [...forfeits, event('Finished', { winners: this.winners })];
  }

  /**
   * @param {string} player
   * @param {number} at
   */
  withdraw(player, at) {
    demand(this.seeds.includes(player) && !this.withdrawn.has(player));
    this.withdrawn.add(player);
    return [event('Withdrew', { player }), ...this.goOn(at)];
  }

  /**
   * @param {{fixture: number, match: EndedMatch}} command
   * @param {number} at
   */
  enter({ fixture: number, match }, at) {
    const fixture = this.fixtures[number - 1];
    demand(!fixture.outcome && fixture.matches.every(({ id }) => id !== match.id));
    const played = (/** @type {object=} */ result = undefined) => event('Played', { fixture: number, match, result });
    const again = this.#isPlayedAgain(fixture, match);
    fixture.matches.push(match);
    if (again && fixture.matches.length < MOST_MATCHES) {
      const enough = at + Math.min(this.roundSeconds, DAY) * 1000;
      return [played(), ...enough > fixture.deadline ? [this.#extend(fixture, enough)] : []];
    }
    fixture.outcome = match.outcome;
    const cause = ['no-show', 'declined'].includes(match.ending) ? 'walkover' : 'played';
    return [played({ outcome: match.outcome, cause }), ...this.goOn(at)];
  }

  /**
   * @param {Ruling} ruling
   * @param {number} at
   */
  rule(ruling, at) {
    demand([ruling.outcome, ruling.until, ruling.withdraws].filter(Boolean).length === 1 && ruling.reason.trim());
    this.rulings.push(ruling);
    return [event('Ruled', { ruling }), ...this.#carryOut(ruling, this.fixtures[ruling.fixture - 1], at)];
  }

  /**
   * @param {Ruling} ruling
   * @param {Fixture} fixture
   * @param {number} at
   */
  #carryOut({ outcome, until, withdraws }, fixture, at) {
    if (withdraws) {
      demand(fixture.players.includes(withdraws));
      return this.withdraw(withdraws, at);
    }
    if (until) {
      demand(!fixture.outcome && Date.parse(until) > fixture.deadline);
      return [this.#extend(fixture, Date.parse(until))];
    }
    demand(fixture.players.length === 2 && (this.league || fixture.round === this.#round));
    return [this.#decide(fixture, outcome, 'ruling'), ...this.goOn(at)];
  }

  /**
   * @param {Fixture} fixture
   * @param {EndedMatch} match
   */
  #isPlayedAgain({ deadline, matches }, { ending, endedAt, outcome }) {
    const replayed = outcome === 'draw' && !this.league && matches.filter((one) => one.outcome === 'draw').length < 2;
    return replayed || ending === 'cancelled' || (ending === 'no-show' && Date.parse(endedAt) < deadline);
  }

  /** @param {Fixture} fixture */
  #forfeit(fixture) {
    const stays = fixture.players.map((player) => !this.withdrawn.has(player));
    const outcome = ['first', 'second'][stays.indexOf(true)] ?? 'void';
    return stays.includes(false) ? [this.#decide(fixture, outcome, 'forfeit')] : [];
  }

  /** @param {number} deadline */
  #beginRound(deadline) {
    const { seeds } = this;
    const inKnockout = () => (this.#round === 0 ? bracketLines(seeds.length)
      : this.#present.map((fixture) => seeds.indexOf(goesOnFrom(fixture, seeds))));
    const lines = this.league ? leagueLines(seeds.length, this.#round) : inKnockout();
    const round = ++this.#round;
    this.#present = Array.from({ length: lines.length / 2 }, (_, at) => {
      const players = lines.slice(2 * at, 2 * at + 2).flatMap((seed) => seeds[seed] ?? []);
      const outcome = players.length === 1 ? 'first' : null;
      return { number: this.fixtures.length + at + 1, round, players, deadline, matches: [], outcome };
    });
    this.fixtures.push(...this.#present);
    return event('RoundBegun', { round, deadline: written(deadline) });
  }

  /**
   * @param {Fixture} fixture
   * @param {string} outcome
   * @param {string} cause
   */
  #decide(fixture, outcome, cause) {
    fixture.outcome = outcome;
    return event('Decided', { fixture: fixture.number, result: { outcome, cause } });
  }

  /**
   * @param {Fixture} fixture
   * @param {number} deadline
   */
  #extend(fixture, deadline) {
    fixture.deadline = deadline;
    return event('Extended', { fixture: fixture.number, deadline: written(deadline) });
  }
}
