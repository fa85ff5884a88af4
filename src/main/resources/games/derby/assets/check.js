// The rules of a derby, for the checker.
import { demand, event, isWithin, upTo } from '/assets/js/check/rules.js';

const MAX_ROUNDS = 1000;
const MAX_EXTRA_ROUNDS = 200;
const DIE_SIDES = 10;
const LOWEST_MOVING_ROLL = 4;

class Derby {
  #round = 0;
  /** @type {number[] | null} */
  #winners = null;

  /**
   * @param {import('/assets/js/check/hashes.js').Dice} dice
   * @param {number} cars
   */
  constructor(dice, cars) {
    this.dice = dice;
    this.seats = upTo(cars);
    this.distances = this.seats.map(() => 0);
    /** The seats from first to last, with those that are level in one list. */
    this.places = [this.seats];
  }

  /**
   * @param {string} type
   * @param {{rounds: number, prizes: number}} command
   */
  play(type, { rounds, prizes }) {
    demand(type === 'RunDerby' && this.#round === 0);
    demand(isWithin(rounds, 1, MAX_ROUNDS) && isWithin(prizes, 1, Infinity));
    const events = [event('DerbyStarted', { rounds, prizes }), ...upTo(rounds).map(() => this.#playRound())];
    while (this.#round < rounds + MAX_EXTRA_ROUNDS && this.#tied(prizes).length > 0) {
      events.push(this.#playExtraRound(this.#tied(prizes)));
    }
    this.#winners = this.places.flat().slice(0, prizes);
    return [...events, event('DerbyFinished', { winners: this.#winners })];
  }

  winners() {
    return this.#winners;
  }

  awaited() {
    return [];
  }

  /** @param {number[]} cars */
  #roll(cars) {
    const round = ++this.#round;
    return cars.map((seat) => this.dice(`race/${round}/${seat}`, DIE_SIDES));
  }

  #playRound() {
    const rolls = this.#roll(this.seats);
    const distances = this.distances.map((steps, at) => steps + Number(rolls[at] >= LOWEST_MOVING_ROLL));
    const reached = [...new Set(distances)].sort((one, other) => other - one);
    this.distances = distances;
    this.places = reached.map((distance) => this.seats.filter((seat) => distances[seat - 1] === distance));
    return event('DerbyRound', { round: this.#round, rolls, distances });
  }

  /** @param {number[]} tied */
  #playExtraRound(tied) {
    const rolls = this.#roll(tied);
    /** @param {number} seat */
    const moved = (seat) => rolls[tied.indexOf(seat)] >= LOWEST_MOVING_ROLL;
    this.places = this.places
      .flatMap((level) => [level.filter(moved), level.filter((seat) => !moved(seat))])
      .filter((level) => level.length > 0);
    return event('ExtraRound', { round: this.#round, seats: tied, rolls });
  }

  /**
   * The seats that share a place with a prize.
   * @param {number} prizes
   */
  #tied(prizes) {
    const order = this.places.flat();
    const shared = this.places.filter((level) => level.length > 1 && order.indexOf(level[0]) < prizes);
    return shared.flat().sort((one, other) => one - other);
  }
}

export const versions = [1];
export const seats = { least: 2, most: 100 };

/**
 * @param {import('/assets/js/check/hashes.js').Dice} dice
 * @param {number} cars
 */
export function start(dice, cars) {
  return new Derby(dice, cars);
}
