// Tells the reader of the matches that wait for them: in the title, at home, beside a result, and by a notification.
import { onClick } from './actions.js';
import { get } from './api.js';
import { refresh } from './refresh.js';
import { onTurn } from './socket.js';
import { text } from './text.js';

const here = Number(document.querySelector('main.match')?.getAttribute('data-game'));
/** As the server gave it, before any count. */
export const pageTitle = document.title;
let title = pageTitle;
let count = 0;
let looking = Promise.resolve();

/** @param {string} own what the page itself has to say */
export function setTitle(own) {
  title = own;
  document.title = count > 0 ? `(${count}) ${title}` : title;
}

/** A look that fails is made up for by the next. */
function look() {
  looking = looking.then(async () => {
    /** @type {{items: {game: number, awaited: boolean}[]}} */
    const { items } = await get('/api/v1/lobby');
    count = items.filter(({ game, awaited }) => awaited && game !== here).length;
    setTitle(title);
    const part = document.querySelector('#waiting, #offer');
    await (part && refresh(`#${part.id}`));
  }).catch(() => {});
}

/** @param {number} game */
function notify(game) {
  if (!document.hasFocus() && window.Notification?.permission === 'granted') {
    const notice = new Notification(text('waiting.call'), { tag: `rollbook-${game}`, icon: '/assets/icon.svg' });
    notice.onclick = () => (window.focus(), game === here || location.assign(`/matches/${game}`));
  }
}

function offerNotifications() {
  document.querySelector('#notify')?.toggleAttribute('hidden', window.Notification?.permission !== 'default');
}

export function watchForTurns() {
  offerNotifications();
  onClick('#notify', () => Notification.requestPermission().then(offerNotifications));
  // The reader may have moved in another tab.
  document.addEventListener('visibilitychange', () => document.hidden || count === 0 || look());
  onTurn((game) => {
    game === here || look();
    // A phone's browser may refuse one that no service worker raises.
    Promise.resolve(game).then(notify).catch(() => {});
  });
}
