// The half of a sign-in that is not in a cookie. Other servers on this host are sent the cookies, but cannot read this.

export const PAGE_KEYS = 'Rollbook-Page-Keys';

/** Any site can send the reader to an address with a key in it, so those have a list of their own to overflow. */
const LISTS = { 'rollbook.page-keys': 16, 'rollbook.link-keys': 4 };

/**
 * A browser that allows no storage can still look around.
 * @param {string} list
 */
function read(list) {
  try {
    return localStorage.getItem(list)?.split(',') ?? [];
  } catch {
    return [];
  }
}

/**
 * @param {keyof typeof LISTS} list
 * @param {string} given
 */
function keep(list, given) {
  const keys = given.match(/[0-9a-f]{64}/g);
  if (keys) {
    localStorage.setItem(list, [...new Set([...keys, ...read(list)])].slice(0, LISTS[list]).join());
  }
}

export function pageKeys() {
  return Object.keys(LISTS).flatMap(read).join() || 'none';
}

/** @param {Response} response */
export function keepPageKeys(response) {
  keep('rollbook.page-keys', response.headers.get(PAGE_KEYS) ?? '');
}

if (location.hash.startsWith('#page-key=')) {
  keep('rollbook.link-keys', location.hash);
  history.replaceState(null, '', location.pathname);
}
