// The form that opens a draw.
import { onSubmit } from '/assets/js/lib/actions.js';
import { enter, get, post, Problem } from '/assets/js/lib/api.js';
import { field, find, findAs } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';
import { ListReader } from './list-reader.js';

const DICE = { count: 20, highest: 6 };

/** @type {Promise<void> | undefined} */
let entering;
/** A draw whose list broke off half way is filled up, and not opened a second time. */
let opened = { asked: '', game: 0 };

const reader = new ListReader(() => asPlayer().then(() => '/api/v1/draw-lists'));

/** Requests that overlap must not each make a guest. */
function asPlayer() {
  entering ??= enter().catch((error) => {
    entering = undefined;
    throw error;
  });
  return entering;
}

/**
 * The reader picks a time on their own clock.
 * @param {string} selector
 */
function timeIn(selector) {
  const input = field(selector);
  return input.value && !input.closest('[hidden]') ? new Date(input.value).toISOString() : undefined;
}

function numbers() {
  if (field('#by-numbers').checked) {
    const [count, highest] = [field('#count').valueAsNumber, field('#highest').valueAsNumber];
    return { count, highest, description: field('#description').value };
  }
  return field('#by-dice').checked ? { ...DICE, description: text('draw.dice') } : undefined;
}

function terms() {
  return {
    title: field('#title').value,
    prizes: findAs('#prizes', HTMLTextAreaElement).value.split('\n').filter((line) => line.trim() !== ''),
    alternates: field('#alternates').valueAsNumber,
    rule: field('#rule').value,
    byLink: field('#by-link').checked,
    closesAt: timeIn('#closes-at'),
    drawAt: timeIn('#draw-at'),
    numbers: numbers(),
  };
}

async function open() {
  const asked = JSON.stringify([terms(), await reader.entrants()]);
  await asPlayer();
  if (opened.asked !== asked) {
    opened = { asked, game: (await post('/api/v1/draws', terms())).game };
  }
  await reader.addTo(`/api/v1/draws/${opened.game}/entrants`);
  location.assign(`/draws/${opened.game}`);
}

function showChosen() {
  const ownNumbers = findAs('#numbers', HTMLFieldSetElement);
  ownNumbers.hidden = ownNumbers.disabled = !field('#by-numbers').checked;
  find('#timing').hidden = !field('#by-beacon').checked;
  find('#closing').hidden = !field('#by-link').checked;
}

/** If this fails, so does opening the draw, which then says why. */
async function askRelays() {
  try {
    await asPlayer();
    find('#no-relay').hidden = (await get('/api/v1/draw-beacon')).reachable;
  } catch (error) {
    if (!(error instanceof Problem)) {
      throw error;
    }
  }
}

onSubmit('#new', open);
find('#new').addEventListener('change', showChosen);
// Only looking at the page makes nobody a guest.
find('#new').addEventListener('input', askRelays, { once: true });
showChosen();
