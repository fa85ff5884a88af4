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
function noteOn({ phase, seat: own }, { seat, awaited, pledge, revealed, bot, out }) {
  const secret = revealed ? 'revealed' : 'unrevealed';
  const notes = [seat === own && 'you', bot && 'bot', out ?? (awaited && phase !== 'open' && 'awaited')];
  const shown = !bot && !out && !awaited && phase !== 'open' && (phase === 'revealing' || !revealed);
  return [...notes, shown && (pledge ? secret : 'unpledged')].filter(Boolean).map((note) => text(`match.seat.${note}`));
}

/**
 * @param {Match} match
 * @param {Seat} seat
 */
function chip(match, seat) {
  const awaited = seat.awaited && match.phase !== 'open';
  const marks = [colour(seat.seat - 1), seat.seat === match.seat && 'own', awaited && 'awaited', seat.out && 'out'];
  const removable = match.host && match.phase === 'open' && match.absent.length === 0 && seat.seat !== match.seat;
  const remove = html`
    <button class="quiet" type="button" value="${seat.playerId}"
            aria-label="${text('match.remove', seat.player)}">✕</button>`;
  return html`
    <li class="seat ${marks.filter(Boolean).join(' ')} ${arrived?.includes(seat.playerId) === false ? 'new' : ''}">
      <b><span>${seat.seat}</span></b><bdi>${seat.player}</bdi><small>${noteOn(match, seat).join(' · ')}</small>
      <small class="bank"></small>${removable ? remove : ''}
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
export function callOf({ phase, seats, seat, host, minSeats, bots, absent, reserved, ending }) {
  const awaited = seats.filter((one) => one.awaited);
  if (phase === 'open' && absent.length > 0) {
    return reserved ? text('match.call.reserved') : text('match.call.playing', absent.join(', '));
  }
  if (phase === 'open') {
    const missing = Math.max(1, minSeats - bots) - seats.length;
    return missing > 0 ? text('match.call.more', missing) : text(host ? 'match.call.ready' : 'match.call.host');
  }
  if (phase === 'over') {
    return text(`match.ending.${ending ?? 'played'}`);
  }
  const own = phase === 'playing' && awaited.some((one) => one.seat === seat && !one.out);
  return own ? text('match.call.you') : text(`match.call.${phase}`, namesOf(awaited));
}

/**
 * One more than the number of seats that did better.
 * @param {Match} match
 * @param {number} seat
 */
function placeOf({ places }, seat) {
  return 1 + places.slice(0, places.findIndex((place) => place.includes(seat))).flat().length;
}

/** @param {Match} match */
function verdictFor(match) {
  const { winners, seat } = match;
  if (winners.length === 0) {
    return text('match.no-winner');
  }
  if (!seat || !winners.includes(seat)) {
    return text('match.winners', winners.length);
  }
  return placeOf(match, seat) === 1 ? text('match.won') : text('match.placed', placeOf(match, seat));
}

/**
 * Names the winners, and everyone else too where the losers have places of their own.
 * @param {Match} match
 */
export function showResult(match) {
  const { winners, places, seats } = match;
  const losersRanked = places.filter((place) => !winners.includes(place[0])).length > 1;
  const named = losersRanked ? places.flat() : winners;
  const ordered = named.some((seat) => placeOf(match, seat) > 1);
  const won = winners.includes(match.seat ?? 0);
  find('#result h2').textContent = losersRanked && !won ? text('match.places') : verdictFor(match);
  render(find('#winners'), named.map((seat) => html`
    <li>${ordered ? html`<small>${placeOf(match, seat)}.</small>` : ''}<bdi>${seats[seat - 1].player}</bdi></li>`));
}
