import { demand, failed, Flaw } from './findings.js';

const EXCERPT_LENGTH = 70;

/** @typedef {import('./rules.js').Event} Event */
/** @typedef {{path: string, stored: unknown, given: unknown}} Difference */

/**
 * The first place where two JSON values differ. A missing field is the same as a null.
 * @param {any} stored
 * @param {any} given
 * @param {string} path
 * @returns {Difference | undefined}
 */
function difference(stored, given, path) {
  if (!(stored instanceof Object && given instanceof Object) || Array.isArray(stored) !== Array.isArray(given)) {
    return (stored ?? null) === (given ?? null) ? undefined : { path, stored, given };
  }
  /** @param {string} key */
  const pathTo = (key) => (Array.isArray(given) ? `${path}[${Number(key) + 1}]` : `${path}.${key}`);
  // The salt of a secret is random, and no part of what the rules give.
  const isSecret = String(Object.keys(stored)) === 'seats,value,salt';
  return [...new Set([...Object.keys(given), ...isSecret ? ['seats', 'value'] : Object.keys(stored)])]
    .map((key) => difference(stored[key], given[key], pathTo(key)))
    .find(Boolean);
}

/** @param {unknown} value */
function excerpt(value) {
  const text = JSON.stringify(value) ?? '—';
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}

/**
 * @param {Event[]} stored
 * @param {Event[]} given
 * @param {number} first the version of the first
 */
function compare(stored, given, first) {
  for (let at = 0; at < Math.max(stored.length, given.length); at++) {
    demand(stored[at]?.type === given[at]?.type, 'rules.other-event', first + at, stored[at]?.type ?? '—',
      given[at]?.type ?? '—');
    const found = difference(stored[at].payload, given[at].payload, given[at].type);
    if (found) {
      throw new Flaw(failed('rules.differs', first + at, found.path, excerpt(found.stored), excerpt(found.given)));
    }
  }
}

/**
 * Plays the stored commands again, and throws at the first that is refused or gives other events. Each such finding
 * begins with the command's index and type.
 * @param {import('./archive.js').StoredGame} game
 * @param {(type: string, payload: any, stored: Event[], index: number) => Event[]} play
 */
export function replay(game, play) {
  for (const command of game.commands) {
    try {
      const stored = command.events.map(({ type, payload }) => ({ type, payload: JSON.parse(payload) }));
      const given = play(command.type, JSON.parse(command.payload), stored, command.index);
      compare(stored, given, command.events[0]?.version ?? 0);
    } catch (error) {
      // A forged payload can have any shape, and what the rules cannot read they have not allowed.
      const { key, values } = error instanceof Flaw ? error.finding : failed('rules.refused');
      throw new Flaw(failed(key, command.index, command.type, ...values));
    }
  }
}
