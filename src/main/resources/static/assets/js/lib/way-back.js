// Where a reader was when they left to sign in. It is kept in the browser, as the operator's link opens in a new tab.

const KEY = 'rollbook.way-back';
const KEPT_MILLISECONDS = 3 * 24 * 60 * 60 * 1000;

/** @param {MouseEvent} click */
export function rememberPlace({ target }) {
  if (target instanceof Element && target.matches('a[href="/device"]')) {
    localStorage.setItem(KEY, JSON.stringify({ place: location.href, until: Date.now() + KEPT_MILLISECONDS }));
  }
}

export function goBack() {
  const { place, until = 0 } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
  localStorage.removeItem(KEY);
  location.replace(until > Date.now() ? place : '/');
}
