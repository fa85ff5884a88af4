import { Problem } from './api.js';
import { onConnection } from './connection.js';
import { find, html, render } from './dom.js';
import { isolated, text, withWord } from './text.js';

const notice = find('#notice');

onConnection('back', () => notice.dataset.passing === 'true' && dismiss());

export function dismiss() {
  notice.replaceChildren();
}

/**
 * Shows a problem until the reader closes it or acts again. Any other error is a fault of the page.
 * @param {unknown} error
 */
export function report(error) {
  if (!(error instanceof Problem)) {
    throw error;
  }
  notice.dataset.passing = `${error.passing && !error.inDoubt}`;
  const message = isolated(error.message);
  render(notice, html`<span>${message}</span><button class="small" type="button">${text('dismiss')}</button>`);
  find('button', notice).addEventListener('click', dismiss);
  const offer = document.querySelector('#is-it-you');
  if (error.code === 'player.taken' && offer instanceof HTMLTemplateElement) {
    find('span', notice).after(offer.content.cloneNode(true));
  }
}

/**
 * The server names an option as a program does. The reader knows it by its label, and is taken to its field.
 * @param {unknown} error
 * @param {Element} form
 */
function labelled(error, form) {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('[data-option]'));
  const input = error instanceof Problem && error.code.startsWith('given.')
    && [...inputs].find(({ dataset }) => error.message.startsWith(`"${dataset.option}"`));
  if (input) {
    const label = input.labels?.[0]?.querySelector('span') ?? input.labels?.[0];
    error.message = withWord(error.message.replace(/^".*?"/, '"{0}"'), label?.textContent ?? '');
    input.focus();
  }
  return error;
}

/**
 * Runs one action of a control at a time. The control is not disabled meanwhile, which would cost it the focus.
 * @param {Element} control
 * @param {() => unknown} action
 */
export async function attempt(control, action) {
  if (control.ariaBusy === 'true') {
    return;
  }
  control.ariaBusy = 'true';
  dismiss();
  try {
    await action();
  } catch (error) {
    report(labelled(error, control));
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * The second click of a double click is no second move.
 * @param {Event} event
 */
function ignoreDoubleClick(event) {
  if (event instanceof MouseEvent && event.detail === 2 && event.target instanceof HTMLButtonElement) {
    event.preventDefault();
  }
}

/**
 * Does nothing on a page without that button.
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  const button = document.querySelector(selector);
  button?.addEventListener('click', ignoreDoubleClick);
  button?.addEventListener('click', (event) => event.defaultPrevented || attempt(button, action));
}

/**
 * Does nothing on a page without that form.
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onSubmit(selector, action) {
  const form = document.querySelector(selector);
  form?.addEventListener('click', ignoreDoubleClick);
  form?.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(form, action);
  });
  if (form instanceof HTMLFormElement && form.dataset.held) {
    setTimeout(() => form.requestSubmit());
  }
}
