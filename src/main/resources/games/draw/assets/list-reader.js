// Has the server read a file or pasted names, and shows what it read. Nothing is stored yet.
import { dismiss, onClick } from '/assets/js/lib/actions.js';
import { offline, open, post, Problem } from '/assets/js/lib/api.js';
import { append, field, find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { ticketsOf } from './proof/picks.js';
import { alikeNote, badge, counted, entrantLine, marksOf } from './words.js';

const TYPING_MILLISECONDS = 400;
const ROWS_AT_ONCE = 500;
const SKIPPED_SHOWN = 20;
/** So many of the longest names still fit in one request. */
const BATCH = 2000;
const ENCODINGS = ['UTF-8', 'windows-949', 'windows-1252', 'UTF-16LE', 'Shift_JIS'];

/**
 * @typedef {object} Reading
 * @property {string | null} encoding
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {boolean} header
 * @property {{number: number, heading: string, samples: string[]}[]} columns
 * @property {number | null} column
 * @property {number | null} tickets
 * @property {string | null} question the id of the choice that the reader has to make
 * @property {{row: number, name: string, tickets: number}[]} entrants
 * @property {number[]} skipped
 * @property {{row: number, message: string}[]} problems
 * @property {import('./words.js').Alike[]} alike
 */

const pasted = findAs('#pasted', HTMLTextAreaElement);

/**
 * A choice with one option is hidden, and one with no answer yet is marked.
 * @param {string} id
 * @param {[string | number, string][]} options
 * @param {string | number | null} chosen
 */
function offer(id, options, chosen) {
  const select = findAs(`#${id}`, HTMLSelectElement);
  const unanswered = chosen === null ? html`<option value="">${text('draw.choose')}</option>` : '';
  render(select, html`${unanswered}${options.map(([value, name]) => html`<option value="${value}">${name}</option>`)}`);
  select.value = `${chosen ?? ''}`;
  select.classList.toggle('asking', chosen === null);
  select.parentElement?.toggleAttribute('hidden', options.length < 2);
}

/**
 * @param {Reading} reading
 * @param {boolean} isFile
 */
function showChoices({ sheets, sheet, columns, column, tickets, question, encoding, header }, isFile) {
  /** @type {[string | number, string][]} */
  const named = columns.map(({ number, heading, samples }) => (
    [number, `${heading || text('draw.column', number)}: ${samples.join(', ')}`]));
  const encodings = isFile && encoding ? [...new Set([encoding, ...ENCODINGS])] : [];
  offer('sheet', sheets.map((name) => [name, name]), question === 'sheet' ? null : sheet);
  offer('column', named, column);
  offer('tickets', named.length > 1 ? [['none', text('draw.one-each')], ...named] : [],
    question === 'tickets' ? null : tickets ?? 'none');
  offer('encoding', encodings.map((name) => [name, name]), encoding);
  field('#header').checked = header;
}

/** @param {Reading | null} reading */
function summaryOf(reading) {
  if (!reading?.entrants.length) {
    return text(reading?.question ? `draw.ask.${reading.question}` : 'draw.unusable');
  }
  return `${counted('entrants', reading.entrants.length)} · ${counted('tickets', ticketsOf(reading.entrants))}`;
}

/** @param {Reading | null} reading */
function skippedIn(reading) {
  const rows = reading?.entrants.length ? reading.skipped : [];
  const listed = `${rows.slice(0, SKIPPED_SHOWN).join(', ')}${rows.length > SKIPPED_SHOWN ? ', …' : ''}`;
  return rows.length > 0 ? text('draw.skipped', listed, rows.length) : '';
}

/** @param {import('./words.js').Named} entrant */
function inRow({ name, number }) {
  return text('draw.row', `${name}`, number);
}

/** @param {unknown} error */
function asProblem(error) {
  if (error instanceof Problem) {
    return error;
  }
  throw error;
}

export class ListReader {
  /** @type {Blob | null} */
  #list = null;
  /** @type {Record<string, string>} */
  #choices = {};
  /** @type {Reading | null} */
  #reading = null;
  #settled = Promise.resolve();
  #turn = 0;
  /** How many of the entrants a draw has taken, so that after a failure only the rest are sent. */
  #sent = { path: '', count: 0 };

  /** @param {() => Promise<string>} route gives the address that reads a list */
  constructor(route) {
    this.route = route;
    field('#file').addEventListener('change', () => this.#takeFile(field('#file').files?.[0]));
    pasted.addEventListener('input', () => (
      this.#take(pasted.value.trim() === '' ? null : new Blob([pasted.value]), TYPING_MILLISECONDS)));
    find('#choices').addEventListener('change', ({ target }) => this.#choose(target));
    onClick('#unread', () => this.clear());
    onClick('#preview-more', () => this.#showMore());
    this.#takeDrops();
  }

  clear() {
    pasted.value = '';
    this.#take(null);
  }

  /** Those who were read and shown. It fails while a list has a question or a problem. */
  async entrants() {
    await this.#settled;
    if (this.#list && !this.#reading?.entrants.length) {
      find('#reader').scrollIntoView();
      throw new Problem({ code: 'unread', detail: summaryOf(this.#reading) });
    }
    return this.#reading?.entrants.map(({ name, tickets }) => ({ name, tickets })) ?? [];
  }

  /** @param {string} path a draw's route for entrants */
  async addTo(path) {
    const entrants = await this.entrants();
    const sent = this.#sent.path === path ? this.#sent : (this.#sent = { path, count: 0 });
    for (; sent.count < entrants.length; sent.count += BATCH) {
      find('#progress').textContent = text('draw.adding', sent.count, entrants.length);
      await post(path, { entrants: entrants.slice(sent.count, sent.count + BATCH) });
    }
    find('#progress').textContent = '';
  }

  #takeDrops() {
    document.addEventListener('dragover', (drag) => drag.preventDefault());
    document.addEventListener('drop', (drop) => {
      const file = drop.dataTransfer?.files[0];
      if (file) {
        drop.preventDefault();
        find('#reader').closest('details')?.setAttribute('open', '');
        this.#takeFile(file);
      }
    });
  }

  /** @param {File | undefined} file */
  #takeFile(file) {
    if (file) {
      pasted.value = '';
      field('#file').value = '';
      this.#take(file);
    }
  }

  /**
   * @param {Blob | null} list
   * @param {number} [delay]
   */
  #take(list, delay = 0) {
    this.#list = list;
    this.#choices = {};
    this.#settled = this.#read(delay);
  }

  /** @param {EventTarget | null} control */
  #choose(control) {
    const { id, value, checked } = /** @type {HTMLInputElement} */ (control);
    // Another sheet has other columns.
    this.#choices = { ...id === 'sheet' ? {} : this.#choices, [id]: id === 'header' ? `${checked}` : value };
    this.#settled = this.#read(0);
  }

  /**
   * Only the latest reading is shown.
   * @param {number} delay
   */
  async #read(delay) {
    const turn = ++this.#turn;
    this.#reading = null;
    this.#sent = { path: '', count: 0 };
    find('#read').textContent = text('draw.reading');
    await new Promise((resume) => setTimeout(resume, delay));
    const answer = turn === this.#turn && this.#list ? await this.#ask(this.#list).catch(asProblem) : null;
    if (turn === this.#turn) {
      this.#reading = answer instanceof Problem ? null : answer;
      this.#show(answer instanceof Problem ? [answer] : answer?.problems ?? []);
    }
  }

  /**
   * @param {Blob} body
   * @returns {Promise<Reading>}
   */
  async #ask(body) {
    find('#reading').hidden = false;
    const address = new URL(await this.route(), location.href);
    Object.entries(this.#choices).forEach(([name, value]) => address.searchParams.set(name, value));
    return (await open('POST', address.href, { body })).json().catch(offline);
  }

  /** @param {{message: string}[]} problems */
  #show(problems) {
    const [reading, file] = [this.#reading, this.#list instanceof File ? this.#list : null];
    dismiss();
    find('#reading').hidden = this.#list === null;
    find('#choices').hidden = !reading && Object.keys(this.#choices).length === 0;
    render(find('#read'), html`<b>${summaryOf(reading)}</b> <small><bdi>${file?.name ?? ''}</bdi></small>`);
    render(find('#problems'), problems.map(({ message }) => html`<p class="note">${message}</p>`));
    render(find('#read-alike'), alikeNote(reading?.alike ?? [], inRow));
    find('#skipped').textContent = skippedIn(reading);
    find('#preview').replaceChildren();
    this.#showMore();
    if (reading) {
      showChoices(reading, file !== null);
    }
  }

  #showMore() {
    const { entrants = [], alike = [] } = this.#reading ?? {};
    const [marks, shown] = [marksOf(alike), find('#preview').childElementCount];
    append(find('#preview'), entrants.slice(shown, shown + ROWS_AT_ONCE).map((entrant) => (
      entrantLine({ ...entrant, number: entrant.row }, badge(marks.get(entrant.row), 'unverifiable')))));
    find('#preview-more').hidden = shown + ROWS_AT_ONCE >= entrants.length;
  }
}
