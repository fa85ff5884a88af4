import { attempt } from './actions.js';
import { Problem, send } from './api.js';
import { csv } from './csv.js';
import { find, findAs, html, render } from './dom.js';
import { save } from './download.js';
import { text } from './text.js';

/** Fifty requests' worth, which is well inside a client's allowance. */
const MOST_ROWS = 10_000;
const LARGEST_PAGE = '200';

/** @param {HTMLTimeElement} time */
function localTime(time) {
  const moment = new Date(time.dateTime);
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/**
 * What a cell says, without its buttons and asides.
 * @param {HTMLTableCellElement} cell
 */
function content(cell) {
  const time = cell.querySelector('time[datetime]');
  if (time instanceof HTMLTimeElement) {
    return localTime(time);
  }
  for (const extra of cell.querySelectorAll('button, small')) {
    extra.remove();
  }
  const said = (cell.textContent ?? '').replace(/[\u2068\u2069]/g, '').trim();
  return cell.querySelector('a[href^="/games/"]') ? said.replace(/^#/, '') : said;
}

/**
 * A whole column decides what is a number, since one name may look like one.
 * @param {string[]} column
 * @returns {(value: string) => string | number}
 */
function readerOf(column) {
  if (column.every((value) => /^\d+\.\d%$/.test(value))) {
    return (value) => Number((Number.parseFloat(value) / 100).toFixed(3));
  }
  return column.every((value) => /^(0|-?[1-9]\d{0,14})$/.test(value)) ? Number : String;
}

/**
 * @param {Element} table
 * @param {string} selector
 */
function pagerLink(table, selector) {
  return table.closest('.scroll')?.parentElement?.querySelector(`.pager ${selector}`)?.getAttribute('href');
}

/**
 * Reads the table from its first page to its last, as a reader who kept pressing Next would.
 * @param {Element} shown
 */
async function allRows(shown) {
  /** @type {string[][]} */
  const rows = [];
  /** @type {string | null | undefined} */
  let next = pagerLink(shown, 'a:not([rel])') ?? location.href;
  while (next && rows.length < MOST_ROWS) {
    const address = new URL(next, location.href);
    address.searchParams.set('limit', LARGEST_PAGE);
    const page = new DOMParser().parseFromString(await (await send('GET', address.href)).text(), 'text/html');
    const table = findAs(`table[id="${shown.id}"]`, HTMLTableElement, page);
    rows.push(...[...table.tBodies[0].rows].map((row) => [...row.cells].map(content)));
    next = pagerLink(table, 'a[rel=next]');
  }
  return { rows, cut: Boolean(next) };
}

/** @param {Element} table */
async function downloadTable(table) {
  const { rows, cut } = await allRows(table);
  const columns = [...table.querySelectorAll('thead th')]
    .map((heading, at) => ({ heading: heading.textContent ?? '', at, read: readerOf(rows.map((row) => row[at])) }))
    .filter(({ heading }) => heading !== '');
  const values = rows.map((row) => columns.map(({ at, read }) => read(row[at])));
  save(csv([columns.map(({ heading }) => heading), ...values]), `rollbook-${table.id}.csv`);
  if (cut) {
    throw new Problem({ code: 'csv-cut', detail: text('csv.cut', rows.length) });
  }
}

/**
 * Puts a button under every table that has rows. A template needs only to give its table an id.
 * @param {ParentNode} [within]
 */
export function offerDownloads(within = document) {
  for (const table of within.querySelectorAll('.scroll > table[id]:has(tbody tr)')) {
    const row = document.createElement('div');
    row.className = 'row pager';
    render(row, html`<button class="small quiet" type="button" data-csv="${table.id}">${text('csv')}</button>`);
    const button = find('button', row);
    button.addEventListener('click', () => attempt(button, () => downloadTable(table)));
    table.parentElement?.after(row);
  }
}
