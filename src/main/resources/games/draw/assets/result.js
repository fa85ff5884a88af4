// The winners, and what lets anyone check them.
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { browser } from './kept.js';
import { roundOf, timeOf } from './proof/source.js';
import { label, moment, nameOf } from './words.js';

/** @import { Draw } from './live-draw.js' */

/** With more prizes than this they are drawn small. */
const ROOMY_PRIZES = 9;

/**
 * What became of an entrant, and the state that colours it.
 * @param {Draw} draw
 * @param {number} number
 */
export function standingOf({ winners, passes, picked, prizes }, number) {
  const won = winners.find((winner) => winner.number === number);
  const alternate = picked.findIndex((pick) => pick.number === number) + 1 - prizes.length;
  if (won) {
    return { words: text('draw.won', won.prize), state: 'finished' };
  }
  if (passes.some((pass) => pass.number === number)) {
    return { words: text('draw.passed'), state: 'unverifiable' };
  }
  return alternate > 0 ? { words: text('draw.alternate', alternate), state: 'playing' }
    : { words: text('draw.not-drawn'), state: '' };
}

/**
 * The passes that a prize has gone through, from its first pick on.
 * @param {Draw} draw
 * @param {number | null | undefined} number
 * @returns {Draw['passes']}
 */
function passesFrom(draw, number) {
  const pass = draw.passes.find((one) => one.number === number);
  return pass ? [pass, ...passesFrom(draw, pass.alternate)] : [];
}

/**
 * @param {Draw} draw
 * @param {number} index
 */
function prizeCard(draw, index) {
  const { prize, number, name } = draw.winners[index];
  const passed = passesFrom(draw, draw.picked[index]?.number).map((pass, at) => html`
    <p class="passed">${text(at === 0 ? 'draw.first-passed' : 'draw.then-passed', label(pass), pass.reason)}</p>`);
  const holder = number === null ? html`<p class="hint">${text('draw.unawarded')}</p>`
    : html`<p class="winner"><bdi>${nameOf({ name })}</bdi> <small>${text('draw.number', number)}</small></p>`;
  const pass = draw.organiser && number !== null ? html`<button class="small quiet backstage unprinted" type="button"
    value="${number}" aria-label="${text('draw.pass-whom', label({ name, number }))}">${text('draw.pass')}</button>`
    : '';
  return html`<li><span class="medal" aria-hidden="true">${index + 1}</span>
    <div><h3><bdi>${prize}</bdi></h3>${holder}${passed}</div>${pass}</li>`;
}

/** @param {Draw} draw */
export function showWinners(draw) {
  const alternates = draw.picked.slice(draw.prizes.length).map((pick) => html`<li><bdi>${label(pick)}</bdi></li>`);
  render(find('#board'), html`
    <ol class="podium ${draw.prizes.length > ROOMY_PRIZES ? 'crowded' : ''}">
      ${draw.winners.map((_, index) => prizeCard(draw, index))}</ol>
    ${alternates.length > 0 ? html`<div class="alternates"><h3>${text('draw.alternates')}</h3><ol>${alternates}</ol>
      </div>` : ''}`);
}

/**
 * The time is that of the hashed round, whatever else the server says.
 * @param {Draw} draw
 */
export function showEvidence({ source, code, value, numbers }) {
  const [round, { seenAt, code: seen }] = [roundOf(source), browser.kept];
  const facts = Object.entries({ code, source, value }).filter(([, fact]) => fact);
  find('#claim').textContent = round ? text('draw.claim.round', moment(timeOf(round))) : text('draw.claim.numbers');
  render(find('#facts'), facts.map(([name, fact]) => html`<dt>${text(`draw.fact.${name}`)}</dt>
    <dd class="hash">${name === 'value' && numbers ? `${fact}`.replaceAll(',', ' ') : `${fact}`}</dd>`));
  const inTime = round && seenAt && seen === code && seenAt < timeOf(round).getTime();
  find('#seen').textContent = inTime ? text('draw.seen', moment(seenAt)) : '';
}
