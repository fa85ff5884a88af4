// The table's rules during play, for a game whose own rules are known.
import { demand, upTo } from './rules.js';

const MISSES_FORGIVEN = 2;
const MOST_PASSES_IN_A_ROW = 1000;

/** @import { Game, Leaving } from './rules.js' */
/** @typedef {'resigned' | 'late'} Cause */

export class Turns {
  /** A seat for each turn that was passed because its player was late. @type {number[]} */
  #missed = [];

  /**
   * @param {import('./table.js').Table} table
   * @param {Game} game
   */
  constructor(table, game) {
    this.table = table;
    this.game = game;
  }

  begin() {
    const { terms, clocks } = this.table;
    this.#play(0, { command: terms.command, payload: terms.setup });
    this.#settle();
    clocks.start(terms.turnSeconds);
    this.#setBanks();
  }

  /**
   * @param {number} seat
   * @param {{command: string, payload: any}} move
   */
  move(seat, move) {
    const awaited = this.#awaited();
    demand(awaited.includes(seat), 'table.not-awaited', seat);
    this.#play(seat, move);
    this.#carryOn(awaited, [seat]);
  }

  /** @param {number} seat */
  resign(seat) {
    this.#leave([seat], 'resigned');
  }

  timeOut() {
    const { at, clocks } = this.table;
    const late = this.#awaited().filter((seat) => at >= clocks.turnEnds || clocks.hasNoBankLeft(seat));
    const seatsIn = this.table.seatsIn();
    const everyone = seatsIn.every((seat) => late.includes(seat))
      && !late.some((seat) => this.#isForgiven(seat, 'late'));
    if (late.length === 0 || everyone || late.some((seat) => !seatsIn.includes(seat))) {
      this.table.end('void', late);
    } else {
      this.#leave(late, 'late');
    }
  }

  /** Seats, best first; null while the game goes on. A seat that is out does not win. */
  winners() {
    const named = this.game.winners();
    if (named === null) {
      return null;
    }
    const seatsIn = this.table.seatsIn().filter((seat) => !this.game.isOut?.(seat));
    const winners = named.filter((seat) => seatsIn.includes(Number(seat)));
    if (winners.length > 0 || seatsIn.length === this.table.seats.length) {
      return winners;
    }
    const ranked = this.game.places?.() ?? [named.map(Number)].filter((place) => place.length > 0);
    const first = [...ranked, seatsIn].find((place) => place.some((seat) => seatsIn.includes(seat))) ?? [];
    return ranked.length > 0 || seatsIn.length === 1 ? first.filter((seat) => seatsIn.includes(seat)) : [];
  }

  /**
   * @param {number[]} seats
   * @param {Cause} cause
   */
  #leave(seats, cause) {
    const awaited = this.#awaited();
    const forgiven = seats.filter((seat) => this.#isForgiven(seat, cause));
    const going = seats.filter((seat) => !forgiven.includes(seat));
    if (going.some((seat) => this.#forGood(seat, cause).kind === 'end-match')) {
      this.table.end(cause === 'late' ? 'timeout' : 'resigned', going);
    } else {
      this.#goOnWithout(going, forgiven, cause);
      this.#carryOn(awaited, seats);
    }
  }

  /**
   * @param {number[]} going
   * @param {number[]} forgiven those who only miss this turn
   * @param {Cause} cause
   */
  #goOnWithout(going, forgiven, cause) {
    const [dropping, replaced] = ['drop-out', 'bot-plays-on']
      .map((kind) => going.filter((seat) => this.#forGood(seat, cause).kind === kind));
    this.table.putOut(going.filter((seat) => !replaced.includes(seat)), cause, false);
    this.table.putOut(replaced, cause, true);
    this.#missed.push(...forgiven);
    forgiven.forEach((seat) => this.table.happen('TurnMissed', { seat }));
    for (const seat of upTo(this.table.seats.length)) {
      if (this.#isPlaying() && dropping.includes(seat)) {
        this.#play(seat, this.#forGood(seat, cause));
      } else if (forgiven.includes(seat) && this.#awaited().includes(seat)) {
        this.#play(seat, this.#leaving(seat, cause));
      }
    }
  }

  /**
   * @param {number} seat
   * @param {Cause} cause
   * @returns {Leaving}
   */
  #leaving(seat, cause) {
    return (this.table.house.version > 1 && this.game.leaving?.(seat, cause)) || { kind: 'end-match' };
  }

  /**
   * @param {number} seat
   * @param {Cause} cause
   */
  #isForgiven(seat, cause) {
    return cause === 'late' && this.#leaving(seat, cause).kind === 'pass'
      && this.#missed.filter((one) => one === seat).length < MISSES_FORGIVEN && !this.table.clocks.hasNoBankLeft(seat);
  }

  /**
   * What the game does with a seat that will not be back.
   * @param {number} seat
   * @param {Cause} cause
   */
  #forGood(seat, cause) {
    return this.#leaving(seat, this.#leaving(seat, cause).kind === 'pass' ? 'resigned' : cause);
  }

  /**
   * The turn's clock runs on while the same turn waits for other seats.
   * @param {number[]} awaitedBefore
   * @param {number[]} done
   */
  #carryOn(awaitedBefore, done) {
    this.#settle();
    if (String(this.#awaited()) !== String(awaitedBefore.filter((seat) => !done.includes(seat)))) {
      this.table.clocks.start(this.table.terms.turnSeconds);
    }
    this.#setBanks();
  }

  /** Notes who is beaten, and passes for those who have left, until the match waits for someone or is over. */
  #settle() {
    const { table, game } = this;
    for (let passes = 0; this.#isPlaying() && table.house.version > 1; passes++) {
      table.putOut(table.seatsIn().filter((seat) => game.isOut?.(seat)), 'beaten', false);
      if (table.isDeserted()) {
        table.end('deserted', []);
      } else if (!this.#passForOneWhoLeft()) {
        return;
      }
      demand(passes < MOST_PASSES_IN_A_ROW);
    }
  }

  #passForOneWhoLeft() {
    for (const { seat, cause, botPlaysOn } of this.table.exits) {
      const leaving = cause !== 'beaten' && !botPlaysOn && this.#hasMove(seat) && this.#forGood(seat, cause);
      if (leaving && leaving.kind === 'pass') {
        this.#play(seat, leaving);
        return true;
      }
    }
    return false;
  }

  /**
   * @param {number} seat
   * @param {{command?: string, payload?: unknown}} order
   */
  #play(seat, { command, payload }) {
    demand(command);
    this.game.play(command, payload, seat).forEach((one) => this.table.happen(one.type, one.payload));
    if (this.game.winners()) {
      this.table.phase = 'over';
    }
  }

  #setBanks() {
    this.table.clocks.setBanks(this.#awaited().filter((seat) => this.table.seatsIn().includes(seat)));
  }

  /** @param {number} seat */
  #hasMove(seat) {
    return Boolean(this.game.awaited?.().includes(seat));
  }

  #awaited() {
    const { table } = this;
    return upTo(this.#isPlaying() ? table.seats.length : 0)
      .filter((seat) => (table.exitOf(seat)?.botPlaysOn ?? true) && this.#hasMove(seat));
  }

  #isPlaying() {
    return this.table.phase === 'playing';
  }
}
