// The rules are those of text/Csv.java, and a browser test holds the two to the same file.

const FORMULA = /^\s*[-=+@＝＋－＠]./su;
/** Such as a car called 007 or 1e3, or round 2/5, which would become 7, 1000 and a day in February. */
const MISREAD = /^(\s*[($]?\.?\d[\d\s.,:/e%)-]*|true|false)$/i;
/** A whole number that a spreadsheet holds exactly, or a time as tables write it. */
const READ_RIGHT = /^(0|[1-9]\d{0,14}|\d{4}-\d\d-\d\d \d\d:\d\d)$/;

/** @param {string | number} value */
function cell(value) {
  const text = String(value);
  const changed = typeof value === 'string' && !READ_RIGHT.test(text) && (FORMULA.test(text) || MISREAD.test(text));
  const kept = changed ? `'${text}` : text;
  // LibreOffice parts cells at a semicolon too, and what follows could be a formula.
  return /[",;\r\n]/.test(kept) ? `"${kept.replaceAll('"', '""')}"` : kept;
}

/**
 * A file for a spreadsheet, in which numbers are numbers and text stays text. Excel needs the mark to read Korean.
 * @param {(string | number)[][]} rows
 */
export function csv(rows) {
  const lines = rows.map((row) => `${row.map(cell).join(',')}\r\n`);
  return new Blob(['\uFEFF', ...lines], { type: 'text/csv;charset=utf-8' });
}
