// Who meets whom, and the table that follows, as docs/clubs.md states them.
import { upTo } from '/assets/js/check/rules.js';

/** @typedef {{id: string, receipt: string, endedAt: string, ending: string, outcome: string}} EndedMatch */
/**
 * @typedef {{number: number, round: number, players: string[], deadline: number, matches: EndedMatch[],
 *     outcome: string | null}} Fixture a bye has one player
 */
/** @typedef {{rank: number, player: string, points: number, won: number, drawn: number, lost: number}} Row */

/**
 * The seeds of a league's round, two by two. Both count from 0.
 * @param {number} entrants
 * @param {number} round
 */
export function leagueLines(entrants, round) {
  const circle = entrants - 1 + entrants % 2;
  const [turn, leg] = [round % circle, Math.floor(round / circle)];
  return upTo((circle + 1) / 2).flatMap((pair) => {
    const distance = pair - 1;
    const [one, other] = [(turn + distance) % circle, distance === 0 ? circle : (turn - distance + circle) % circle];
    return other === entrants || ((distance || turn) + leg) % 2 === 0 ? [one, other] : [other, one];
  });
}

/** @param {number} entrants */
export function bracketLines(entrants) {
  let lines = [0];
  while (lines.length < entrants) {
    const last = 2 * lines.length - 1;
    lines = lines.flatMap((seed) => [seed, last - seed]);
  }
  return lines;
}

/** @param {Fixture} fixture */
function winnerOf({ players, outcome }) {
  return players[['first', 'second'].indexOf(outcome ?? '')];
}

/**
 * @param {Fixture} fixture
 * @param {string[]} seeds
 */
export function goesOnFrom(fixture, seeds) {
  return winnerOf(fixture) ?? seeds.find((player) => fixture.players.includes(player));
}

/**
 * @param {string[]} seeds
 * @param {Fixture[]} decided
 * @returns {Record<string, Row>}
 */
function counts(seeds, decided) {
  const rows = Object.fromEntries(seeds.map((player) => (
    [player, { rank: 0, player, points: 0, won: 0, drawn: 0, lost: 0 }])));
  decided.forEach((fixture) => fixture.players.forEach((player) => {
    const row = rows[player];
    row[(fixture.outcome === 'draw' && 'drawn') || (winnerOf(fixture) === player ? 'won' : 'lost')]++;
    row.points = 3 * row.won + row.drawn;
  }));
  return rows;
}

/**
 * @param {boolean} league
 * @param {string[]} seeds
 * @param {Fixture[]} fixtures
 * @returns {Row[]}
 */
export function tableOf(league, seeds, fixtures) {
  const decided = fixtures.filter(({ players, outcome }) => outcome && players.length === 2);
  const rows = counts(seeds, decided);
  const tied = counts(seeds, decided.filter(({ players: [one, other] }) => rows[one].points === rows[other].points));
  /** @param {string} player */
  const meritsOf = (player) => (league ? [rows[player].points, tied[player].points, rows[player].won]
    : [decided.find((one) => one.players.includes(player) && goesOnFrom(one, seeds) !== player)?.round ?? 99]);
  const merits = Object.fromEntries(seeds.map((player) => [player, meritsOf(player)]));
  /** @type {(one: string, other: string) => number} */
  const lead = (one, other) => merits[one].map((merit, at) => merit - merits[other][at]).find(Boolean) ?? 0;
  return seeds.map((player) => ({ ...rows[player], rank: 1 + seeds.filter((other) => lead(other, player) > 0).length }))
    .sort((one, other) => one.rank - other.rank);
}
