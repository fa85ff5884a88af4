// Plays against either server. Each line of its input is an order, which it answers with a line that holds a number.
import assert from 'node:assert';
import { createInterface } from 'node:readline';
import { boardgamePlayer } from './boardgame-player.js';
import { ROUNDS } from './race.js';
import { rollbookPlayer } from './rollbook-player.js';

/**
 * @typedef {object} Order
 * @property {keyof typeof WORK} work
 * @property {keyof typeof PLAYERS_OF} product
 * @property {string[]} nodes the players are spread over them, and a watcher uses the last
 * @property {number} count
 */

const PLAYERS = 16;
const STREAMS_FOR_A_PLAYER = 10;
const PLAYERS_OF = { rollbook: rollbookPlayer, boardgame: boardgamePlayer };
const WORK = { play, watch, openStreams, closeStreams };

/** @type {Map<string, import('./race.js').Player[]>} */
const teams = new Map();
/** @type {import('./race.js').Race[]} */
const idleRaces = [];
/** @type {(() => void)[]} */
const streams = [];

/** @param {Order} order */
async function team({ product, nodes }) {
  const joining = (/** @type {unknown} */ _, /** @type {number} */ i) => PLAYERS_OF[product](nodes[i % nodes.length]);
  const players = teams.get(nodes.join()) ?? (await Promise.all(Array.from({ length: PLAYERS }, joining)));
  teams.set(nodes.join(), players);
  return players;
}

/**
 * All players at once play so many races each, a round a request. Gives the moves made.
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
 * Opens so many streams, each on a race of its own in which nothing happens.
 *
 * @param {Order} order
 */
async function openStreams({ product, nodes: [node], count }) {
  while (idleRaces.length < count) {
    const player = await PLAYERS_OF[product](node);
    idleRaces.push(...(await Promise.all(Array.from({ length: STREAMS_FOR_A_PLAYER }, player.newRace))));
  }
  while (streams.length < count) {
    const next = idleRaces.slice(streams.length, streams.length + 5 * STREAMS_FOR_A_PLAYER);
    streams.push(...(await Promise.all(next.map((race) => race.watch(node, () => assert.fail('An idle race moved'))))));
  }
  return streams.length;
}

function closeStreams() {
  streams.splice(0).forEach((close) => close());
  return streams.length;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Order} */
  const order = JSON.parse(line);
  console.log(await WORK[order.work](order));
}
process.exit();
