// The form on which an organiser rules on a fixture.
import { attempt, onSubmit } from '/assets/js/lib/actions.js';
import { get, post } from '/assets/js/lib/api.js';
import { field, find, findAs } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

const MORE_TIME = '{}';

/** @typedef {{fixture: number, round: number, players: string[], result: object | null}} Fixture */

/** @param {string} selector */
function list(selector) {
  return findAs(selector, HTMLSelectElement);
}

/** @param {Fixture} fixture */
function showDecisions({ players, result }) {
  /** @type {(label: string, decision: object) => HTMLOptionElement} */
  const option = (label, decision) => new Option(label, JSON.stringify(decision));
  list('#decision').replaceChildren(
    ...result ? [] : [option(text('competition.more-time'), {})],
    ...players.map((winner) => option(text('competition.wins', winner), { winner })),
    ...['draw', 'void'].map((outcome) => option(text(`competition.${outcome}`), { result: outcome })),
    ...players.map((withdraw) => option(text('competition.withdraw', withdraw), { withdraw })));
  showDeadline();
}

function showDeadline() {
  field('#until').required = list('#decision').value === MORE_TIME;
  find('#later').hidden = !field('#until').required;
}

/**
 * A knockout's earlier rounds are left out, since the present one rests on them.
 * @param {{format: string, round: number, fixtures: Fixture[]}} competition
 */
function showFixtures({ format, round, fixtures }) {
  const open = fixtures.filter((one) => one.players[1] && one.round <= round)
    .filter((one) => format === 'league' || one.round === round)
    .sort((one, other) => other.round - one.round);
  list('#fixture').replaceChildren(...open.map(({ fixture, players }) => (
    new Option(`${fixture}: ${players.join(' – ')}`, String(fixture)))));
  list('#fixture').onchange = () => showDecisions(open[list('#fixture').selectedIndex]);
  showDecisions(open[0]);
}

function chosen() {
  const { value } = list('#decision');
  const decision = value === MORE_TIME ? { until: new Date(field('#until').value).toISOString() } : JSON.parse(value);
  return { fixture: Number(list('#fixture').value), reason: field('#reason').value, ...decision };
}

/**
 * @param {string} path the competition's in the API
 * @param {() => Promise<void>} update
 */
export function offerRulings(path, update) {
  const box = document.querySelector('#ruling');
  if (!(box instanceof HTMLDetailsElement)) {
    return;
  }
  box.addEventListener('toggle', () => box.open && attempt(box, async () => showFixtures(await get(path))));
  list('#decision').addEventListener('change', showDeadline);
  onSubmit('#rule', async () => {
    await post(`${path}/rule`, chosen());
    field('#reason').value = '';
    box.open = false;
    await update();
  });
}
