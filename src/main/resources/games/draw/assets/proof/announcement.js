// Holds what an announcement says, in either language, to what its code fixes.
import { failed } from '/assets/js/check/findings.js';
import { ticketsOf } from './picks.js';
import { roundOf, timeOf } from './source.js';

const SOURCE = /(?:Decided by|난수 출처):\s*(drand-quicknet:\d+|numbers:\d+:\d+)/g;
const TIME = /(?:Drawn at|추첨 시각):\s*(\d{4}-\d\d-\d\d)\s+(\d\d:\d\d:\d\d)\s+UTC([+-]\d\d:\d\d)?/g;
const COUNTS = [/(\d+) entrants?, (\d+) tickets?, (\d+) prizes?, (\d+) alternates?/g,
  /응모자 (\d+)명, 응모권 (\d+)장, 경품 (\d+)개, 예비 (\d+)명/g];

/**
 * A time as an announcement writes it, in the reader's zone.
 * @param {Date} time
 */
export function shown(time) {
  const written = time.toLocaleString('sv', { year: 'numeric', month: '2-digit', day: '2-digit', hour: '2-digit',
    minute: '2-digit', second: '2-digit', timeZoneName: 'longOffset' });
  return written.replace('GMT', 'UTC').replace('−', '-').replace('+00:00', '');
}

/**
 * Several announcements may have been pasted, so one that agrees will do.
 * @param {string} what
 * @param {string[]} announced
 * @param {string} fixed
 */
function compare(what, announced, fixed) {
  const agrees = announced.length === 0 || announced.includes(fixed);
  return agrees ? [] : [failed(`draw.announced.${what}`, announced[0], fixed)];
}

/**
 * @param {import('../check.js').Draw} draw
 * @param {string} text
 */
export function checkAnnouncement({ terms: { source, prizes, alternates }, entries }, text) {
  const round = roundOf(source);
  const sources = [...text.matchAll(SOURCE)].map((found) => found[1]);
  const times = [...text.matchAll(TIME)].map(([, day, time, zone = 'Z']) => shown(new Date(`${day}T${time}${zone}`)));
  const counts = COUNTS.flatMap((words) => [...text.matchAll(words)]).map((found) => found.slice(1).join(' / '));
  return [
    ...compare('source', sources, source.split(':', round ? 2 : 3).join(':')),
    ...round ? compare('time', times, shown(timeOf(round))) : [],
    ...compare('counts', counts, [entries.length, ticketsOf(entries), prizes.length, alternates].join(' / ')),
  ];
}
