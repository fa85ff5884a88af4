import { attempt, onSubmit, report } from './lib/actions.js';
import { Problem, send } from './lib/api.js';
import { awaitServer } from './lib/connection.js';
import { field, find, findAs } from './lib/dom.js';
import { download } from './lib/download.js';
import { offerDownloads } from './lib/table-download.js';
import { localiseTimes, text } from './lib/text.js';
import { watchForTurns } from './lib/waiting.js';
import { goBack, rememberPlace } from './lib/way-back.js';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * The server reads these cookies, so the next page arrives right.
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  document.cookie = `rollbook_${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const shown = dataset.theme === 'system' ? system : dataset.theme;
  dataset.theme = shown === 'dark' ? 'light' : 'dark';
  remember('theme', dataset.theme);
}

/**
 * A link into the API has to go through a script, unless a share link opens it or the reader is not signed in.
 * @param {MouseEvent} event
 */
function downloadFromApi(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="/api/"]:not([href*="link="])');
  if (link && document.body.dataset.signedIn === 'true') {
    event.preventDefault();
    attempt(link, () => download(link.getAttribute('href') ?? '', 'GET'));
  }
}

function switchLanguage() {
  remember('lang', findAs('#language', HTMLButtonElement).value);
  location.reload();
}

async function signIn() {
  await send('POST', '/session', { token: field('#token').value });
  if (location.pathname === '/sign-in') {
    location.replace('/account');
  } else if (location.pathname === '/device') {
    goBack();
  } else {
    location.reload();
  }
}

/** One script lost on the way leaves a page dead, and a browser does not ask for it again. One reload does. */
async function loadAgain() {
  if (history.state?.reloaded) {
    report(new Problem({ code: 'incomplete', detail: text('incomplete') }));
    return;
  }
  history.replaceState({ reloaded: true }, '');
  await awaitServer();
  location.reload();
}

document.querySelector('#page-script')?.addEventListener('error', loadAgain);
document.querySelector('#page-script')?.addEventListener('load', () => {
  history.state?.reloaded && history.replaceState(null, '');
});
find('#theme').addEventListener('click', switchTheme);
find('#language').addEventListener('click', switchLanguage);
document.addEventListener('click', downloadFromApi);
document.addEventListener('click', rememberPlace);
onSubmit('#sign-in', signIn);
localiseTimes();
offerDownloads();
if (document.body.dataset.playerId) {
  watchForTurns();
}
