// What was dropped on the checker, or pasted into it.
import { readEvidence } from './kept.js';

const MAX_EXPORT_BYTES = 200 << 20;
const MAX_KEPT_CHARACTERS = 1 << 17;

/**
 * @typedef {object} Given
 * @property {string} name
 * @property {string} text
 * @property {string[]} kinds what it holds, such as `export`; or else why it is of no use, such as `nothing`
 */

/**
 * @param {string} name
 * @param {string} text
 * @returns {Given}
 */
export function givenAs(name, text) {
  if (/"record"\s*:/.test(text)) {
    return { name, text, kinds: ['export'] };
  }
  const kept = readEvidence(text.length > MAX_KEPT_CHARACTERS ? '' : text);
  const found = { note: kept.notes, hash: [...kept.hashes, ...kept.closings], pledge: kept.pledges, key: kept.keys,
    entry: kept.entries, value: [...kept.signatures, ...kept.numbers] };
  const kinds = Object.entries(found).filter(([, all]) => all.length > 0).map(([kind]) => kind);
  return kinds.length > 0 ? { name, text, kinds } : { name, text: '', kinds: ['nothing'] };
}

/**
 * @param {File} file
 * @returns {Promise<Given>}
 */
export async function read(file) {
  const bytes = file.size > MAX_EXPORT_BYTES ? null : await file.arrayBuffer().catch(() => null);
  if (bytes === null) {
    return { name: file.name, text: '', kinds: [file.size > MAX_EXPORT_BYTES ? 'too-large' : 'unreadable'] };
  }
  // Windows PowerShell writes redirected output as UTF-16.
  const encoding = new Uint8Array(bytes)[0] === 0xFF ? 'utf-16le' : 'utf-8';
  return givenAs(file.name, new TextDecoder(encoding).decode(bytes));
}

/** @param {Given} given */
export function isExport({ kinds }) {
  return kinds.includes('export');
}
