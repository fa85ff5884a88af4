import { onSubmit } from '/assets/js/lib/actions.js';
import { post, Problem, startGame } from '/assets/js/lib/api.js';
import { field } from '/assets/js/lib/dom.js';
import { lineUp, showRace } from './show.js';

const namesInput = field('#car-names-input');
const countInput = field('#racing-count-input');
/** A race waits for the check of its names, so that their answers cannot cross. */
let namesChecked = Promise.resolve();

/**
 * Says what is wrong, and hands the value back to be entered again.
 * @param {unknown} error
 */
function refuse(error) {
  if (!(error instanceof Problem) || error.passing) {
    throw error;
  }
  alert(error.message);
  const input = /^(car-name\.|race\.cars)/.test(error.code) ? namesInput : countInput;
  input.focus();
  input.select();
}

async function submitNames() {
  /** @type {{names: string[]}} */
  const { names } = await post('/api/v1/races/check', { names: namesInput.value });
  lineUp(names);
  countInput.focus();
}

async function submitCount() {
  await namesChecked;
  /** @type {import('./show.js').FinishedRace} */
  const race = await startGame('/api/v1/races', { names: namesInput.value, rounds: countInput.value });
  showRace(race);
}

onSubmit('#car-names-form', () => {
  const checking = submitNames().catch(refuse);
  namesChecked = checking.catch(() => {});
  return checking;
});
onSubmit('#racing-count-form', () => submitCount().catch(refuse));
