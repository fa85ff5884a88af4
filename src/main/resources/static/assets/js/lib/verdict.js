import { html, render } from './dom.js';
import { isolated, text } from './text.js';

/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string | null} [lead] who could have chosen the result
 * @property {number} [steerable] how many of the games are matches whose result the operator could have
 * @property {number} games
 * @property {number} events
 * @property {number} failed
 * @property {{message: string}[]} flaws
 * @property {string[]} [seeds] how the seeds were chosen
 */

/** @param {Report} report */
function flaws(report) {
  const unlisted = report.failed - report.flaws.length;
  const items = report.flaws.map((flaw) => html`<li>${isolated(flaw.message)}</li>`);
  return html`<ul tabindex="0">${items}</ul>${unlisted > 0 ? text('verdict.more', unlisted) : ''}`;
}

/**
 * Shows the outcome of an audit.
 * @param {HTMLElement} box
 * @param {Report} report
 * @param {string} summary what to say if nothing is wrong
 * @param {string} [title] its heading then
 */
export function showVerdict(box, report, summary, title = text('verdict.verified')) {
  const passed = report.failed === 0;
  const steerable = passed && Boolean(report.steerable);
  box.className = 'verdict';
  box.dataset.state = steerable ? 'steerable' : report.verdict;
  const heading = (steerable && report.lead) || (passed ? title : text(`verdict.${report.verdict}`));
  const lead = report.lead && !steerable ? html`<p class="seeds">${isolated(report.lead)}</p>` : '';
  const seeds = (report.seeds ?? []).map((sentence) => html`<p class="seeds">${isolated(sentence)}</p>`);
  render(box, html`<strong>${heading}</strong>${lead}${passed ? summary : flaws(report)}${seeds}`);
}
