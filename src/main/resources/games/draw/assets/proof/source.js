// What decides a draw: a round of drand's quicknet, or numbers that people roll or publish.

const RELAY = 'https://api.drand.sh';
const QUICKNET_CHAIN = '52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971';
const GENESIS_SECONDS = 1_692_803_367;
const PERIOD_SECONDS = 3;
const MOST_NUMBERS = 40;
const HIGHEST = 1_000_000_000;
/** With fewer, an organiser could try salts until the odds lean. */
const FEWEST_OUTCOMES = 2n ** 32n;

/** @typedef {{count: number, highest: number, description: string}} Numbers */

/**
 * Null for any other source.
 * @param {string | null} source
 */
export function roundOf(source) {
  const round = source?.match(/^drand-quicknet:([1-9]\d{0,11})$/)?.[1];
  return round ? Number(round) : null;
}

/** @param {number} round */
export function timeOf(round) {
  return new Date(1000 * (GENESIS_SECONDS + (round - 1) * PERIOD_SECONDS));
}

/**
 * Where a person can fetch the round.
 * @param {number} round
 */
export function addressOf(round) {
  return `${RELAY}/${QUICKNET_CHAIN}/public/${round}`;
}

/**
 * Null for any other source, and for one with too few outcomes.
 * @param {string | null} source
 * @returns {Numbers | null}
 */
export function numbersOf(source) {
  const [, count, highest, description] = source?.match(/^numbers:([1-9]\d?):([1-9]\d{0,14}):(.*)$/su) ?? [];
  const allowed = count && Number(count) <= MOST_NUMBERS && Number(highest) <= HIGHEST;
  const enough = allowed && BigInt(highest) ** BigInt(count) >= FEWEST_OUTCOMES;
  return enough ? { count: Number(count), highest: Number(highest), description } : null;
}

/**
 * What was typed, parted at spaces and commas.
 * @param {string} typed
 */
export function partsOf(typed) {
  return typed.normalize('NFKC').split(/[\s,]+/).filter((part) => part !== '');
}

/**
 * @param {string} part
 * @param {Numbers} numbers
 */
export function isOneOf(part, { highest }) {
  return /^\d+$/.test(part) && Number(part) >= 1 && Number(part) <= highest;
}

/**
 * The value as it is hashed, or null if these are not such numbers.
 * @param {string} typed
 * @param {Numbers} numbers
 */
export function valueOf(typed, numbers) {
  const parts = partsOf(typed);
  const fit = parts.length === numbers.count && parts.every((part) => isOneOf(part, numbers));
  return fit ? parts.map(Number).join(',') : null;
}
