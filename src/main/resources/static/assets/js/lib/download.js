import { offline, open } from './api.js';

const KEEP_MILLISECONDS = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/**
 * Saves the file that an action answers with. A link could not send the POST.
 * @param {string} path
 */
export async function download(path) {
  const response = await open('POST', path);
  const name = response.headers.get('Content-Disposition')?.match(/filename="(.+?)"/)?.[1] ?? '';
  save(await response.blob().catch(offline), name);
  return { name, headers: response.headers };
}
