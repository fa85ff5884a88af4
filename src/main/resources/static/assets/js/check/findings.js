/**
 * One line of a report.
 * @typedef {object} Finding
 * @property {'passed' | 'failed' | 'unchecked' | 'note'} state
 * @property {string} key of its text, after `check.`
 * @property {(string | number)[]} values
 * @property {boolean} [leads] whether it stands in the verdict even though nothing is amiss
 */

/**
 * @param {Finding['state']} state
 * @returns {(key: string, ...values: (string | number)[]) => Finding}
 */
function findingThatIs(state) {
  return (key, ...values) => ({ state, key, values });
}

export const passed = findingThatIs('passed');
export const failed = findingThatIs('failed');
export const unchecked = findingThatIs('unchecked');
export const note = findingThatIs('note');

/**
 * @param {Finding} finding
 * @returns {Finding}
 */
export function leading(finding) {
  return { ...finding, leads: true };
}

/** Ends a check that cannot go on. */
export class Flaw extends Error {
  /** @param {Finding} finding */
  constructor(finding) {
    super(finding.key);
    this.finding = finding;
  }
}

/**
 * @param {unknown} condition
 * @param {string} [key] what to say if it does not hold; by default, that the rules refuse the command
 * @param {(string | number)[]} values
 * @returns {asserts condition}
 */
export function demand(condition, key = 'rules.refused', ...values) {
  if (!condition) {
    throw new Flaw(failed(key, ...values));
  }
}

/**
 * The finding that an error carries.
 * @param {unknown} error
 */
export function findingOf(error) {
  if (error instanceof Flaw) {
    return error.finding;
  }
  throw error;
}

/** @param {Finding[]} findings */
export function anyFailed(findings) {
  return findings.some(({ state }) => state === 'failed');
}
