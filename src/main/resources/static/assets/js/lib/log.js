import { append, html } from './dom.js';
import { isolated } from './text.js';

/**
 * Changes only the lines that differ, so a screen reader hears just the new ones.
 * @param {HTMLElement} log
 * @param {{text: string, tone?: string}[]} lines
 */
export function showLog(log, lines) {
  const shown = [...log.children];
  const differing = shown.findIndex((line, index) => !lines[index] || line.textContent !== isolated(lines[index].text));
  shown.slice(differing < 0 ? shown.length : differing).forEach((line) => line.remove());
  const added = lines.slice(log.childElementCount);
  append(log, added.map((line) => html`<p data-tone="${line.tone ?? ''}">${isolated(line.text)}</p>`));
  if (added.length > 0) {
    log.scrollTop = log.scrollHeight;
  }
}
