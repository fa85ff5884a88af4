/** @type {Record<string, string>} */
let messages = JSON.parse(document.body.dataset.texts ?? '{}');

/**
 * For a page that holds every language, and changes between them with no server.
 * @param {Record<string, string>} others
 */
export function useTexts(others) {
  messages = others;
}

/**
 * A message in the page's language. `{0}` is a value, and `{0|round|rounds}` the word that suits it.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function text(key, ...values) {
  return messages[key].replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?}/g, (_, index, one, many) => {
    const value = values[index];
    if (one === undefined) {
      return String(value);
    }
    return value === 1 ? one : many;
  });
}

/** Shows the page's times in the reader's time zone. */
export function localiseTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'medium' });
  document.querySelectorAll('time').forEach((time) => {
    time.textContent = format.format(new Date(time.dateTime));
    time.title = time.dateTime;
  });
}
