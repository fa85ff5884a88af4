import { colour, find, html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';

/** @import { Match, Seat } from '../lib/timeline.js' */

const ROOMY_SEATS = 24;
const NAMED_AWAITED = 3;

/** @type {string[] | undefined} */
let arrived;
let drawn = '';

/**
 * @param {Match} match
 * @param {Seat} seat
 */
function noteOn({ phase, seat: own }, { seat, awaited, pledge, revealed, bot }) {
  const secret = revealed ? 'revealed' : 'unrevealed';
  const notes = [seat === own && 'you', bot && 'bot', awaited && phase !== 'open' && 'awaited'];
  const shown = !bot && !awaited && phase !== 'open' && (phase === 'revealing' || !revealed);
  return [...notes, shown && (pledge ? secret : 'unpledged')].filter(Boolean).map((note) => text(`match.seat.${note}`));
}

/**
 * @param {Match} match
 * @param {Seat} seat
 */
function chip(match, seat) {
  const awaited = seat.awaited && match.phase !== 'open';
  const marks = [colour(seat.seat - 1), seat.seat === match.seat && 'own', awaited && 'awaited'];
  const removable = match.host && match.phase === 'open' && seat.seat !== match.seat && !seat.bot;
  const remove = html`
    <button class="quiet" type="button" value="${seat.playerId}"
            aria-label="${text('match.remove', seat.player)}">✕</button>`;
  return html`
    <li class="seat ${marks.filter(Boolean).join(' ')} ${arrived?.includes(seat.playerId) === false ? 'new' : ''}">
      <b><span>${seat.seat}</span></b><bdi>${seat.player}</bdi><small>${noteOn(match, seat).join(' · ')}</small>
      ${removable ? remove : ''}
    </li>`;
}

/**
 * Who is here.
 * @param {Match} match
 */
export function showSeats(match) {
  const { seats, phase, maxSeats } = match;
  if (JSON.stringify([seats, phase, match.seat]) !== drawn) {
    drawn = JSON.stringify([seats, phase, match.seat]);
    render(find('#seats'), seats.map((seat) => chip(match, seat)));
    arrived = seats.map((seat) => seat.playerId);
  }
  find('#seats').classList.toggle('crowded', seats.length > ROOMY_SEATS);
  find('#seat-count').textContent = phase === 'open' ? `${seats.length} / ${maxSeats}` : `${seats.length}`;
  find('#nobody').hidden = seats.length > 0;
}

/** @param {Seat[]} seats */
function namesOf(seats) {
  const names = seats.slice(0, NAMED_AWAITED).map((seat) => seat.player).join(', ');
  return seats.length > NAMED_AWAITED ? text('match.and-more', names, seats.length - NAMED_AWAITED) : names;
}

/**
 * What the match is waiting for, in one sentence.
 * @param {Match} match
 */
export function callOf({ phase, seats, seat, host, minSeats, ending }) {
  const awaited = seats.filter((one) => one.awaited);
  if (phase === 'open') {
    const ready = host ? 'match.call.ready' : 'match.call.host';
    return seats.length < minSeats ? text('match.call.more', minSeats - seats.length) : text(ready);
  }
  if (phase === 'over') {
    return text(`match.ending.${ending ?? 'played'}`);
  }
  const own = phase === 'playing' && awaited.some((one) => one.seat === seat);
  return own ? text('match.call.you') : text(`match.call.${phase}`, namesOf(awaited));
}

/** @param {Match} match */
function verdictFor({ winners, seat }) {
  const place = winners.indexOf(seat ?? 0);
  if (winners.length === 0) {
    return text('match.no-winner');
  }
  const own = place === 0 ? 'match.won' : 'match.placed';
  return place < 0 ? text('match.winners', winners.length) : text(own, place + 1);
}

/** @param {Match} match */
export function showResult(match) {
  const { winners, seats } = match;
  const ordered = winners.length > 1 && match.ending === 'played';
  find('#result h2').textContent = verdictFor(ordered || winners.length < 2 ? match : { ...match, seat: null });
  render(find('#winners'), winners.map((winner, place) => html`
    <li>${ordered ? html`<small>${place + 1}.</small>` : ''}<bdi>${seats[winner - 1].player}</bdi></li>`));
}
