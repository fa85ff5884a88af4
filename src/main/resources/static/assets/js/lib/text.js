const PLACEHOLDER = /\{(\d)(?:\|([^|}]*)\|([^|}]*))?}(?:(["'”’]?)(은\(는\)|이\(가\)|을\(를\)|와\(과\)|과\(와\)|\([으이]\)))?/g;
/** Digits count only as a number of their own: a hash or a UUID is not read aloud. */
const LAST_SOUND = /(?:([가-힣])|(?:^|[^\w-])\d*(\d))["'”’]?$/;
const FINALS = 28;
const RIEUL = 8;
const LETTER = '[\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC]';
const RIGHT_TO_LEFT = new RegExp(`\\u2068?(${LETTER}(?:[ '.-]?${LETTER}|\\d)*)\\u2069?`, 'g');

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
 * The form of a Korean particle that follows the word. Both stay if its spelling does not tell, as in Latin letters.
 * @param {string} word
 * @param {string} pair
 */
function particle(word, pair) {
  const [, syllable, digit] = word.match(LAST_SOUND) ?? [];
  const closing = ((syllable ?? '영일이삼사오육칠팔구'.charAt(Number(digit ?? -1))).charCodeAt(0) - 0xAC00) % FINALS;
  /** @type {Record<string, string[]>} */
  const forms = { '(으)': [closing === RIEUL ? '' : '으', ''], '(이)': ['이', ''], '와(과)': ['과', '와'] };
  return Number.isNaN(closing) ? pair : (forms[pair] ?? [pair[0], pair[2]])[closing === 0 ? 1 : 0];
}

/**
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
function fill(pattern, values) {
  return pattern.replace(PLACEHOLDER, (...[, index, one, many, quote, pair]) => {
    const value = values[index];
    const counted = value === 1 ? one : many;
    const word = String(counted ?? value);
    return pair ? word + quote + particle(word, pair) : word;
  });
}

/**
 * Keeps names that run from right to left from drawing their neighbours along. It is for the screen only.
 * @param {string} words
 */
export function isolated(words) {
  return words.replace(RIGHT_TO_LEFT, '\u2068$1\u2069');
}

/**
 * A message in the page's language. `{0}` is a value, and `{0|round|rounds}` the word that suits it. A Korean
 * particle may follow in both its forms, as in `{0}은(는)`.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function text(key, ...values) {
  return isolated(fill(messages[key], values));
}

/**
 * Fills in just the first placeholder of a message, the rest of which may be a user's text.
 * @param {string} message
 * @param {string} word
 */
export function withWord(message, word) {
  return message.replace(new RegExp(PLACEHOLDER.source), (placeholder) => fill(placeholder, [word]));
}

/** Shows the page's times in the reader's time zone. */
export function localiseTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'medium' });
  document.querySelectorAll('time').forEach((time) => {
    time.textContent = format.format(new Date(time.dateTime));
    time.title = time.dateTime;
  });
}
