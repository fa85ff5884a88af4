// The rules of a duel, for the checker.
import { demand, event } from '/assets/js/check/rules.js';

const DIE_SIDES = 5;
const LAST_TURN = 60;

/**
 * The share of its hit that a move deals, against each move.
 * @type {Record<string, Record<string, number>>}
 */
const SHARES = {
  strike: { strike: 1, guard: 0, smash: 1 },
  guard: { strike: 0.5, guard: 0, smash: 0 },
  smash: { strike: 0, guard: 2, smash: 2 },
};

/**
 * @typedef {{id: string, power: number, hp: number}} Entry
 * @typedef {{pokemon: string, weapon: string}} Pick
 * @typedef {{move: string, item: string | null}} Choice
 * @typedef {{seat: number, team: Pick[], hp: number[], spent: string[], choice: Choice | null}} Corner
 */

/**
 * @param {Entry[]} entries
 * @param {string} id
 */
function entry(entries, id) {
  const found = entries.find((one) => one.id === id);
  demand(found);
  return found;
}

/**
 * @param {string[]} picked
 * @param {Entry[]} entries
 */
function isEachOnce(picked, entries) {
  return picked.length === entries.length && entries.every(({ id }) => picked.includes(id));
}

/** @param {Corner} corner */
function frontOf({ hp }) {
  return hp.findIndex((left) => left > 0);
}

class Duel {
  /** @type {{starters: Entry[], weapons: Entry[], items: Entry[]}} */
  #kit = { starters: [], weapons: [], items: [] };
  /** @type {Corner[]} */
  #corners = [1, 2].map((seat) => ({ seat, team: [], hp: [], spent: [], choice: null }));
  #turn = 1;
  /** @type {number[] | null} */
  #winners = null;

  /** @param {import('/assets/js/check/hashes.js').Dice} dice */
  constructor(dice) {
    this.dice = dice;
  }

  /**
   * @param {string} type
   * @param {any} command
   * @param {number} seat
   */
  play(type, command, seat) {
    if (seat === 0) {
      demand(type === 'StartDuel');
      this.#kit = command.kit;
      return [event('DuelStarted', { kit: command.kit })];
    }
    demand(command.seat === seat && type === (this.#isLiningUp() ? 'LineUp' : 'Choose'));
    const corner = this.#corners[seat - 1];
    return this.#isLiningUp() ? this.#lineUp(corner, command.team) : this.#choose(corner, command);
  }

  winners() {
    return this.#winners;
  }

  awaited() {
    const waiting = this.#corners.filter(({ team, choice }) => (this.#isLiningUp() ? team.length === 0 : !choice));
    return this.#winners ? [] : waiting.map(({ seat }) => seat);
  }

  #isLiningUp() {
    return this.#corners.some(({ team }) => team.length === 0);
  }

  /**
   * @param {Corner} corner
   * @param {Pick[]} team
   */
  #lineUp(corner, team) {
    const { starters, weapons } = this.#kit;
    demand(isEachOnce(team.map(({ pokemon }) => pokemon), starters));
    demand(isEachOnce(team.map(({ weapon }) => weapon), weapons));
    Object.assign(corner, { team, hp: team.map(({ pokemon }) => entry(starters, pokemon).hp) });
    const shown = event('TeamsShown', { teams: this.#corners.map((side) => side.team) });
    return [event('LinedUp', { seat: corner.seat, team }), ...this.#isLiningUp() ? [] : [shown]];
  }

  /**
   * @param {Corner} corner
   * @param {Choice & {turn: number}} command
   */
  #choose(corner, { turn, move, item = null }) {
    demand(turn === this.#turn && Object.hasOwn(SHARES, move));
    if (item !== null) {
      demand(!corner.spent.includes(item));
      corner.spent.push(entry(this.#kit.items, item).id);
    }
    corner.choice = { move, item };
    const chose = event('Chose', { seat: corner.seat, turn, move, item });
    return this.awaited().length > 0 ? [chose] : [chose, ...this.#playTurn()];
  }

  #playTurn() {
    const blows = this.#corners.map((corner) => this.#blow(corner, this.#corners[2 - corner.seat]));
    for (const corner of this.#corners) {
      const [front, { damage }] = [frontOf(corner), blows[2 - corner.seat]];
      corner.hp = corner.hp.map((left, at) => (at === front ? Math.max(0, left - damage) : left));
      corner.choice = null;
    }
    const played = event('TurnPlayed', { turn: this.#turn++, blows, hp: this.#corners.map(({ hp }) => hp) });
    const [first, second] = this.#corners.map(({ hp }) => hp.reduce((sum, left) => sum + left));
    return first > 0 && second > 0 && this.#turn <= LAST_TURN ? [played] : [played, this.#end(first - second)];
  }

  /**
   * @param {Corner} own
   * @param {Corner} other
   */
  #blow(own, other) {
    demand(own.choice && other.choice);
    const { starters, weapons, items } = this.#kit;
    const [{ move, item }, { pokemon, weapon }] = [own.choice, own.team[frontOf(own)]];
    const roll = 1 + this.dice(`duel/${this.#turn}/${own.seat}`, DIE_SIDES);
    const aid = item === null ? 0 : entry(items, item).power;
    const hit = entry(starters, pokemon).power + entry(weapons, weapon).power + aid + roll;
    return { seat: own.seat, move, item, roll, damage: Math.floor(hit * SHARES[move][other.choice.move]) };
  }

  /** @param {number} lead how much more hp the first seat has */
  #end(lead) {
    this.#winners = lead === 0 ? [] : [lead > 0 ? 1 : 2];
    return event('DuelEnded', { winner: this.#winners[0] ?? 0 });
  }
}

export const versions = [1];
export const seats = { least: 2, most: 2 };

/** @param {import('/assets/js/check/hashes.js').Dice} dice */
export function start(dice) {
  return new Duel(dice);
}
