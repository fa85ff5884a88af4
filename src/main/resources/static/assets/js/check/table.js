// The rules of the table, as docs/matches.md states them.
import { diceOf, mix, pledgeOf } from './hashes.js';
import { demand, event, isWithin, upTo } from './rules.js';

/** @typedef {import('./rules.js').Event} Event */
/** @typedef {{player: string, pledge: string | null, secret: string | null}} Seat */

const ANY_SEATS = { least: 1, most: 100 };
const OWN_EVENTS = ['MatchOpened', 'SeatTaken', 'SeatLeft', 'SeatsClosed', 'SecretRevealed', 'PlayBegan', 'DeadlineSet',
  'MatchEnded', 'HouseRulesSet', 'OperatorIntervened'];
export const OPENINGS = ['OpenMatch', 'OpenTable'];

/** @param {number} time */
function written(time) {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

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

  /** @type {import('./rules.js').Game | null} */
  #game = null;
  /** @type {Set<string>} */
  #removed = new Set();
  #version = 1;
  #timer = { setAt: 0, deadline: Infinity };
  /** The command in hand. */
  #turn = { index: 0, at: 0, stored: /** @type {Event[]} */ ([]), events: /** @type {Event[]} */ ([]) };

  /** @type {Map<string, (command: any) => void>} */
  #commands = new Map([
    ['OpenMatch', (command) => this.#open(command)],
    ['OpenTable', (command) => [this.#open(command), this.#adopt(command.house)]],
    ['Intervene', (command) => this.#intervene(command)],
    ['JoinMatch', (command) => this.#join(command)],
    ['LeaveMatch', (command) => this.#leave(command)],
    ['CloseMatch', ({ by }) => this.#asHost(by, () => this.#close())],
    ['CancelMatch', ({ by }) => this.#asHost(by, () => this.#end('cancelled', []))],
    ['RevealSecret', (command) => this.#reveal(command)],
    ['PlayMove', (command) => this.#move(command)],
    ['Resign', ({ by }) => this.#end('resigned', [this.#seatIn('playing', by)])],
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
    this.#turn = { index, at: Date.parse(command.at), stored, events: [] };
    demand(decide && Number.isFinite(this.#turn.at) && (this.terms === null) === OPENINGS.includes(type));
    decide(command);
    return this.#turn.events;
  }

  /** Seats, best first; null if it has no result, or none that was checked. */
  winners() {
    if (this.ended === null) {
      return this.#game?.winners() ?? null;
    }
    const { ending, losers } = this.ended;
    const others = upTo(this.seats.length).filter((seat) => !losers.includes(seat));
    return ['resigned', 'timeout'].includes(ending) ? others : null;
  }

  /** @param {{by: string, terms: any}} command */
  #open({ by, terms }) {
    const { least, most } = this.rules?.seats ?? ANY_SEATS;
    demand(by === terms.host, 'table.not-host');
    demand(isWithin(terms.minSeats, least, most) && isWithin(terms.maxSeats, terms.minSeats, most));
    this.terms = terms;
    this.#timer.deadline = terms.closesAt ? Date.parse(terms.closesAt) : Infinity;
    demand(!this.#isDue());
    this.#happen('MatchOpened', { terms });
  }

  /** @param {{version: number, rated: boolean}} house */
  #adopt(house) {
    demand(house.version === 2, 'table.version', house.version);
    this.#version = house.version;
    this.#happen('HouseRulesSet', { house });
  }

  /** @param {{action: string, player: string}} command */
  #intervene({ action, player }) {
    demand(this.phase === 'open', 'table.out-of-phase');
    if (this.#version === 1) {
      this.#adopt({ version: 2, rated: true });
    }
    this.#happen('OperatorIntervened', { action });
    if (action === 'unseat') {
      this.#leave({ by: this.terms.host, player }, true);
    } else {
      demand(action === 'close' || action === 'cancel');
      action === 'close' ? this.#close() : this.#end('cancelled', []);
    }
  }

  /** @param {{by: string, pledge: string | null, guest: boolean}} command */
  #join({ by, pledge, guest }) {
    demand(this.phase === 'open' && !this.#isDue(), 'table.joined-late');
    demand(this.#seatOf(by) === 0 && !this.#removed.has(by), 'table.joined-twice');
    this.#seat(by, pledge ?? null, !guest);
    const withBot = this.terms.bot && this.seats.length === this.terms.minSeats - 1;
    if (withBot) {
      this.#seat(this.terms.bot, null, false);
    }
    if (withBot || this.seats.length === this.terms.maxSeats) {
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
    this.#happen('SeatTaken', { player, pledge, rated });
  }

  /** @param {{by: string, player: string}} command */
  #leave({ by, player }, removed = by !== player) {
    demand(!removed || by === this.terms.host, 'table.not-host');
    this.seats.splice(this.#seatIn('open', player) - 1, 1);
    if (removed) {
      this.#removed.add(player);
    }
    this.#happen('SeatLeft', { player, removed });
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

  #close() {
    if (this.seats.length < this.terms.minSeats) {
      this.#end('too-few', []);
      return;
    }
    [this.phase, this.closedAt] = ['revealing', this.#turn.index];
    this.#happen('SeatsClosed', { seats: this.seats.length });
    if (this.#owing().length === 0) {
      this.#begin();
    } else {
      this.#startClock(this.terms.revealSeconds);
    }
  }

  /** @param {{by: string, secret: string}} command */
  #reveal({ by, secret }) {
    const seat = this.#seatIn('revealing', by);
    demand(this.#owing().includes(seat) && typeof secret === 'string' && isWithin([...secret].length, 1, 200));
    demand(pledgeOf(secret) === this.seats[seat - 1].pledge, 'table.wrong-secret', seat);
    this.seats[seat - 1].secret = secret;
    this.#happen('SecretRevealed', { seat, secret });
    if (this.#owing().length === 0) {
      this.#begin();
    }
  }

  #begin() {
    [this.phase, this.began] = ['playing', true];
    this.#happen('PlayBegan');
    const key = mix(this.seed, this.seats.map(({ secret }) => secret));
    this.#game = this.rules?.start(diceOf(key), this.seats.length) ?? null;
    this.#playGame(this.terms.command, this.terms.setup, 0);
    if (this.#game || this.#storedNext()) {
      this.#startClock(this.terms.turnSeconds);
    }
  }

  /**
   * The clock runs on while the same turn waits for other seats.
   * @param {{by: string, command: string, payload: any}} move
   */
  #move({ by, command, payload }) {
    const seat = this.#seatIn('playing', by);
    const before = this.#awaited();
    demand(before?.includes(seat) ?? true, 'table.not-awaited', seat);
    demand((payload.seat ?? seat) === seat, 'table.other-seat', seat);
    this.#playGame(command, payload, seat);
    if (before ? String(this.#awaited()) !== String(before.filter((other) => other !== seat)) : this.#storedNext()) {
      this.#startClock(this.terms.turnSeconds);
    }
  }

  /**
   * @param {string} type
   * @param {unknown} payload
   * @param {number} seat
   */
  #playGame(type, payload, seat) {
    const { events, stored } = this.#turn;
    events.push(...this.#game?.play(type, payload, seat) ?? stored.filter((one) => !OWN_EVENTS.includes(one.type)));
    if (this.#game?.winners()) {
      this.phase = 'over';
    }
  }

  #timeOut() {
    demand(this.phase !== 'over', 'table.out-of-phase');
    demand(this.#isDue(), 'table.early');
    if (this.phase === 'open') {
      this.#close();
    } else if (this.phase === 'revealing') {
      this.#begin();
    } else {
      const late = this.#awaited() ?? this.#storedNext()?.payload.losers;
      this.#end([0, this.seats.length].includes(late.length) ? 'void' : 'timeout', late);
    }
  }

  /** @param {number} since */
  #postpone(since) {
    const away = this.#turn.at - Math.max(since, this.#timer.setAt);
    demand(['revealing', 'playing'].includes(this.phase), 'table.out-of-phase');
    demand(away > 0);
    this.#setDeadline(this.#timer.deadline + away, true);
  }

  /** @param {number} seconds */
  #startClock(seconds) {
    if (this.phase !== 'over') {
      this.#setDeadline(this.#turn.at + seconds * 1000, false);
    }
  }

  /**
   * @param {number} deadline
   * @param {boolean} postponed
   */
  #setDeadline(deadline, postponed) {
    this.#timer = { setAt: this.#turn.at, deadline };
    this.#happen('DeadlineSet', { at: written(this.#turn.at), deadline: written(deadline), postponed });
  }

  /**
   * @param {string} ending
   * @param {number[]} losers
   */
  #end(ending, losers) {
    [this.phase, this.ended] = ['over', { ending, losers }];
    this.#happen('MatchEnded', { ending, losers });
  }

  /**
   * @param {string} type
   * @param {object} [payload]
   */
  #happen(type, payload) {
    this.#turn.events.push(event(type, payload));
  }

  /** @returns {Event | undefined} */
  #storedNext() {
    return this.#turn.stored[this.#turn.events.length];
  }

  #isDue() {
    return this.#turn.at >= this.#timer.deadline;
  }

  #owing() {
    return upTo(this.seats.length).filter((seat) => this.seats[seat - 1].pledge && !this.seats[seat - 1].secret);
  }

  /** Not known without the game's rules. */
  #awaited() {
    return this.#game?.awaited?.();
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
