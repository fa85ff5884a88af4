// Plays against either server. Each line of its input is an order, which it answers with a line that holds a number.
import assert from 'node:assert';
import { createInterface } from 'node:readline';
import { boardgamePlayer } from './boardgame-player.js';
import { duel } from './duels.js';
import { ROUNDS } from './race.js';
import { byHttp, bySocket, racer } from './rollbook-player.js';

/**
 * @typedef {object} Order
 * @property {keyof typeof WORK} work
 * @property {keyof typeof PLAYERS_OF} product
 * @property {string[]} nodes the players are spread over them, and a watcher uses the last
 * @property {number} count
 */

const PLAYERS = 16;
const SOCKETS_FOR_A_PLAYER = 10;
const PLAYERS_OF = {
  socket: (/** @type {string} */ url) => bySocket(url).then(racer),
  http: (/** @type {string} */ url) => byHttp(url).then(racer),
  boardgame: boardgamePlayer,
};
const WORK = { play, duels, watch, openSockets, closeSockets };

/** @type {Map<string, import('./race.js').Player[]>} */
const teams = new Map();
/** @type {import('./race.js').Race[]} */
const idleRaces = [];
/** @type {(() => void)[]} */
const sockets = [];
/** @type {Promise<import('./rollbook-player.js').Door[]> | undefined} */
let duellists;

/** @param {Order} order */
async function team({ product, nodes }) {
  const joining = (/** @type {unknown} */ _, /** @type {number} */ i) => PLAYERS_OF[product](nodes[i % nodes.length]);
  const players = teams.get(product + nodes.join()) ?? (await Promise.all(Array.from({ length: PLAYERS }, joining)));
  teams.set(product + nodes.join(), players);
  return players;
}

/**
 * All players at once play so many races each, a round a move. Gives the moves made.
 *
 * @param {Order} order
 */
async function play(order) {
  const playing = (await team(order)).map(async (player) => {
    for (let played = 0; played < order.count; played++) {
      const race = await player.newRace();
      for (let round = 1; round <= ROUNDS; round++) {
        assert.equal(await race.advance(), round);
      }
    }
  });
  await Promise.all(playing);
  return PLAYERS * order.count * ROUNDS;
}

/**
 * Eight pairs at once play so many duels each, over the socket. Gives the moves made.
 *
 * @param {Order} order
 */
async function duels({ nodes: [node], count }) {
  duellists ??= Promise.all(Array.from({ length: PLAYERS }, () => bySocket(node)));
  const doors = await duellists;
  const playing = Array.from({ length: PLAYERS / 2 }, async (_, pair) => {
    let moves = 0;
    for (let played = 0; played < count; played++) {
      moves += await duel(node, doors.slice(2 * pair, 2 * pair + 2));
    }
    return moves;
  });
  return (await Promise.all(playing)).reduce((sum, moves) => sum + moves);
}

/**
 * One player plays so many races. Gives the median of the seconds from sending a move until a watcher sees it.
 *
 * @param {Order} order
 */
async function watch(order) {
  const [player] = await team(order);
  const delays = [];
  for (let played = 0; played < order.count; played++) {
    const race = await player.newRace();
    /** @type {(seen: number[]) => void} */
    let onSeen = () => {};
    const close = await race.watch(order.nodes[order.nodes.length - 1], (round) => onSeen([round, performance.now()]));
    for (let round = 1; round <= ROUNDS; round++) {
      const seeing = new Promise((resolve) => (onSeen = resolve));
      const sent = performance.now();
      const [[seen, seenAt]] = await Promise.all([seeing, race.advance()]);
      assert.equal(seen, round);
      delays.push((seenAt - sent) / 1000);
    }
    close();
  }
  return delays.sort((one, other) => one - other)[delays.length / 2];
}

/**
 * Opens so many sockets, each watching a race of its own in which nothing happens.
 *
 * @param {Order} order
 */
async function openSockets({ nodes: [node], count }) {
  while (idleRaces.length < count) {
    const player = await PLAYERS_OF.http(node);
    idleRaces.push(...(await Promise.all(Array.from({ length: SOCKETS_FOR_A_PLAYER }, player.newRace))));
  }
  while (sockets.length < count) {
    const next = idleRaces.slice(sockets.length, sockets.length + 5 * SOCKETS_FOR_A_PLAYER);
    sockets.push(...(await Promise.all(next.map((race) => race.watch(node, () => assert.fail('An idle race moved'))))));
  }
  return sockets.length;
}

function closeSockets() {
  sockets.splice(0).forEach((close) => close());
  return sockets.length;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Order} */
  const order = JSON.parse(line);
  console.log(await WORK[order.work](order));
}
process.exit();
