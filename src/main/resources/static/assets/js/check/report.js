import { html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { anyFailed, note } from './findings.js';

const GAMES_SHOWN = 30;
const MARKS = { failed: '✕', unchecked: '!', passed: '✓', note: 'i' };

/** @typedef {import('./findings.js').Finding} Finding */
/** @typedef {import('./audit.js').GameReport} GameReport */
/** @typedef {import('./audit.js').Report} Report */

/** @param {Finding[]} findings */
function listed(findings) {
  const items = findings.map(({ state, key, values }) => html`<li data-state="${state}" data-finding="${key}">
    <span class="check-mark" role="img" aria-label="${text(`check.state.${state}`)}">${MARKS[state]}</span>
    <span>${text(`check.${key}`, ...values)}</span></li>`);
  return items.length > 0 ? html`<ul class="check-findings">${items}</ul>` : '';
}

/** @param {Finding} finding */
function isUrgent({ state, key, leads }) {
  return leads || state === 'failed' || state === 'unchecked' || /^(own\.|dice\.protected|receipt\.none)/.test(key);
}

/** @param {GameReport} game */
function result({ outcome, winners, seats }) {
  /** @param {number | string} winner */
  const named = (winner) => (typeof winner === 'string' ? html`<li><b>${winner}</b></li>` : html`<li>
    <b>${seats[winner - 1].name}</b> ${text(seats[winner - 1].own ? 'check.seat.own' : 'check.seat', winner)}</li>`);
  const places = typeof winners[0] === 'number' && winners.length > 1 && outcome === 'won';
  const list = places ? html`<ol>${winners.map(named)}</ol>` : html`<ul>${winners.map(named)}</ul>`;
  return html`<div class="check-result" data-outcome="${outcome}">
    <p>${text(`check.outcome.${outcome}`, winners.length)}</p>${winners.length > 0 ? list : ''}</div>`;
}

/** @param {GameReport} game */
function seating({ seats }) {
  const rows = seats.map(({ name, pledge, revealed, own }) => html`<li>
    <b>${name}</b>${own ? ` · ${text('check.you')}` : ''} ·
    ${text(`check.secret.${(revealed && 'in') || (pledge ? 'withheld' : 'none')}`)}<code>${pledge ?? ''}</code></li>`);
  return html`<details><summary>${text('check.seats', seats.length)}</summary><ol class="check-seats">${rows}</ol>
    </details>`;
}

/**
 * A result is shown only if nothing speaks against it.
 * @param {GameReport} game
 * @param {{trusted: boolean, kind: string, alone: boolean}} how
 */
function section(game, { trusted, kind, alone }) {
  const names = game.seats.length > 0 ? [note('names')] : [];
  const told = game.account ? html`<div class="check-account"></div>` : result(game);
  return html`<section class="check-game">
    <h3>${game.title || kind}</h3><p class="check-id">${game.title ? `${kind} · ` : ''}<code>${game.id}</code></p>
    ${alone ? '' : listed(game.findings.filter(isUrgent))}
    ${trusted && !anyFailed(game.findings) ? told : ''}${listed([...game.dice, ...names])}
    ${game.seats.length > 0 ? seating(game) : ''}</section>`;
}

/**
 * Games with a fault come first, then those with a receipt.
 * @param {GameReport[]} games
 */
function mostTelling(games) {
  /** @param {GameReport} game */
  const weight = (game) => 2 * Number(anyFailed(game.findings)) + Number(game.kept);
  return [...games].sort((one, other) => weight(other) - weight(one)).slice(0, GAMES_SHOWN);
}

/** @param {Finding} finding */
function isSteered({ key }) {
  return key === 'dice.steerable';
}

/** @param {Report} report */
function headingOf({ verdict, anchored, games }) {
  if (verdict === 'partial' && games.some(({ findings }) => findings.some(isSteered))) {
    return games.length === 1 ? 'steerable' : 'some-steerable';
  }
  return verdict === 'verified' && !anchored ? 'consistent' : verdict;
}

/** @param {Report} report */
function verdictOf(report) {
  const { findings, games } = report;
  const key = headingOf(report);
  const all = games.length === 1 ? [...games[0].findings.filter((one) => !isSteered(one)), ...findings] : findings;
  const urgent = [...all.filter(({ state }) => state === 'failed'), ...all.filter(({ state }) => state !== 'failed')];
  const several = games.length > 1 ? html`<p>${text('check.several', games.length)}</p>` : '';
  const announced = games.length === 1 && games[0].account?.anchored !== undefined;
  const own = announced && /verified|consistent/.test(key) ? `${games[0].type}.` : '';
  const head = html`<div class="check-verdict"><h2>${text(`check.${own}verdict.${key}`)}</h2>${several}
    ${listed(urgent.filter(isUrgent))}</div>`;
  return { key, head, rest: all.filter((finding) => !isUrgent(finding)) };
}

/**
 * @param {HTMLElement} box
 * @param {GameReport[]} games those of its sections
 */
function showAccounts(box, games) {
  box.querySelectorAll('.check-game').forEach((element, at) => {
    const place = element.querySelector('.check-account');
    if (place instanceof HTMLElement) {
      games[at].account?.show(place);
    }
  });
}

/**
 * @param {HTMLElement} box
 * @param {Report} report
 * @param {Record<string, string>} [kinds] the name of each type of game
 */
export function showReport(box, report, kinds = {}) {
  const { key, head, rest } = verdictOf(report);
  const how = { trusted: !anyFailed(report.findings), alone: report.games.length === 1 };
  const kindOf = (/** @type {string} */ type) => (Object.hasOwn(kinds, type) ? kinds[type] : type);
  const games = mostTelling(report.games);
  const sections = games.map((game) => section(game, { ...how, kind: kindOf(game.type) }));
  const unlisted = report.games.length - sections.length;
  box.classList.add('check-report');
  box.dataset.verdict = key;
  render(box, html`${head}${sections}${unlisted > 0 ? html`<p>${text('check.more', unlisted)}</p>` : ''}
    ${rest.length > 0 ? html`<section><h3>${text('check.checked')}</h3>${listed(rest)}</section>` : ''}`);
  showAccounts(box, games);
}
