// Holds a competition's results to the matches that they name, and shows its table.
import { failed, leading, note, passed } from '/assets/js/check/findings.js';
import { html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { Checked } from '/assets/js/check/game.js' */
/** @import { Competition } from '../check.js' */
/** @import { EndedMatch, Fixture } from './fixtures.js' */
/** @typedef {{id: string, receipt: string, isBorneOutBy: (game: Checked) => boolean}} Citation */

/**
 * Who won, or was the only one to come. Null if that takes rules which the checker lacks.
 * @param {Checked} match
 * @param {NonNullable<Checked['table']>} table
 */
function wonBy({ stored, winners }, { ended, seats, house }) {
  const last = JSON.parse(stored.commands[stored.commands.length - 1].payload);
  /** @type {Record<string, string[]>} */
  const unplayed = {
    'no-show': seats.map(({ player }) => player),
    declined: house.reserved.filter((player) => player !== (last.player ?? last.by)),
    cancelled: [],
    void: [],
  };
  const played = winners?.map((seat) => seats[Number(seat) - 1].player) ?? null;
  return ended && ended.ending in unplayed ? { won: unplayed[ended.ending], otherwise: 'void' }
    : { won: played, otherwise: 'draw' };
}

/**
 * @param {Fixture} fixture
 * @param {EndedMatch} claimed
 * @param {Checked} match
 */
function endedSo({ players }, { ending, endedAt, outcome }, match) {
  const { table, stored: { commands } } = match;
  if (!table || String([...table.house.reserved].sort()) !== String([...players].sort())) {
    return false;
  }
  const { won, otherwise } = wonBy(match, table);
  const found = won?.length === 1 ? ['first', 'second'][players.indexOf(won[0])] : otherwise;
  return ending === (table.ended?.ending ?? 'played') && (won ? found === outcome : !match.replayed)
    && Date.parse(endedAt) === Date.parse(commands[commands.length - 1].time);
}

/**
 * @param {Competition} competition
 * @param {string} own its UUID, from which those of its matches follow
 * @returns {Citation[]}
 */
function citationsOf({ terms: { type, league }, season }, own) {
  /** @param {Checked} checked */
  const hasThatTop = ({ game }) => {
    const over = /** @type {Competition | undefined} */ (game)?.season;
    const top = over?.stillIn().slice(0, league.top.length).map(({ player }) => player);
    return Boolean(over?.winners) && String(top) === String(league.top);
  };
  const matches = (season?.fixtures ?? []).flatMap((fixture) => fixture.matches.map((ended, place) => ({
    ...ended,
    isBorneOutBy: (/** @type {Checked} */ match) => match.stored.type === type && endedSo(fixture, ended, match)
      && ended.id === own.slice(0, -6) + (256 * fixture.number + place).toString(16).padStart(6, '0'),
  })));
  return league ? [{ ...league, isBorneOutBy: hasThatTop }, ...matches] : matches;
}

/**
 * @param {Citation} citation
 * @param {Checked | undefined} cited
 */
function faultsOf({ id, receipt, isBorneOutBy }, cited) {
  const holds = cited && cited.stored.receipt === receipt && isBorneOutBy(cited);
  return holds ? [] : [failed(cited ? 'competition.differs' : 'competition.missing', id)];
}

/**
 * @param {HTMLElement} box
 * @param {Competition} competition
 * @param {Map<string, string>} names
 */
function show(box, { season }, names) {
  /** @param {string | null} player */
  const named = (player) => (player ? names.get(player) ?? player : text('check.competition.operator'));
  const winners = season?.winners?.map(named).join(', ');
  const rows = (season?.table() ?? []).map(({ rank, player, points, won, drawn, lost }) => (
    html`<li>${text('check.competition.row', rank, named(player), points, won, drawn, lost)}</li>`));
  const rulings = (season?.rulings ?? []).map(({ fixture, by, reason }) => (
    html`<p>${text('check.competition.ruling', fixture, named(by), reason)}</p>`));
  render(box, html`<div class="check-result">
    <b>${winners ? text('check.competition.champion', winners) : text('check.competition.no-champion')}</b>
    <ul>${rows}</ul>${rulings}</div>`);
}

/**
 * @param {Competition} competition
 * @param {import('/assets/js/check/archive.js').StoredGame} stored
 * @param {import('/assets/js/check/rules.js').CheckedFile} file
 * @returns {import('/assets/js/check/rules.js').Account}
 */
export function accountOf(competition, stored, { games, names }) {
  const citations = citationsOf(competition, stored.id);
  const faults = citations.flatMap((citation) => faultsOf(citation, games.get(citation.id)));
  const rulings = competition.season?.rulings.length ?? 0;
  return {
    title: competition.terms.title,
    findings: [
      ...faults.length > 0 ? faults : [leading(passed('competition.rests', citations.length))],
      ...rulings > 0 ? [leading(note('competition.rulings', rulings))] : [],
    ],
    holds: [],
    restsOn: citations.map(({ id }) => id),
    show: (box) => show(box, competition, names),
  };
}
