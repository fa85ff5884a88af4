import { event } from '/assets/js/check/rules.js';

export const versions = [1];

// The text "</script>" must not end the element that holds this module in the checker's file.
export function start() {
  return {
    play: (type, command) => [event(type === 'Plan' ? 'Planned' : 'BricksLaid', command)],
    winners: () => null,
  };
}
