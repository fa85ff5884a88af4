import { onSubmit } from '/assets/js/lib/actions.js';
import { Problem, startGame } from '/assets/js/lib/api.js';
import { find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

const form = findAs('#calculator', HTMLFormElement);
// An input would drop the line feed of a pasted header.
const input = findAs('#calculator-input', HTMLTextAreaElement);
const result = find('#calculator-result');

/**
 * @param {string} outcome
 * @param {string} words
 * @param {number} game
 */
function show(outcome, words, game) {
  const link = html`<a href="/games/${game}">${text('calculator.stored', game)}</a>`;
  render(result, html`<div class="answer ${outcome}"><p>${words}</p>${link}</div>`);
}

async function calculate() {
  try {
    /** @type {import('./view.js').Calculation} */
    const calculation = await startGame('/api/v1/calculations', { input: input.value.replace(/\n+$/, '') });
    show('summed', text('calculator.result', calculation.sum ?? ''), calculation.game);
  } catch (error) {
    if (!(error instanceof Problem && error.game)) {
      result.replaceChildren();
      throw error;
    }
    show('refused', `[ERROR] ${error.message}`, error.game);
  }
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
}

/** @param {Element} example */
function tryOut(example) {
  input.value = example.textContent ?? '';
  form.requestSubmit();
}

onSubmit('#calculator', calculate);
input.addEventListener('keydown', submitOnEnter);
form.querySelectorAll('.example').forEach((example) => example.addEventListener('click', () => tryOut(example)));
