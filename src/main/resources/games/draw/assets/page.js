// A draw's page: for members, the projector and the organiser.
import { onClick, onSubmit } from '/assets/js/lib/actions.js';
import { copy } from '/assets/js/lib/clipboard.js';
import { field, find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { EntrantList } from './entrants.js';
import { browser } from './kept.js';
import { LiveDraw, route } from './live-draw.js';
import { deadlineOf, showMarquee } from './marquee.js';
import { Organiser } from './organiser.js';
import { enter, saveReceipt, showKept, witness } from './own-entry.js';
import { showEvidence, showWinners } from './result.js';
import { runShow } from './show.js';
import { counted } from './words.js';

/** @import { Draw } from './live-draw.js' */

/** After this long past its time, a round is offered to be delivered by hand. */
const LATE_MILLISECONDS = 15_000;
const LONGEST_TIMER = 2 ** 31 - 1;
const STATES = { open: 'playing', sealed: 'unverifiable', drawn: 'finished', cancelled: 'rejected' };

const live = new LiveDraw(show);
const list = new EntrantList(() => live.draw);
const organiser = new Organiser(live);
let lateTimer = 0;

/**
 * The words of `data-when` that hold.
 * @param {Draw} draw
 */
function conditionsOf({ phase, organiser: organises, byLink, url, organiserUrl, code, numbers, rule, closesAt }) {
  const { entry } = browser.kept;
  return {
    [phase]: true, loaded: true, projectable: document.fullscreenEnabled,
    [organises ? 'organiser' : 'member']: true, [entry ? 'entered' : 'unentered']: true,
    awaited: phase === 'sealed' || (phase === 'open' && (byLink || closesAt)), undrawn: phase !== 'drawn',
    'by-link': byLink, shared: url, 'private-link': organiserUrl, coded: code, numbers, rule, untimed: !closesAt,
    loopback: url && /^(localhost|127\.[\d.]+|\[::1])$/.test(new URL(url).hostname),
  };
}

/** @param {Draw} draw */
function showParts(draw) {
  /** @type {Record<string, unknown>} */
  const holds = conditionsOf(draw);
  for (const part of document.querySelectorAll('[data-when]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-when')?.split(' ').every((word) => holds[word]));
  }
  const due = draw.phase === 'sealed' ? deadlineOf(draw) : null;
  const left = due ? Date.parse(due) + LATE_MILLISECONDS - Date.parse(draw.now) : Infinity;
  clearTimeout(lateTimer);
  find('#delivering').hidden = left > 0;
  lateTimer = left < LONGEST_TIMER ? setTimeout(() => find('#delivering').removeAttribute('hidden'), left) : 0;
}

/** @param {Draw} draw */
function showTerms({ title, phase, entrants, tickets, prizes, alternates, rule, url, organiser: organises }) {
  const counts = [counted('entrants', entrants), tickets > entrants && counted('tickets', tickets),
    counted('prizes', prizes.length), alternates > 0 && counted('alternates', alternates)];
  find('main').toggleAttribute('data-organiser', organises);
  document.title = `${title} · Rollbook`;
  find('#title').textContent = title;
  find('#counts').textContent = counts.filter(Boolean).join(' · ');
  find('#phase').textContent = text(`draw.phase.${phase}`);
  find('#phase').dataset.state = STATES[phase];
  render(find('#prize-list'), prizes.map((prize) => html`<li><bdi>${prize}</bdi></li>`));
  find('#claim-rule').textContent = rule;
  find('#url').textContent = url;
}

/** @param {Draw} draw */
function showAll(draw) {
  witness(draw);
  showTerms(draw);
  showMarquee(draw);
  showWinners(draw);
  showEvidence(draw);
  organiser.show();
  showParts(draw);
  // The address bar is seen on a projector, and gets copied. So it holds the members' link, never the private one.
  history.replaceState(history.state, '', draw.url && new URL(draw.url).pathname);
}

/**
 * A draw that has not changed is left alone, so that a reader keeps their focus and selection.
 * @param {Draw} draw
 * @param {Draw | undefined} before
 */
async function show(draw, before) {
  if (draw.phase === 'drawn' && before && before.phase !== 'drawn') {
    runShow(draw);
  }
  if (JSON.stringify({ ...draw, now: '' }) !== JSON.stringify({ ...before, now: '' })) {
    showAll(draw);
  }
  await Promise.all([showKept(draw), list.refresh()]);
}

async function enterByLink() {
  await enter();
  await live.reload();
  showParts(live.draw);
  find('#own-entry').focus();
}

/** A relay's whole answer will do. */
function deliver() {
  const pasted = field('#signature').value;
  return live.change('POST', '/settle', { value: pasted.match(/\b[0-9a-f]{96}\b/i)?.[0] ?? pasted });
}

onSubmit('#entering', enterByLink);
onSubmit('#delivering', deliver);
onClick('#receipt', () => saveReceipt(live.draw));
onClick('#copy-url', () => copy(find('#url'), find('#url-said')));
onClick('#replay-show', () => runShow(live.draw));
onClick('#print', () => print());
onClick('#project', () => (document.fullscreenElement ? document.exitFullscreen()
  : document.documentElement.requestFullscreen()));
findAs('#csv', HTMLAnchorElement).href = route('/csv');
findAs('#export', HTMLAnchorElement).href = route('/export');
live.keepUp();
