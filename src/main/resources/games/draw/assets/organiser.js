// The organiser's controls.
import { attempt, onClick, onSubmit } from '/assets/js/lib/actions.js';
import { get, post, Problem } from '/assets/js/lib/api.js';
import { copy } from '/assets/js/lib/clipboard.js';
import { field, find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { tab } from './kept.js';
import { ListReader } from './list-reader.js';
import { route } from './live-draw.js';
import { isOneOf, partsOf, roundOf, timeOf, valueOf } from './proof/source.js';
import { counted, moment } from './words.js';

/** @import { LiveDraw } from './live-draw.js' */

const passing = findAs('#passing', HTMLDialogElement);

/**
 * @param {string} selector a list whose buttons come and go
 * @param {(button: HTMLButtonElement) => unknown} action
 */
function onButtonIn(selector, action) {
  find(selector).addEventListener('click', ({ target }) => (
    target instanceof HTMLButtonElement && attempt(target, () => action(target))));
}

export class Organiser {
  #reader = new ListReader(async () => route('/lists'));
  #begun = false;

  /** @param {LiveDraw} live */
  constructor(live) {
    this.live = live;
    onSubmit('#add', () => this.#add());
    onClick('#seal', () => this.#seal());
    onClick('#cancel', () => confirm(text('draw.confirm.cancel')) && live.change('POST', '/cancel'));
    onClick('#forget-all', () => this.#forgetAll());
    onClick('#copy-announcement', () => copy(find('#announcement'), find('#announcement-said')));
    onClick('#copy-private', () => copy(find('#private-url'), find('#private-said')));
    onClick('#renew', () => confirm(text('draw.confirm.renew')) && this.#renewLink());
    onButtonIn('#entrants', (button) => this.#erase(button));
    onSubmit('#settling', () => this.#settle());
    field('#rolled').addEventListener('input', () => this.#showRolled());
    this.#offerPasses();
  }

  show() {
    const { announcement, organiserUrl, source, entrants } = this.live.draw;
    const round = roundOf(source);
    find('#announcement').textContent = announcement;
    find('#announce-by').textContent = round ? text('draw.announce.round', moment(timeOf(round)))
      : text('draw.announce.numbers');
    find('#private-url').textContent = organiserUrl;
    findAs('#seal', HTMLButtonElement).disabled = entrants === 0;
    this.#showRolled();
    this.#begin();
  }

  /** What an open draw needs first: names, and a relay that answers. Only those who are signed in may ask for that. */
  async #begin() {
    const { organiser, phase, entrants, byLink, numbers } = this.live.draw;
    if (organiser && phase === 'open' && !this.#begun) {
      this.#begun = true;
      find('#adding').toggleAttribute('open', entrants === 0 && !byLink);
      const asks = !numbers && document.body.dataset.signedIn === 'true';
      const beacon = asks ? await get('/api/v1/draw-beacon').catch(() => null) : null;
      find('#no-relay').hidden = beacon?.reachable ?? true;
    }
  }

  async #renewLink() {
    /** @type {import('./live-draw.js').Draw} */
    const { organiserUrl } = await post(route('/organiser-link'));
    tab.keep({ privateLink: organiserUrl?.replace(/.*\//, '') });
    await this.live.reload();
  }

  async #add() {
    await this.#reader.addTo(route('/entrants'));
    this.#reader.clear();
    await this.live.reload();
  }

  /** Names that were read and never added would be left out for good. */
  async #seal() {
    if ((await this.#reader.entrants()).length > 0) {
      find('#add-names').focus();
      throw new Problem({ code: 'not-added', detail: text('draw.not-added') });
    }
    const { entrants, tickets } = this.live.draw;
    if (confirm(text('draw.confirm.seal', counted('entrants', entrants), counted('tickets', tickets)))) {
      await this.live.change('POST', '/seal');
      find('#announcing').focus();
    }
  }

  /** @param {HTMLButtonElement} button */
  async #erase({ name, value, ariaLabel }) {
    if (confirm(text(`draw.confirm.${name}`, ariaLabel ?? ''))) {
      await (name === 'remove' ? this.live.change('DELETE', `/entrants/${value}`)
        : this.live.change('POST', '/forget', { number: Number(value) }));
      find('#entrants').focus();
    }
  }

  #forgetAll() {
    return confirm(text('draw.confirm.forget-all')) && this.live.change('POST', '/forget', { all: true });
  }

  #showRolled() {
    const [{ numbers }, parts] = [this.live.draw, partsOf(field('#rolled').value)];
    if (numbers) {
      const isWrong = (/** @type {number} */ at) => at >= numbers.count || (parts[at] && !isOneOf(parts[at], numbers));
      const wrong = parts.find((part) => !isOneOf(part, numbers));
      render(find('#rolled-dice'), Array.from({ length: Math.max(numbers.count, parts.length) }, (_, at) => (
        html`<span class="${isWrong(at) ? 'wrong' : ''}">${parts[at] ?? ''}</span>`)));
      find('#rolled-label').textContent = text('draw.rolled', numbers.count, numbers.highest);
      find('#rolled-said').textContent = wrong ? text('draw.rolled-wrong', wrong, numbers.highest)
        : text('draw.rolled-so-far', parts.length, numbers.count);
      findAs('#settle', HTMLButtonElement).disabled = valueOf(field('#rolled').value, numbers) === null;
    }
  }

  async #settle() {
    const { numbers } = this.live.draw;
    const value = numbers && valueOf(field('#rolled').value, numbers);
    if (value && confirm(text('draw.confirm.numbers', value.replaceAll(',', ' ')))) {
      await this.live.change('POST', '/settle', { value });
    }
  }

  #offerPasses() {
    onButtonIn('#board', ({ value, ariaLabel }) => {
      passing.dataset.number = value;
      find('#passing-whom').textContent = ariaLabel;
      field('#reason').value = '';
      passing.showModal();
    });
    onClick('#no-pass', () => passing.close());
    onSubmit('#pass-form', () => this.#pass());
  }

  /** A refusal could not be read behind the dialog, so that closes first. */
  async #pass() {
    passing.close();
    await this.live.change('POST', '/pass', { number: Number(passing.dataset.number), reason: field('#reason').value });
    find('#outcome').focus();
  }
}
