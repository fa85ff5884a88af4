// boardgame.io's MCTS bot at Connect Four. Each line gives the columns played and a time, and gets its next column.

import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = 6;
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];

/**
 * A column is a text with a player's digit for each disc, from the bottom.
 * @param {{columns: string[], last: number}} G
 */
function outcome({ columns, last }) {
  const row = columns[last].length - 1;
  const player = columns[last][row];
  const run = (right, up, n = 1) => (columns[last + n * right]?.[row + n * up] === player ? run(right, up, n + 1) : n);
  if (player && DIRECTIONS.some(([right, up]) => run(right, up) + run(-right, -up) > 4)) {
    return { winner: player };
  }
  return columns.every((column) => column.length === ROWS) ? { draw: true } : undefined;
}

const game = {
  setup: () => ({ columns: COLUMNS.map(() => ''), last: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop: ({ G, ctx }, column) => {
      G.columns[column] += ctx.currentPlayer;
      G.last = column;
    },
  },
  endIf: ({ G }) => outcome(G),
};

const enumerate = (G) => COLUMNS.filter((column) => G.columns[column].length < ROWS)
  .map((column) => ({ move: 'drop', args: [column] }));

for await (const line of createInterface({ input: process.stdin })) {
  const { played, milliseconds } = JSON.parse(line);
  const client = Client({ game, debug: false });
  played.forEach((column) => client.moves.drop(column - 1));
  const deadline = performance.now() + milliseconds;
  // The bot has no limit of time, but compares its count with this before each iteration.
  const iterations = () => ({ valueOf: () => (performance.now() < deadline ? Infinity : 1) });
  const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth: COLUMNS.length * ROWS });
  const { action } = await bot.play(client.store.getState(), `${played.length % 2}`);
  console.log(`${action.payload.args[0] + 1}`);
}
