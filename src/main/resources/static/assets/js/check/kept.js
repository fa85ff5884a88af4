// What a player keeps, as text: receipts, signed or bare, public keys, and a pledge with the list that held it.
// Of a draw: its announcement, its value, and their own entry.

/**
 * @typedef {{id: string, command: number, hash: string, text: string, keyName: string, signature: string}} Note
 * @typedef {{name: string, id: string, key: string}} Key
 * @typedef {object} Evidence
 * @property {Note[]} notes
 * @property {Key[]} keys
 * @property {string[]} hashes bare receipts, and the codes of draws
 * @property {string[]} closings receipts of a closed list, taken before revealing
 * @property {string[]} pledges
 * @property {string[]} lists the pledges of a closed list, joined by commas
 * @property {string[]} entries
 * @property {string[]} signatures of a beacon's rounds
 * @property {string} numbers the lines that hold nothing else, joined
 * @property {string} text all of it
 */

/**
 * @typedef {object} Kept what a browser holds of one match
 * @property {string | null} [pledge]
 * @property {string | null} [closingReceipt] the hash that it saw before it revealed
 * @property {(string | null)[]} [pledges] those of the closed list, in seat order
 * @property {string[]} [receipts] hashes or signed notes
 * @property {string[]} [keys] as `name+id+key`
 */

// Mail and chat programs change line ends and dashes, so the signed text is put together again from its parts.
const NOTE = /rollbook-receipt-1\s+([0-9a-f-]{36})\s+([1-9]\d{0,8})\s+([0-9a-f]{64})((?:\s+[—–-]+\s+\S+\s+\S+)*)/g;
const SIGNATURE = /[—–-]+\s+(\S+)\s+((?:[A-Za-z0-9+/]{4}){2,}(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?)/g;
const KEY = /([^\s+"',[]{1,100})\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})/g;
const LABELLED = /\b(pledge|closing|closed-list):? +([0-9a-f,-]{64,}|-[-,]*)/g;
const NO_RECEIPT = /(?:seed|commitment|pledge|secret|entry|randomness|시드|약속값|서약값)["\s:]+[0-9a-f]{64}/gi;
const ENTRY = /(?<=\bentry["\s:]{1,4})[0-9a-f]{64}\b/g;
const BEACON_SIGNATURE = /\b[0-9a-f]{96}\b/gi;
const NUMBERS = /^[ \t,]*\d{1,10}(?:[ \t,]+\d{1,10})*[ \t,]*$/gm;
const HASH = /\b[0-9a-f]{64}\b/gi;

/**
 * @param {RegExpMatchArray} found
 * @returns {Note[]} one for each of its signatures
 */
function notesOf([, id, command, hash, signatures]) {
  const text = `rollbook-receipt-1\n${id}\n${command}\n${hash}\n`;
  const signed = [...signatures.matchAll(SIGNATURE)].map(([, keyName, signature]) => ({ keyName, signature }));
  return (signed.length > 0 ? signed : [{ keyName: '', signature: '' }])
    .map((signer) => ({ id, command: Number(command), hash, text, ...signer }));
}

/**
 * @template T
 * @param {T[]} all
 */
function distinct(all) {
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

/** @param {string} text */
function ofDraws(text) {
  const signatures = distinct(text.toLowerCase().match(BEACON_SIGNATURE) ?? []);
  const numbers = (text.replace(NOTE, '').normalize('NFKC').match(NUMBERS) ?? []).join(' ');
  return { entries: distinct(text.match(ENTRY) ?? []), signatures, numbers, text };
}

/**
 * Picks out what it knows, and passes over any words around it.
 * @param {string} typed
 * @returns {Evidence}
 */
export function readEvidence(typed) {
  // The shell's JSON holds a note with its line ends escaped.
  const text = typed.replaceAll('\\n', '\n');
  const labelled = [...text.matchAll(LABELLED)];
  /** @param {string} label */
  const under = (label) => distinct(labelled.filter((found) => found[1] === label).map((found) => found[2]));
  const notes = distinct([...text.matchAll(NOTE)].flatMap(notesOf));
  const keys = distinct([...text.matchAll(KEY)].map(([, name, id, key]) => ({ name, id, key })));
  const bare = (text.replace(LABELLED, '').replace(NO_RECEIPT, '').match(HASH) ?? []).map((hash) => hash.toLowerCase());
  const hashes = distinct(bare).filter((hash) => !notes.some((note) => note.hash === hash));
  const ofMatches = { closings: under('closing'), pledges: under('pledge'), lists: under('closed-list') };
  return { notes, keys, hashes, ...ofMatches, ...ofDraws(text) };
}

/** @param {(string | null)[]} pledges */
export function listOf(pledges) {
  return pledges.map((pledge) => pledge ?? '-').join(',');
}

/**
 * The text of a file for the player to save. It holds no secret.
 * @param {Kept} kept
 */
export function evidenceOf({ pledge, closingReceipt, pledges, receipts = [], keys = [] }) {
  const labelled = { pledge, closing: closingReceipt, 'closed-list': pledges && listOf(pledges) };
  const lines = Object.entries(labelled).filter(([, value]) => value).map((pair) => pair.join(' '));
  return `${[lines.join('\n'), ...receipts.map((receipt) => receipt.trim()), keys.join('\n')].join('\n\n').trim()}\n`;
}
