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
 * Saves the file that a request answers with. A link could send neither a POST nor the page's keys.
 * @param {string} path
 * @param {string} [method]
 */
export async function download(path, method = 'POST') {
  const response = await open(method, path);
  const name = response.headers.get('Content-Disposition')?.match(/filename="(.+?)"/)?.[1] ?? path.replace(/.*\//, '');
  save(await response.blob().catch(offline), name);
  return { name, headers: response.headers };
}
