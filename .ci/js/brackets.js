// Prints brackets-manager's knockouts for 2 to 256 entrants, one a line, for BracketsTest. Entrants are their seeds
// from 0. Of two who meet, the higher seed wins unless their sum is a multiple of 3.
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';

const CUP = { name: 'Cup', tournamentId: 0, type: 'single_elimination', settings: { seedOrdering: ['inner_outer'] } };

function seedingOf(entrants) {
  return Array.from({ length: 2 ** Math.ceil(Math.log2(entrants)) }, (_, at) => (at < entrants ? `${at}` : null));
}

/** The pairs of each round. A bye is -1. */
async function knockout(entrants) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  await manager.create.stage({ ...CUP, seeding: seedingOf(entrants) });
  const pairs = [];
  for (const { id } of await storage.select('match')) {
    const { opponent1, opponent2 } = await storage.select('match', id);
    const [one, other] = [opponent1?.id ?? -1, opponent2?.id ?? -1];
    const winner = (one < other) === ((one + other) % 3 > 0) ? 'opponent1' : 'opponent2';
    await (one < 0 || other < 0 || manager.update.match({ id, [winner]: { result: 'win' } }));
    pairs.push(`${one}:${other}`);
  }
  return pairs.join(' ');
}

for (let entrants = 2; entrants <= 256; entrants++) {
  console.log(await knockout(entrants));
}
