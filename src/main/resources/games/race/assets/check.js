// The rules of a race, for the checker.
import { demand, event, isWithin } from '/assets/js/check/rules.js';

const MAX_CARS = 100;
const MAX_ROUNDS = 1000;
const DIE_SIDES = 10;
const LOWEST_MOVING_ROLL = 4;

/** @typedef {{rounds: number, round: number, names: string[], positions: number[]}} Track */

class Race {
  /** @type {Track} */
  #track = { rounds: 0, round: 0, names: [], positions: [] };

  /** @param {import('/assets/js/check/hashes.js').Dice} dice */
  constructor(dice) {
    this.dice = dice;
  }

  /**
   * @param {string} type
   * @param {any} command
   */
  play(type, command) {
    if (this.#track.rounds > 0) {
      demand(type === 'AdvanceRace' && this.winners() === null && isWithin(command.rounds, 1, MAX_ROUNDS));
      return this.#advance(command.rounds);
    }
    if (type === 'ForkRace') {
      this.#lineUp(command.track);
      return [event('RaceForked', command)];
    }
    demand(type === 'StartRace');
    return this.#start(command);
  }

  winners() {
    const { rounds, round, names, positions } = this.#track;
    return round < rounds ? null : names.filter((_, lane) => positions[lane] === Math.max(...positions));
  }

  /** @param {{names: string[], rounds: number, stepped: boolean}} command */
  #start({ names, rounds, stepped }) {
    this.#lineUp({ rounds, round: 0, names, positions: names.map(() => 0) });
    const cars = names.map((name, at) => event('CarRegistered', { lane: at + 1, name }));
    return [event('RaceStarted', { rounds }), ...cars, ...stepped ? [] : this.#advance(rounds)];
  }

  /** @param {Track} track */
  #lineUp({ rounds, round, names, positions }) {
    demand(isWithin(names.length, 1, MAX_CARS) && new Set(names).size === names.length);
    demand(names.every((name) => typeof name === 'string'));
    demand(isWithin(rounds, 1, MAX_ROUNDS) && isWithin(round, 0, rounds - 1));
    demand(positions.length === names.length && positions.every((steps) => isWithin(steps, 0, round)));
    this.#track = { rounds, round, names, positions };
  }

  /** @param {number} rounds */
  #advance(rounds) {
    const length = Math.min(rounds, this.#track.rounds - this.#track.round);
    const played = Array.from({ length }, () => this.#round());
    const winners = this.winners();
    return winners ? [...played, event('RaceFinished', { winners })] : played;
  }

  #round() {
    const round = ++this.#track.round;
    const rolls = this.#track.names.map((_, at) => this.dice(`race/${round}/${at + 1}`, DIE_SIDES));
    const positions = this.#track.positions.map((steps, at) => steps + Number(rolls[at] >= LOWEST_MOVING_ROLL));
    this.#track.positions = positions;
    return event('RoundPlayed', { round, rolls, positions });
  }
}

export const versions = [1];

/** @param {import('/assets/js/check/hashes.js').Dice} dice */
export function start(dice) {
  return new Race(dice);
}
