// The table's rules during play, as far as they can be checked without the game's own.
import { demand } from './rules.js';

const OF_SEATING = ['MatchOpened', 'HouseRulesSet', 'OperatorIntervened', 'SeatTaken', 'SeatLeft', 'SeatDeclined',
  'SeatsClosed', 'SecretRevealed', 'PlayBegan'];

/** Takes the record's word for the game's events and for whom the game waits. The clocks are worked out again. */
export class StoredTurns {
  /** Why a seat may leave in the command in hand, and which may. */
  #leaving = { cause: '', endings: /** @type {string[]} */ ([]), seats: /** @type {number[]} */ ([]) };

  #events = new Map(/** @type {[string, (payload: any) => void][]} */ ([
    ['DeadlineSet', () => this.table.clocks.start(this.table.terms.turnSeconds)],
    ['BanksSet', ({ running }) => this.table.clocks.setBanks(this.#among(this.table.seatsIn(), running))],
    ['TurnMissed', ({ seat }) => this.#miss(seat)],
    ['SeatsOut', (exit) => this.#putOut(exit)],
    ['MatchEnded', (end) => this.#end(end)],
  ]));

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.table = table;
  }

  begin() {
    this.move();
  }

  move() {
    this.#follow('', [], []);
  }

  /** @param {number} seat */
  resign(seat) {
    this.#follow('resigned', ['resigned'], [seat]);
    demand(this.table.ended || this.table.exitOf(seat));
  }

  timeOut() {
    const { at, clocks } = this.table;
    const late = this.table.seatsIn().filter((seat) => at >= clocks.turnEnds || clocks.hasNoBankLeft(seat));
    this.#follow('late', ['timeout', 'void'], late);
  }

  winners() {
    return null;
  }

  /**
   * @param {string} cause
   * @param {string[]} endings
   * @param {number[]} seats
   */
  #follow(cause, endings, seats) {
    const { table } = this;
    const { banks } = table.clocks;
    this.#leaving = { cause, endings, seats };
    for (const { type, payload } of table.storedRest()) {
      demand(table.phase === 'playing' && !OF_SEATING.includes(type));
      (this.#events.get(type) ?? (() => table.happen(type, payload)))(payload);
    }
    // Only the end of its game leaves a match's banks as they were.
    if (table.house.bankSeconds > 0 && table.clocks.banks === banks) {
      table.phase = 'over';
    }
  }

  /** @param {number} seat */
  #miss(seat) {
    demand(this.#leaving.cause === 'late' && this.#leaving.seats.includes(seat));
    this.table.happen('TurnMissed', { seat });
  }

  /** @param {{seats: number[], cause: 'beaten' | 'resigned' | 'late', botPlaysOn: boolean}} exit */
  #putOut({ seats, cause, botPlaysOn }) {
    demand(this.table.house.version > 1 && ['beaten', this.#leaving.cause].includes(cause));
    const possible = cause === 'beaten' ? this.table.seatsIn() : this.#leaving.seats;
    this.table.putOut(this.#among(possible, seats), cause, botPlaysOn && cause !== 'beaten');
  }

  /** @param {{ending: string, losers: number[]}} end */
  #end({ ending, losers }) {
    demand(ending === 'deserted' ? this.table.isDeserted() : this.#leaving.endings.includes(ending));
    const { seats } = this.#leaving;
    /** @type {Record<string, number[]>} */
    const known = { deserted: [], resigned: seats, void: losers };
    this.table.end(ending, known[ending] ?? this.#among(seats, losers));
  }

  /**
   * @param {number[]} possible
   * @param {number[]} stored
   */
  #among(possible, stored) {
    return possible.filter((seat) => stored.includes(seat));
  }
}
