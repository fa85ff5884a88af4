import { offline, open } from './api.js';
import { watch } from './socket.js';

/** The server sends a heartbeat more often than this. `EventSource` hides heartbeats, and so cannot tell silence. */
const SILENCE_MILLISECONDS = 25_000;

/**
 * @param {Response} response
 * @param {() => void} heard
 * @returns {AsyncGenerator<string[]>}
 */
async function* linesOf(response, heard) {
  const reader = (response.body ?? new Blob().stream()).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader.read().catch(offline); !part.done; part = await reader.read().catch(offline)) {
    heard();
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    yield lines;
  }
}

/**
 * Follows a game's server-sent events until the server ends them. It fails if they break off or fall silent.
 * @param {string} path
 * @param {AbortController} control
 * @param {(version: number) => void} announce is given the latest version that was heard of, or 0
 * @returns {Promise<boolean>} whether they ended because a restore took the game back
 */
export async function listen(path, control, announce) {
  let watchdog = 0;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => control.abort(), SILENCE_MILLISECONDS);
  };
  heard();
  for await (const lines of linesOf(await open('GET', path, { signal: control.signal }), heard)) {
    if (lines.includes('event: reset')) {
      return true;
    }
    announce(lines.reduce((latest, line) => (line.startsWith('id:') ? Number(line.slice(3)) : latest), 0));
  }
  return false;
}

/**
 * Follows a game by the socket, or by its stream where no socket gets through, as behind some proxies.
 * @param {{game: number, after: number, link?: string}} from
 * @param {AbortController} control
 * @param {(version: number) => void} announce is given the latest version that was heard of, or 0
 * @returns {Promise<boolean>} whether it ended because a restore took the game back
 */
export async function follow({ game, after, link }, control, announce) {
  const outcome = await watch({ watch: game, after, link }, control.signal, announce);
  if (outcome !== 'unavailable') {
    return outcome === 'reset';
  }
  const query = new URLSearchParams({ after: `${after}`, ...link && { link } });
  return listen(`/api/v1/games/${game}/stream?${query}`, control, announce);
}
