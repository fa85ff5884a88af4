import { onClick } from '../lib/actions.js';
import { offline, open, post, Problem } from '../lib/api.js';
import { find, findAs, html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { showVerdict } from '../lib/verdict.js';
import { saveArchive } from './archive.js';

/**
 * A line of the answer to long work.
 * @typedef {object} Progress
 * @property {number} [done]
 * @property {number} [total]
 * @property {import('../lib/verdict.js').Report} [report]
 * @property {{code: string, detail: string}} [problem]
 */

/** @typedef {(outcome: HTMLElement, bar: HTMLProgressElement) => Promise<void>} Job */

/**
 * The lines of an answer, as they arrive.
 * @param {Response} response
 * @returns {AsyncGenerator<Progress>}
 */
async function* linesOf(response) {
  const reader = (response.body ?? offline()).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader.read().catch(offline); !part.done; part = await reader.read().catch(offline)) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * @param {string} action
 * @param {HTMLProgressElement} bar
 */
async function sweep(action, bar) {
  for await (const line of linesOf(await open('POST', `/api/v1/admin/${action}`))) {
    if (line.problem) {
      throw new Problem(line.problem);
    }
    if (line.report) {
      return line.report;
    }
    bar.value = (line.done ?? 0) / (line.total || 1);
  }
  return offline();
}

/** @param {import('../lib/verdict.js').Report} report */
function flawsMet({ failed, flaws }) {
  const items = flaws.map((flaw) => html`<li>${flaw.message}</li>`);
  return html`<div class="note">${text('admin.rebuild-flaws', failed)}<ul>${items}</ul></div>`;
}

/** @type {Record<string, Job>} */
const JOBS = {
  async verify(outcome, bar) {
    const report = await sweep('verify', bar);
    showVerdict(outcome, report, text('admin.verify', report.games, report.events));
  },
  async rebuild(outcome, bar) {
    const report = await sweep('rebuild', bar);
    // It has worked even if it met flawed games, so those are a note beside the outcome.
    render(outcome, html`<div></div>${report.failed ? flawsMet(report) : ''}`);
    const done = { ...report, verdict: 'verified', failed: 0, seeds: [] };
    showVerdict(find('div', outcome), done, text('admin.rebuild', report.games, report.events), text('admin.rebuilt'));
  },
  backup: (outcome) => saveArchive('/api/v1/admin/backup', outcome),
  async 'h2-console'(outcome) {
    /** @type {{url: string}} */
    const { url } = await post('/api/v1/admin/h2-console');
    render(outcome, html`<a class="button primary" href="${url}" target="_blank">${text('admin.open-console')}</a>`);
  },
};

/**
 * @param {HTMLElement} card
 * @param {Job} job
 */
async function run(card, job) {
  const bar = findAs('progress', HTMLProgressElement, card);
  const outcome = find('[role=status]', card);
  outcome.replaceChildren();
  outcome.className = '';
  bar.removeAttribute('value');
  bar.hidden = false;
  await job(outcome, bar).finally(() => {
    bar.hidden = true;
  });
}

Object.entries(JOBS).forEach(([name, job]) => onClick(`#${name} button`, () => run(find(`#${name}`), job)));
