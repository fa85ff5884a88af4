/** @param {HTMLInputElement | HTMLSelectElement} input */
function valueOf(input) {
  if (input instanceof HTMLInputElement && input.type === 'checkbox') {
    return input.checked;
  }
  // The reader picks a time on their own clock.
  return input.type === 'datetime-local' ? new Date(input.value).toISOString() : input.value;
}

/**
 * A game's options, as its form has them. One that is left empty is left out.
 * @param {HTMLElement} form
 */
export function optionsIn(form) {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('[data-option]'));
  const given = [...inputs].filter((input) => input.required || input.value.trim() !== '');
  return Object.fromEntries(given.map((input) => [input.dataset.option, valueOf(input)]));
}
