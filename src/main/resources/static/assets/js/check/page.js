// The checker's own page.
import { find, findAs, html, render } from '../lib/dom.js';
import { text, useTexts } from '../lib/text.js';
import { audit } from './audit.js';
import { givenAs, isExport, read } from './given.js';
import { readEvidence } from './kept.js';
import { showReport } from './report.js';

const TYPING_MILLISECONDS = 300;

/** @type {{rules: Record<string, string>, texts: Record<string, Record<string, string>>}} */
const data = JSON.parse(find('#data').textContent ?? '');
const picker = findAs('#files', HTMLInputElement);
const pasted = findAs('#pasted', HTMLTextAreaElement);
const box = find('#report');

class Checker {
  /** @type {import('./given.js').Given[]} */
  #files = [];
  /** @type {import('./audit.js').Report | null} */
  #report = null;
  #language = 'en';
  #checks = 0;
  #typing = 0;

  /** @param {import('./audit.js').FindRules} findRules */
  constructor(findRules) {
    this.findRules = findRules;
  }

  /** @param {string} [language] by default, the other one */
  speak(language = this.#language === 'ko' ? 'en' : 'ko') {
    this.#language = language;
    useTexts(data.texts[language]);
    document.documentElement.lang = language;
    document.title = `${text('title')} · Rollbook`;
    find('#language').lang = language === 'ko' ? 'en' : 'ko';
    for (const element of document.querySelectorAll('[data-text]')) {
      element.textContent = text(element.getAttribute('data-text') ?? '');
    }
    this.#draw();
  }

  /**
   * A new export takes the place of the last.
   * @param {File[]} files
   */
  async add(files) {
    for (const given of await Promise.all(files.map(read))) {
      const stays = this.#files.filter((old) => !(isExport(old) && isExport(given)) && !isSame(old, given));
      this.#files = [...stays, given];
    }
    await this.check();
    box.focus({ preventScroll: true });
    box.scrollIntoView({ block: 'start' });
  }

  /** @param {number} index */
  remove(index) {
    this.#files.splice(index, 1);
    picker.focus();
    return this.check();
  }

  typed() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.check(), TYPING_MILLISECONDS);
  }

  /** An old verdict is taken down at once, and only the latest check draws its own. */
  async check() {
    const turn = ++this.#checks;
    const all = [...this.#files, givenAs('', pasted.value)].filter((given) => given.text !== '');
    const kept = readEvidence(all.filter((given) => !isExport(given)).map((given) => given.text).join('\n;\n'));
    const file = all.filter(isExport).pop()?.text ?? null;
    this.#report = null;
    this.#draw(all.length > 0 ? text('checking') : '');
    await new Promise((resume) => setTimeout(resume));
    const report = all.length > 0 ? await audit(file, kept, this.findRules) : null;
    if (turn === this.#checks) {
      this.#report = report;
      this.#draw();
    }
  }

  #draw(status = '') {
    const unread = pasted.value.trim() !== '' && givenAs('', pasted.value).text === '';
    render(find('#given'), this.#files.map(listed));
    box.hidden = this.#report === null;
    if (this.#report) {
      showReport(box, this.#report, kinds(this.#language));
    }
    find('#status').classList.toggle('unseen', !unread && !box.hidden);
    find('#status').textContent = unread ? text('pasted-nothing') : status || verdictShown();
  }
}

/** @type {(one: import('./given.js').Given, other: import('./given.js').Given) => boolean} */
const isSame = (one, other) => one.name === other.name && one.text === other.text;

function verdictShown() {
  return box.hidden ? '' : find('h2', box).textContent;
}

/** @param {string} language */
function kinds(language) {
  const named = Object.entries(data.texts[language]).filter(([key]) => key.startsWith('type.'));
  return Object.fromEntries(named.map(([key, name]) => [key.slice('type.'.length), name]));
}

/**
 * @param {import('./given.js').Given} given
 * @param {number} index
 */
function listed(given, index) {
  return html`<li class="${given.text === '' ? 'useless' : ''}">
    <span><b>${given.name}</b> ${given.kinds.map((kind) => text(`kind.${kind}`)).join(', ')}</span>
    <button type="button" value="${index}" aria-label="${text('remove', given.name)}">✕</button></li>`;
}

/** @param {Checker} checker */
function takeDrops(checker) {
  document.addEventListener('dragover', (drag) => {
    drag.preventDefault();
    document.body.classList.add('dragging');
  });
  document.addEventListener('dragleave', () => document.body.classList.remove('dragging'));
  document.addEventListener('drop', (drop) => {
    document.body.classList.remove('dragging');
    if (drop.dataTransfer?.files.length) {
      drop.preventDefault();
      checker.add([...drop.dataTransfer.files]);
    }
  });
}

/** @param {Checker} checker */
function listen(checker) {
  picker.addEventListener('change', () => {
    checker.add([...picker.files ?? []]);
    picker.value = '';
  });
  pasted.addEventListener('input', () => checker.typed());
  find('#language').addEventListener('click', () => checker.speak());
  find('#given').addEventListener('click', ({ target }) => (
    target instanceof HTMLButtonElement && checker.remove(Number(target.value))));
}

/** Served by a site, it follows the language chosen there. */
function firstLanguage() {
  const chosen = new URLSearchParams(location.search).get('lang') ?? document.cookie.match(/rollbook_lang=(\w+)/)?.[1];
  return (chosen ?? navigator.language).startsWith('ko') ? 'ko' : 'en';
}

/** @param {(address: string) => Promise<any>} load gives a module of this file */
export function start(load) {
  // A plug-in whose rules do not load is one more game that was not checked.
  const checker = new Checker(async (type) => (
    Object.hasOwn(data.rules, type) ? load(data.rules[type]).catch(() => null) : null));
  checker.speak(firstLanguage());
  listen(checker);
  takeDrops(checker);
  find('#save').hidden = !location.protocol.startsWith('http');
  find('#inputs').hidden = false;
  find('#about').hidden = false;
}
