import { attempt } from './actions.js';
import { findAs, html } from './dom.js';
import { text } from './text.js';

/** @import { Scene } from './board.js' */
/** @import { Field, Move } from './timeline.js' */

/**
 * @param {Field} field
 * @param {'radio' | 'checkbox'} type
 */
function choices({ name, label, least, most, choices: all }, type) {
  const count = type === 'checkbox' ? ` (${least === most ? least : `${least}–${most}`})` : '';
  return html`<fieldset><legend>${label}${count}</legend>${all.map((choice) => html`
    <label class="choice"><input type="${type}" name="${name}" value="${choice.value}"
      ${type === 'radio' ? 'required' : ''} ${type === 'radio' && all.length === 1 ? 'checked' : ''}>
      <span>${choice.label}</span></label>`)}</fieldset>`;
}

/** @param {Field} field */
function input(field) {
  const { name, label, kind, least, most } = field;
  if (kind === 'one-of' || kind === 'some-of') {
    return choices(field, kind === 'one-of' ? 'radio' : 'checkbox');
  }
  // No maxlength: a browser counts UTF-16 units, and would cut a syllable that is still being composed.
  const limits = kind === 'number'
    ? html`type="number" min="${least}" max="${most}" value="${least}" required`
    : html`type="text" autocapitalize="none" spellcheck="false" enterkeyhint="go" ${least > 0 ? 'required' : ''}`;
  return html`<label><span>${label}</span>
    <input name="${name}" data-option="${name}" autocomplete="off" ${limits}></label>`;
}

/**
 * A form for a move that asks for values.
 * @param {Move} move
 */
export function moveForm({ move, label, fields = [], givesUp }) {
  return html`<form class="move-form">${fields.map(input)}
    <button class="${givesUp ? 'danger' : 'primary'}" value="${move}">${label}</button></form>`;
}

/**
 * @param {FormData} data
 * @param {Field} field
 */
function valueOf(data, { name, kind }) {
  return kind === 'some-of' ? data.getAll(name) : data.get(name);
}

/**
 * Makes such a form play its move. What was typed stays if the move is refused.
 * @param {HTMLFormElement} form
 * @param {Move} move
 * @param {Scene['play']} play
 */
export function bindForm(form, { move, arguments: fixed, fields = [], givesUp }, play) {
  findAs('button', HTMLButtonElement, form)
    .addEventListener('click', (event) => event.detail === 2 && event.preventDefault());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const given = Object.fromEntries(fields.map((field) => [field.name, valueOf(data, field)]));
    if (!givesUp || confirm(text('give-up'))) {
      attempt(form.closest('#controls') ?? form, async () => {
        await play(move, { ...fixed, ...given });
        form.reset();
      });
    }
  });
}
