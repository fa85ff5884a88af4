import { onClick, onSubmit } from './lib/actions.js';
import { open, send } from './lib/api.js';
import { pause } from './lib/connection.js';
import { field, find, html, render } from './lib/dom.js';
import { text } from './lib/text.js';

/**
 * @typedef {object} Table
 * @property {string} name
 * @property {{least: number, most: number}} range
 * @property {{seats: number}} setup
 * @property {{title: string, url: string}[]} frames
 */

/**
 * @typedef {object} Bench
 * @property {string} id
 * @property {string | null} problem
 * @property {Table | null} table
 * @property {{passed: boolean, lines: string[]} | null} check
 */

const LOOK_MILLISECONDS = 300;

let shown = '';

/**
 * Text that has not changed is left alone, so that it can be selected.
 * @param {string} selector
 * @param {string} words
 */
function say(selector, words) {
  if (find(selector).textContent !== words) {
    find(selector).textContent = words;
  }
}

/** @param {Table} table */
function showTable({ name, range, setup, frames }) {
  find('#name').textContent = name;
  find('#seats-field').hidden = range.least === range.most;
  Object.assign(field('#seats'), { min: range.least, max: range.most, value: setup.seats });
  render(find('#frames'), frames.map(({ title, url }) => html`
    <section><h2>${title}</h2><iframe title="${title}" src="${url}"></iframe></section>`));
}

/** @param {Bench} bench */
function show({ id, problem, table, check }) {
  say('#problem', problem ?? '');
  say('#check', check?.lines.join('\n') ?? text('dev.checking'));
  find('#check').dataset.passed = `${check?.passed}`;
  find('#setup').hidden = !table;
  if (table && id !== shown) {
    shown = id;
    showTable(table);
  }
}

/** Each build has a server of its own, so for a moment none answers. */
function showWaiting() {
  say('#check', text('dev.waiting'));
  delete find('#check').dataset.passed;
}

function start() {
  const pairs = [...field('#options').value.matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|(\S*)))?/g)];
  return send('POST', '/dev/new', {
    seats: field('#seats').valueAsNumber,
    options: Object.fromEntries(pairs.map(([, name, quoted, plain]) => [name, quoted ?? plain ?? true])),
    seed: field('#seed').value || null,
  });
}

onSubmit('#setup', start);
onClick('#undo', () => send('POST', '/dev/undo'));
onClick('#bot', () => send('POST', '/dev/bot'));
for (; ; await pause(LOOK_MILLISECONDS)) {
  await open('GET', '/dev/bench').then((answer) => answer.json()).then(show, showWaiting);
}
