// The peer: the stepped race on boardgame.io. With a folder as its argument it keeps matches in files, else in memory.
import boardgame from 'boardgame.io/dist/cjs/server.js';
import { CARS, ROUNDS } from './race.js';

/** @typedef {{round: number, positions: number[]}} Track */

const race = {
  name: 'race',
  disableUndo: true,
  setup: () => ({ round: 0, positions: CARS.map(() => 0) }),
  moves: {
    /** @param {{G: Track, random: {Die: (sides: number) => number}}} context */
    advance: ({ G, random }) => {
      G.round++;
      G.positions = G.positions.map((position) => position + (random.Die(10) > 4 ? 1 : 0));
    },
  },
  /** @param {{G: Track}} context */
  endIf: ({ G }) => G.round === ROUNDS && CARS.filter((_, lane) => G.positions[lane] === Math.max(...G.positions)),
};

const folder = process.argv[2];
const db = folder ? new boardgame.FlatFile({ dir: folder }) : undefined;
const server = boardgame.Server({ games: [race], origins: false, db });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
