import { offline, open } from './api.js';

const KEEP_MILLISECONDS = 60_000;

/**
 * Saves the file that an action answers with. A link could not send the POST.
 * @param {string} path
 */
export async function download(path) {
  const response = await open('POST', path);
  const link = document.createElement('a');
  link.download = response.headers.get('Content-Disposition')?.match(/filename="(.+?)"/)?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob().catch(offline));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
  return { name: link.download, headers: response.headers };
}
