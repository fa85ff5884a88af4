// Entering by link, and holding the server to what this browser has seen.
import { entryOf } from '/assets/js/check/hashes.js';
import { post, Problem, randomHex } from '/assets/js/lib/api.js';
import { field, find } from '/assets/js/lib/dom.js';
import { save } from '/assets/js/lib/download.js';
import { text } from '/assets/js/lib/text.js';
import { browser } from './kept.js';
import { entrantsWith, route } from './live-draw.js';
import { standingOf } from './result.js';
import { label } from './words.js';

/** @import { Draw } from './live-draw.js' */

const SALT_BYTES = 16;

/**
 * The salt and the name are kept before they are sent, so that asking again after a lost answer enters nobody twice.
 * @param {string} typed
 */
async function send(typed) {
  const { salt = randomHex(SALT_BYTES), name = typed } = browser.kept;
  browser.keep({ salt, name });
  const taken = await post(route('/enter'), { name, salt }).catch((error) => {
    browser.keep({ name: error instanceof Problem && !error.passing ? undefined : name });
    throw error;
  });
  browser.keep({ name: taken.name, number: taken.number, entry: entryOf(salt, taken.name) });
}

export async function enter() {
  if (!browser.kept.entry) {
    await send(field('#name').value);
  }
}

/** @param {Draw} draw */
export function saveReceipt({ title, id, url }) {
  const { name, number, salt, entry } = browser.kept;
  const lines = [title, url ?? id, '', `name ${name}`, `number ${number}`, `salt ${salt}`, `entry ${entry}`];
  save(new Blob([`${lines.join('\n')}\n`], { type: 'text/plain' }), `entry-${number}.txt`);
}

/**
 * The first code is the one that counts.
 * @param {Draw} draw
 */
export function witness({ code, phase }) {
  if (code && !browser.kept.code) {
    browser.keep({ code, seenAt: phase === 'sealed' ? Date.now() : undefined });
  }
}

/**
 * @param {Draw} draw
 * @returns {Promise<boolean>} whether the entry is missing from the list
 */
async function showOwn(draw) {
  const { entry, name = '', number = 0 } = browser.kept;
  if (!entry) {
    return false;
  }
  const listed = (await entrantsWith({ entry })).items.some((one) => one.entry === entry && one.number === number);
  const standing = draw.phase === 'drawn' ? standingOf(draw, number) : { words: text(`draw.own.${draw.phase}`) };
  find('#own-name').textContent = label({ name, number });
  find('#own-standing').textContent = listed ? standing.words : text('draw.own.missing');
  find('#own-entry').classList.toggle('missing', !listed);
  return !listed;
}

/**
 * Shows the reader's own entry, and where the server has gone back on its word.
 * @param {Draw} draw
 */
export async function showKept(draw) {
  const { code, entry } = browser.kept;
  const found = {
    [draw.code ? 'missing' : 'removed']: await showOwn(draw) && draw.phase !== 'cancelled',
    'other-code': code && code !== draw.code,
    'not-saved': entry && browser.unsaved,
  };
  const warnings = Object.keys(found).filter((name) => found[name]);
  find('#alarm').textContent = warnings.map((name) => text(`draw.warning.${name}`, code ?? '')).join('\n');
}
