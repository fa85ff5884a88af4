import { onClick, onSubmit, report } from '/assets/js/lib/actions.js';
import { get, post, Problem, startGame } from '/assets/js/lib/api.js';
import { copy } from '/assets/js/lib/clipboard.js';
import { pause } from '/assets/js/lib/connection.js';
import { field, find } from '/assets/js/lib/dom.js';
import { refresh } from '/assets/js/lib/refresh.js';
import { text } from '/assets/js/lib/text.js';
import { offerRulings } from './ruling.js';

const REFRESH_MILLISECONDS = 4000;
const { game, invite, site, phase } = find('main').dataset;
const path = `/api/v1/competitions/${game}`;

/** Each phase has controls of its own, so it takes a fresh page. */
async function update() {
  await refresh('#standing');
  if (find('#phase').dataset.phase !== phase) {
    location.reload();
  }
}

/**
 * @param {string} action
 * @param {object} [body]
 */
async function ifSure(action, body) {
  if (confirm(text(`competition.sure.${action}`))) {
    await post(`${path}/${action}`, body);
    location.assign(action === 'leave' ? `/join/${invite}` : location.pathname);
  }
}

onSubmit('#join', async () => {
  if (document.querySelector('#name')) {
    await post(`/join/${invite}`, { name: field('#name').value });
  }
  await post(`${path}/join`, { invite });
  location.assign(location.pathname);
});
onClick('#start', () => ifSure('start', { ratings: field('#ratings').checked }));
['cancel', 'leave', 'invite'].forEach((action) => onClick(`#${action}`, () => ifSure(action)));
['add', 'remove', 'appoint'].forEach((action) => onClick(`#${action}`, async () => {
  await post(`${path}/${action}`, { player: field('#player').value });
  field('#player').value = '';
  await update();
}));
onSubmit('#cup', async () => {
  const { title, type, options, roundSeconds } = await get(path);
  const cup = await startGame('/api/v1/competitions', {
    title: text('competition.cup-title', [...title].slice(0, 50).join('')),
    format: 'knockout', type, options, roundSeconds, from: Number(game), top: Number(field('#top').value),
  });
  location.assign(`/competitions/${cup.game}`);
});
offerRulings(path, update);

if (invite) {
  find('#invite-url').textContent = new URL(`/join/${invite}`, site ?? location.origin).href;
  onClick('#copy-invite', () => copy(find('#invite-url'), find('#invite-said')));
}

// The standing is left alone while the keyboard is in it. A failure that passes shows as the page's connection state.
while (phase === 'open' || phase === 'playing') {
  await pause(REFRESH_MILLISECONDS);
  if (!document.hidden && !document.querySelector('#standing :focus-visible')) {
    await update().catch((error) => (error instanceof Problem && error.passing) || report(error));
  }
}
