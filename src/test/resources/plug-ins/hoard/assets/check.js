import { event, upTo } from '/assets/js/check/rules.js';

export const versions = [1];
export const seats = { least: 2, most: 4 };

export function start(dice, count) {
  const all = upTo(count);
  const coins = all.map(() => 0);
  let [terms, step, next] = [null, 0, 1];
  const isOver = () => step === terms.turns || coins.filter((own) => own >= 0).length < 2;
  const places = () => [...new Set(coins)].sort((one, other) => other - one)
    .map((own) => all.filter((seat) => coins[seat - 1] === own));
  return {
    play(type, command, seat) {
      if (type === 'Deal') {
        terms = command;
        const hands = all.map((one) => ({ seats: [one], value: `hand${one}x${dice(`hand/${one}`, 1_000_000)}` }));
        return [event('Dealt', { ...command, hands })];
      }
      coins[seat - 1] = type === 'Fold' ? -1 : coins[seat - 1] + (command.coins ?? 0);
      step++;
      next = seat === next ? [...all.slice(seat), ...all].find((one) => coins[one - 1] >= 0) : next;
      return [event({ Take: 'Took', Fold: 'Folded', Say: 'Said' }[type], command)];
    },
    awaited: () => [next],
    isOut: (seat) => coins[seat - 1] < 0,
    leaving: (seat) => (terms.leaving === 'pass'
      ? { kind: 'pass', command: 'Take', payload: { seat, coins: 0 } }
      : { kind: terms.leaving, command: 'Fold', payload: { seat } }),
    places,
    winners: () => (isOver() ? places().slice(0, -1)[0] ?? [] : null),
  };
}
