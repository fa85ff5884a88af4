// What a match's page needs of the checker.
import { audit } from './audit.js';
import { evidenceOf, readEvidence } from './kept.js';

export { evidenceOf } from './kept.js';
export { showReport } from './report.js';

/**
 * Checks a finished match's export, and holds it to what this browser kept.
 * @param {string} file the export's text
 * @param {import('./kept.js').Kept} kept
 * @param {string | null} rulesAddress that of the game's check.js, if it has one
 */
export async function checkMatch(file, kept, rulesAddress) {
  const rules = rulesAddress ? await import(rulesAddress) : null;
  return audit(file, readEvidence(evidenceOf(kept)), async () => rules);
}
