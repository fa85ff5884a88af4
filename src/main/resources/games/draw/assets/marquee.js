// What the room looks at until the result: the countdown, the code and the QR code.
import { find, findAs, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { Clock } from '/assets/js/match/clock.js';
import { addressOf, roundOf, timeOf } from './proof/source.js';
import { counted, moment } from './words.js';

/** @import { Draw } from './live-draw.js' */

const clock = new Clock(find('#countdown'));

/**
 * When the next thing happens, if a time is set for it.
 * @param {Draw} draw
 */
export function deadlineOf({ phase, closesAt, source }) {
  const round = roundOf(source);
  return (phase === 'open' && closesAt) || (phase === 'sealed' && round && timeOf(round).toISOString()) || null;
}

/** @param {Draw} draw */
function wordsOf(draw) {
  const deadline = deadlineOf(draw);
  if (draw.phase === 'open') {
    return deadline ? [text('draw.closes-in'), text('draw.closes', moment(deadline))]
      : [text('draw.so-far'), text('draw.open-until')];
  }
  return deadline ? [text('draw.drawn-in'), text('draw.decided-by', roundOf(draw.source) ?? 0, moment(deadline))]
    : [text('draw.awaiting-numbers'), draw.numbers?.description ?? ''];
}

/** @param {Draw} draw */
function showLink({ url, phase, byLink }) {
  const [image, address] = [findAs('#draw-qr', HTMLImageElement), url && `${new URL(url).pathname}/qr.svg`];
  if (address && image.getAttribute('src') !== address) {
    image.src = address;
  }
  find('#scan').textContent = text(phase === 'open' && byLink ? 'draw.scan-to-enter' : 'draw.scan-to-watch');
}

/** @param {Draw} draw */
export function showMarquee(draw) {
  [find('#awaiting').textContent, find('#when').textContent] = wordsOf(draw);
  clock.countTo(deadlineOf(draw), draw.now);
  find('#tally').textContent = counted('entrants', draw.entrants);
  // In groups for the eye, and with no spaces for the clipboard.
  render(find('#code'), (draw.code?.match(/.{8}/g) ?? []).map((group) => html`<span>${group}</span>`));
  findAs('#relay', HTMLAnchorElement).href = addressOf(roundOf(draw.source) ?? 0);
  showLink(draw);
}
