// The clocks of a match: that of the turn, and each seat's bank.
import { upTo } from './rules.js';

/** @param {number} time */
function written(time) {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

export class Clocks {
  setAt = 0;
  /** The closing time, or the end of the time to reveal or to move. */
  turnEnds = Infinity;
  banks = { at: 0, millis: /** @type {number[]} */ ([]), running: /** @type {number[]} */ ([]) };

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.table = table;
  }

  isDue() {
    return this.table.at >= this.turnEnds || this.banks.running.some((seat) => this.hasNoBankLeft(seat));
  }

  /** @param {number} seat */
  hasNoBankLeft(seat) {
    return this.#left(seat, this.table.at) === 0;
  }

  /** @param {number} seconds */
  start(seconds) {
    if (this.table.phase !== 'over') {
      this.set(this.table.at + seconds * 1000, false);
    }
  }

  /**
   * @param {number} deadline
   * @param {boolean} postponed
   */
  set(deadline, postponed) {
    [this.setAt, this.turnEnds] = [this.table.at, deadline];
    this.table.happen('DeadlineSet', { at: written(this.setAt), deadline: written(deadline), postponed });
  }

  /**
   * Charges the seats that were being waited for, up to a time.
   * @param {number[]} running those that are waited for from now on
   */
  setBanks(running, until = this.table.at) {
    const { at, house, phase, seats } = this.table;
    if (house.bankSeconds > 0 && phase === 'playing') {
      const millis = upTo(seats.length).map((seat) => this.#left(seat, until) ?? house.bankSeconds * 1000);
      this.banks = { at, millis, running };
      this.table.happen('BanksSet', { at: written(at), millis, running });
    }
  }

  /**
   * Null until the banks are set.
   * @param {number} seat
   * @param {number} now
   */
  #left(seat, now) {
    const { at, millis, running } = this.banks;
    const spent = running.includes(seat) ? Math.max(0, now - at) : 0;
    return millis.length === 0 ? null : Math.max(0, millis[seat - 1] - spent);
  }
}
