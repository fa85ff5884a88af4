// The rules of the table, as docs/matches.md and docs/events.md state them.
import { Clocks } from './clocks.js';
import { diceOf, mix, pledgeOf } from './hashes.js';
import { demand, event, isWithin, upTo } from './rules.js';
import { StoredTurns } from './stored-turns.js';
import { Turns } from './turns.js';

/** @typedef {import('./rules.js').Event} Event */
/** @typedef {{player: string, pledge: string | null, secret: string | null}} Seat */
/** @typedef {{version: number, rated: boolean, bankSeconds: number, bots: string[], reserved: string[]}} House */
/** @typedef {{seat: number, cause: 'beaten' | 'resigned' | 'late', botPlaysOn: boolean}} Exit */

const ANY_SEATS = { least: 1, most: 100 };
/** @type {House} */
const FIRST_HOUSE = { version: 1, rated: true, bankSeconds: 0, bots: [], reserved: [] };
export const OPENINGS = ['OpenMatch', 'OpenTable'];

/** A match as it is played again. Without its game's rules, the game's own events are taken as they are stored. */
export class Table {
  /** @type {'open' | 'revealing' | 'playing' | 'over'} */
  phase = 'open';
  /** @type {any} */
  terms = null;
  /** @type {Seat[]} */
  seats = [];
  /** The index of the command that closed the seats, or 0. */
  closedAt = 0;
  began = false;
  /** @type {{ending: string, losers: number[]} | null} */
  ended = null;
  house = FIRST_HOUSE;
  /** In the order of their going. @type {Exit[]} */
  exits = [];
  clocks = new Clocks(this);
  /** The time of the command in hand. */
  at = 0;

  /** @type {Turns | StoredTurns} */
  #turns = new StoredTurns(this);
  /** @type {Set<string>} */
  #removed = new Set();
  /** The command in hand. */
  #turn = { index: 0, stored: /** @type {Event[]} */ ([]), events: /** @type {Event[]} */ ([]) };

  /** @type {Map<string, (command: any) => void>} */
  #commands = new Map([
    ['OpenMatch', (command) => this.#open(command)],
    ['OpenTable', (command) => [this.#open(command), this.#adopt(command.house)]],
    ['Intervene', (command) => this.#intervene(command)],
    ['JoinMatch', (command) => this.#join(command)],
    ['LeaveMatch', (command) => this.#leave(command)],
    ['DeclineMatch', ({ by }) => this.#decline(by)],
    ['CloseMatch', ({ by }) => this.#asHost(by, () => [demand(this.house.reserved.length === 0), this.#close()])],
    ['CancelMatch', ({ by }) => this.#asHost(by, () => this.end('cancelled', []))],
    ['PutOffClosing', ({ by, closesAt }) => this.#asHost(by, () => this.#putOffClosing(Date.parse(closesAt)))],
    ['RevealSecret', (command) => this.#reveal(command)],
    ['PlayMove', (command) => this.#move(this.#seatStillIn(command.by), command)],
    ['StandIn', (command) => this.#standIn(command)],
    ['Resign', ({ by }) => this.#turns.resign(this.#seatStillIn(by))],
    ['TimeOut', () => this.#timeOut()],
    ['Postpone', ({ since }) => this.#postpone(Date.parse(since))],
  ]);

  /**
   * @param {string} seed
   * @param {import('./rules.js').Rules | null} rules
   */
  constructor(seed, rules) {
    this.seed = seed;
    this.rules = rules;
  }

  /**
   * @param {string} type
   * @param {any} command
   * @param {Event[]} stored
   * @param {number} index
   */
  play(type, command, stored, index) {
    const decide = this.#commands.get(type);
    [this.at, this.#turn] = [Date.parse(command.at), { index, stored, events: [] }];
    demand(decide && Number.isFinite(this.at) && (this.terms === null) === OPENINGS.includes(type));
    decide(command);
    return this.#turn.events;
  }

  /** Seats, best first; null if it has no result, or none that was checked. */
  winners() {
    if (this.ended === null) {
      return this.#turns.winners();
    }
    const { ending, losers } = this.ended;
    const others = this.seatsIn().filter((seat) => !losers.includes(seat));
    return ['resigned', 'timeout', 'deserted'].includes(ending) ? others : null;
  }

  /** The seats that are not out. */
  seatsIn() {
    return upTo(this.seats.length).filter((seat) => !this.exitOf(seat));
  }

  /** @param {number} seat */
  exitOf(seat) {
    return this.exits.find((exit) => exit.seat === seat);
  }

  /** The last player can still play a bot that stands in. */
  isDeserted() {
    const needed = this.exits.some(({ botPlaysOn }) => botPlaysOn) ? 1 : 2;
    return this.exits.some(({ cause }) => cause !== 'beaten') && this.seatsIn().length < needed;
  }

  /**
   * @param {number[]} seats
   * @param {Exit['cause']} cause
   * @param {boolean} botPlaysOn
   */
  putOut(seats, cause, botPlaysOn) {
    if (seats.length > 0) {
      this.exits.push(...seats.map((seat) => ({ seat, cause, botPlaysOn })));
      this.happen('SeatsOut', { seats, cause, botPlaysOn });
    }
  }

  /**
   * @param {string} ending
   * @param {number[]} losers
   */
  end(ending, losers) {
    [this.phase, this.ended] = ['over', { ending, losers }];
    this.happen('MatchEnded', { ending, losers });
  }

  /**
   * @param {string} type
   * @param {object} [payload]
   */
  happen(type, payload) {
    this.#turn.events.push(event(type, payload));
  }

  /** The stored events of the command in hand that have yet to be accounted for. */
  storedRest() {
    return this.#turn.stored.slice(this.#turn.events.length);
  }

  /** @param {{by: string, terms: any}} command */
  #open({ by, terms }) {
    const { least, most } = this.rules?.seats ?? ANY_SEATS;
    demand(by === terms.host, 'table.not-host');
    demand(isWithin(terms.minSeats, least, most) && isWithin(terms.maxSeats, terms.minSeats, most));
    this.terms = terms;
    this.clocks.turnEnds = terms.closesAt ? Date.parse(terms.closesAt) : Infinity;
    demand(!this.clocks.isDue());
    this.happen('MatchOpened', { terms });
  }

  /** @param {House} house */
  #adopt(house) {
    demand(house.version === 2, 'table.version', house.version);
    const [bots, reserved] = [house.bots.length, house.reserved.length];
    demand(reserved === 0 ? bots < this.terms.maxSeats : bots === 0 && reserved === this.terms.maxSeats);
    this.house = house;
    this.happen('HouseRulesSet', { house });
  }

  /** @param {{action: string, player: string}} command */
  #intervene({ action, player }) {
    demand(this.phase === 'open', 'table.out-of-phase');
    if (this.house.version === 1) {
      this.#adopt({ ...FIRST_HOUSE, version: 2 });
    }
    this.happen('OperatorIntervened', { action });
    if (action === 'unseat') {
      this.house.reserved.length > 0 ? this.#decline(player) : this.#leave({ by: this.terms.host, player }, true);
    } else {
      demand(action === 'close' || action === 'cancel');
      action === 'cancel' ? this.end('cancelled', []) : this.#close();
    }
  }

  /** @param {{by: string, pledge: string | null, guest: boolean}} command */
  #join({ by, pledge, guest }) {
    demand(this.phase === 'open' && !this.clocks.isDue(), 'table.joined-late');
    demand(this.#seatOf(by) === 0 && !this.#removed.has(by), 'table.joined-twice');
    const { bots, reserved } = this.house;
    demand(reserved.length > 0 ? reserved.includes(by) : !bots.includes(by), 'table.reserved');
    this.#seat(by, pledge ?? null, !guest);
    const withBot = this.terms.bot && this.seats.length === this.terms.minSeats - 1;
    if (withBot) {
      this.#seat(this.terms.bot, null, false);
    }
    if (withBot || this.seats.length + bots.length === this.terms.maxSeats) {
      this.#close();
    }
  }

  /**
   * @param {string} player
   * @param {string | null} pledge
   * @param {boolean} rated
   */
  #seat(player, pledge, rated) {
    demand(pledge === null || /^[0-9a-f]{64}$/.test(pledge));
    this.seats.push({ player, pledge, secret: null });
    const { reserved } = this.house;
    this.seats.sort((one, other) => reserved.indexOf(one.player) - reserved.indexOf(other.player));
    this.happen('SeatTaken', { player, pledge, rated });
  }

  /** @param {{by: string, player: string}} command */
  #leave({ by, player }, removed = by !== player) {
    demand(!removed || by === this.terms.host, 'table.not-host');
    demand(!removed || this.house.reserved.length === 0, 'table.reserved');
    this.seats.splice(this.#seatIn('open', player) - 1, 1);
    if (removed) {
      this.#removed.add(player);
    }
    this.happen('SeatLeft', { player, removed });
  }

  /** @param {string} player */
  #decline(player) {
    demand(this.house.reserved.includes(player), 'table.reserved');
    demand(this.phase === 'open', 'table.out-of-phase');
    this.happen('SeatDeclined', { player });
    this.end('declined', []);
  }

  /**
   * @param {string} player
   * @param {() => void} act
   */
  #asHost(player, act) {
    demand(player === this.terms.host, 'table.not-host');
    demand(this.phase === 'open', 'table.out-of-phase');
    act();
  }

  /** @param {number} closesAt */
  #putOffClosing(closesAt) {
    demand(!this.clocks.isDue() && closesAt > this.clocks.turnEnds);
    this.clocks.set(closesAt, false);
  }

  #close() {
    const { bots, reserved } = this.house;
    const absent = this.seats.length < reserved.length;
    if (absent || this.seats.length < Math.max(1, this.terms.minSeats - bots.length)) {
      this.end(absent ? 'no-show' : 'too-few', []);
      return;
    }
    bots.forEach((bot) => this.#seat(bot, null, false));
    [this.phase, this.closedAt] = ['revealing', this.#turn.index];
    this.happen('SeatsClosed', { seats: this.seats.length });
    this.#owing().length === 0 ? this.#begin() : this.clocks.start(this.terms.revealSeconds);
  }

  /** @param {{by: string, secret: string}} command */
  #reveal({ by, secret }) {
    const seat = this.#seatIn('revealing', by);
    demand(this.#owing().includes(seat) && typeof secret === 'string' && isWithin([...secret].length, 1, 200));
    demand(pledgeOf(secret) === this.seats[seat - 1].pledge, 'table.wrong-secret', seat);
    this.seats[seat - 1].secret = secret;
    this.happen('SecretRevealed', { seat, secret });
    if (this.#owing().length === 0) {
      this.#begin();
    }
  }

  #begin() {
    [this.phase, this.began] = ['playing', true];
    this.happen('PlayBegan');
    const key = mix(this.seed, this.seats.map(({ secret }) => secret));
    if (this.rules) {
      this.#turns = new Turns(this, this.rules.start(diceOf(key), this.seats.length));
    }
    this.#turns.begin();
  }

  /**
   * @param {number} seat
   * @param {{command: string, payload: any}} move
   */
  #move(seat, move) {
    demand((move.payload.seat ?? seat) === seat, 'table.other-seat', seat);
    this.#turns.move(seat, move);
  }

  /** @param {{seat: number, command: string, payload: any}} move */
  #standIn(move) {
    demand(this.phase === 'playing', 'table.out-of-phase');
    demand(this.exitOf(move.seat)?.botPlaysOn, 'table.not-awaited', move.seat);
    this.#move(move.seat, move);
  }

  #timeOut() {
    demand(this.phase !== 'over', 'table.out-of-phase');
    demand(this.clocks.isDue(), 'table.early');
    if (this.phase === 'open') {
      this.#close();
    } else if (this.phase === 'revealing') {
      this.#begin();
    } else {
      this.#turns.timeOut();
    }
  }

  /** @param {number} since */
  #postpone(since) {
    const { clocks } = this;
    const from = Math.max(since, clocks.setAt);
    demand(['revealing', 'playing'].includes(this.phase), 'table.out-of-phase');
    demand(this.at > from);
    clocks.set(clocks.turnEnds + this.at - from, true);
    clocks.setBanks(clocks.banks.running, from);
  }

  #owing() {
    return upTo(this.seats.length).filter((seat) => this.seats[seat - 1].pledge && !this.seats[seat - 1].secret);
  }

  /** @param {string} player */
  #seatStillIn(player) {
    const seat = this.#seatIn('playing', player);
    demand(!this.exitOf(seat), 'table.out', seat);
    return seat;
  }

  /** @param {string} player */
  #seatOf(player) {
    return this.seats.findIndex((seat) => seat.player === player) + 1;
  }

  /**
   * @param {string} phase
   * @param {string} player
   */
  #seatIn(phase, player) {
    demand(this.#seatOf(player) > 0, 'table.no-seat');
    demand(this.phase === phase, 'table.out-of-phase');
    return this.#seatOf(player);
  }
}
