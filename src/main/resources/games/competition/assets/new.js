import { onSubmit } from '/assets/js/lib/actions.js';
import { startGame } from '/assets/js/lib/api.js';
import { find, findAs } from '/assets/js/lib/dom.js';
import { optionsIn } from '/assets/js/lib/options.js';

const form = findAs('#new', HTMLFormElement);

function showWhatApplies() {
  const chosen = new FormData(form);
  find('#legs').hidden = findAs('#legs select', HTMLSelectElement).disabled = chosen.get('format') !== 'league';
  for (const options of form.querySelectorAll('fieldset')) {
    options.hidden = options.disabled = options.dataset.type !== chosen.get('type');
  }
}

form.addEventListener('change', showWhatApplies);
showWhatApplies();

onSubmit('#new', async () => {
  const { title, format, type, roundSeconds, legs = 1 } = Object.fromEntries(new FormData(form));
  const options = optionsIn(find('fieldset:enabled'));
  const wanted = { title, format, type, options, roundSeconds: Number(roundSeconds), legs: Number(legs) };
  location.assign(`/competitions/${(await startGame('/api/v1/competitions', wanted)).game}`);
});
