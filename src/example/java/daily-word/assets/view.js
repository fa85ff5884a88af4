import { attempt } from '/assets/js/lib/actions.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { Frame, Game } from '/assets/js/lib/timeline.js' */
/** @typedef {{word: string, marks: string}} Tried */
/** @typedef {{answer: string | null, tries: Tried[]}} State */
/** @typedef {import('/assets/js/lib/board.js').Scene<Game, Frame & {state: State}>} Scene */

const LETTERS = 5;
const TRIES = 6;
const KEYS = [[...'qwertyuiop'], [...'asdfghjkl'], ['Enter', ...'zxcvbnm', 'Backspace']];
/** @type {Record<string, string>} */
const MARKS = { '=': 'in-place', '+': 'elsewhere', '-': 'absent' };

export const hasLog = false;

/** The word that is being typed, and the row that it is in. */
let draft = { row: 0, word: '' };

/** @param {Scene} scene */
export function setUp(scene) {
  const row = html`<div class="try">${Array(LETTERS).fill(html`<span></span>`)}</div>`;
  render(scene.stage, html`<div class="word"><p role="status"></p>${Array(TRIES).fill(row)}</div>`);
  scene.controls.addEventListener('click', ({ target }) => {
    target instanceof HTMLButtonElement && press(target.value, scene);
  });
  // A key that took the focus would be pressed again by Enter.
  scene.controls.addEventListener('mousedown', (event) => event.preventDefault());
  document.addEventListener('keydown', (event) => type(event, scene));
}

/** @param {Scene} scene */
export function draw({ stage, frame: { state: { answer, tries } } }) {
  const found = tries.at(-1)?.marks === '='.repeat(LETTERS);
  const missed = tries.length === TRIES && text('daily-word.missed', answer?.toUpperCase() ?? '?');
  find('p', stage).textContent = found ? text('daily-word.found', tries.length) : missed || text('daily-word.hint');
  draft = { row: tries.length, word: draft.row === tries.length ? draft.word : '' };
  stage.querySelectorAll('.try').forEach((row, index) => {
    fill(row, tries[index] ?? { word: index === draft.row ? draft.word : '', marks: '' });
  });
}

/**
 * @param {Element} row
 * @param {Tried} tried
 */
function fill(row, { word, marks }) {
  row.querySelectorAll('span').forEach((tile, index) => {
    const mark = MARKS[marks[index]];
    tile.textContent = word[index] ?? '';
    tile.className = mark ?? '';
    tile.role = mark ? 'img' : null;
    tile.ariaLabel = mark ? text(`daily-word.mark.${mark}`, word[index]) : null;
  });
}

/** @param {Scene} scene */
export function offer({ controls, frame: { state: { tries } } }) {
  if (!controls.querySelector('.letters')) {
    render(controls, html`<div class="letters">${KEYS.map((row) => html`<div>${row.map(keyFor)}</div>`)}</div>`);
  }
  const marked = tries.flatMap(({ word, marks }) => [...word].map((letter, index) => letter + marks[index]));
  for (const key of controls.querySelectorAll('button')) {
    key.className = MARKS[Object.keys(MARKS).find((mark) => marked.includes(key.value + mark)) ?? ''] ?? '';
  }
}

/** @param {string} key */
function keyFor(key) {
  return key === 'Backspace'
    ? html`<button type="button" value="${key}" aria-label="${text('daily-word.erase')}">⌫</button>`
    : html`<button type="button" value="${key}">${key === 'Enter' ? text('daily-word.enter') : key}</button>`;
}

/**
 * A keyboard that is set to another script types the letters that are printed on its keys.
 * @param {KeyboardEvent} event
 * @param {Scene} scene
 */
function type({ key, code, target, ctrlKey, metaKey, altKey }, scene) {
  const taken = target instanceof Element && target.matches(key === 'Enter' ? 'a, input, button' : 'input');
  if (!taken && !ctrlKey && !metaKey && !altKey && scene.controls.hasChildNodes()) {
    const letter = /^[a-z]$/i.test(key) ? key : code.match(/^Key(.)$/)?.[1];
    press(letter?.toLowerCase() ?? key, scene);
  }
}

/**
 * @param {string} key
 * @param {Scene} scene
 */
function press(key, { stage, controls, play }) {
  if (key === 'Enter' && draft.word.length === LETTERS) {
    attempt(controls, () => play('try', { word: draft.word }));
  } else if (key === 'Backspace' || /^[a-z]$/.test(key)) {
    draft.word = key === 'Backspace' ? draft.word.slice(0, -1) : (draft.word + key).slice(0, LETTERS);
    fill(stage.querySelectorAll('.try')[draft.row], { word: draft.word, marks: '' });
  }
}
