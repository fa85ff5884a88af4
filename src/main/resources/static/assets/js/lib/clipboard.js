import { text } from './text.js';

/**
 * The clipboard's own API is missing on plain HTTP. If the older way fails too, the text is left selected.
 * @param {HTMLElement} source
 * @param {HTMLElement} status is told how it went
 */
export async function copy(source, status) {
  getSelection()?.selectAllChildren(source);
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(source.textContent ?? ''))
    .then(() => true, () => document.execCommand('copy'));
  status.textContent = text(copied ? 'copied' : 'copy-yourself');
}
