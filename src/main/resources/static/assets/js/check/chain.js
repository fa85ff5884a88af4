import { demand } from './findings.js';
import { hashOfFields } from './hashes.js';

/** @param {import('./archive.js').StoredGame} game */
function hashOfHeader({ id, type, player, rulesVersion, diceAlgorithm, commitment, origin }) {
  return hashOfFields(['rollbook-game-1', id, type, player, rulesVersion, diceAlgorithm, commitment, origin]);
}

/**
 * @param {string} previous
 * @param {import('./archive.js').StoredCommand} command
 */
function hashOfCommand(previous, { index, type, payload, time, eventCount, events }) {
  const ofEvents = events.flatMap((event) => [event.version, event.type, event.schemaVersion, event.payload]);
  return hashOfFields([previous, index, type, payload, time, eventCount].concat(ofEvents));
}

/**
 * Throws at the first gap, or the first hash that is not that of its contents.
 * @param {import('./archive.js').StoredGame} game
 */
export function checkChain(game) {
  demand(hashOfHeader(game) === game.hash, 'chain.header');
  let [previous, version] = [game.hash, 0];
  for (const [at, command] of game.commands.entries()) {
    const numbered = command.events.every((event) => event.command === at + 1 && event.version === ++version);
    demand(numbered && command.index === at + 1 && command.eventCount === command.events.length, 'chain.gap', at + 1);
    demand(hashOfCommand(previous, command) === command.hash, 'chain.command', at + 1);
    previous = command.hash;
  }
  demand(game.commands.length > 0 && previous === game.receipt, 'chain.gap', game.commands.length + 1);
}
