import { attempt } from '/assets/js/lib/actions.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { Frame, Match, Move } from '/assets/js/lib/timeline.js' */
/** @typedef {{seat: number, count: number, face: number}} Bid */
/** @typedef {{seat: number, bid: Bid, hands: number[][], found: number, loser: number}} Called */
/** @typedef {{size: number, dice: number[] | null}} Cup */
/** @typedef {{round: number, turn: number, cups: Cup[], bids: Bid[], shown: Called[]}} State */
/** @typedef {import('/assets/js/lib/board.js').Scene<Match, Frame & {state: State}>} Scene */

const FACES = [2, 3, 4, 5, 6];

/** The bid that is being put together, and the step that it is for. */
let draft = { step: -1, count: 0, face: 0 };

/**
 * @param {number} face 0 for one that the reader may not see
 * @param {boolean} [dim]
 */
const die = (face, dim = false) => html`<span class="pips ${dim ? 'dim' : ''}" data-face="${face}" role="img"
  aria-label="${face || text('liars-dice.hidden')}"></span>`;

/** @param {{count: number, face: number}} bid */
const claim = ({ count, face }) => html`<span class="claim">${count} × ${die(face)}</span>`;

/** @param {number[]} hand */
const sorted = (hand) => [...hand].sort();

/** @param {Scene} scene */
export function draw({ stage, extras, game, frame: { state, step } }) {
  const total = state.cups.reduce((sum, { size }) => sum + size, 0);
  const [call] = state.shown;
  const fresh = state.bids.length === 0;
  const playing = state.cups.filter(({ size }) => size > 0).length > 1;
  render(stage, html`
    <div class="felt" data-step="${step}">${call && fresh ? showdown(game, call) : ''}${playing ? html`
      <p class="round">${text('liars-dice.table', state.round, total)}</p>
      <ul>${state.cups.map((cup, index) => place(game, state, index + 1))}</ul>` : ''}
    </div>`);
  render(extras, call && !fresh ? html`
    <details class="card"><summary>${text('liars-dice.before')}</summary>${showdown(game, call)}</details>` : '');
}

/**
 * @param {Match} game
 * @param {State} state
 * @param {number} seat
 */
function place(game, { cups, bids, turn }, seat) {
  const { size, dice } = cups[seat - 1];
  const bid = bids.filter((one) => one.seat === seat).at(-1);
  const marks = { mine: seat === game.seat, turn: seat === turn, leads: bid && bid === bids.at(-1), out: size === 0 };
  return html`
    <li class="${Object.entries(marks).flatMap(([name, holds]) => (holds ? [name] : [])).join(' ')}">
      <bdi>${game.seats[seat - 1].player}</bdi>
      <span class="hand">
        ${size ? sorted(dice ?? Array(size).fill(0)).map((face) => die(face)) : text('liars-dice.out')}
      </span>
      ${bid ? claim(bid) : ''}
    </li>`;
}

/**
 * @param {Match} game
 * @param {Called} call
 */
function showdown(game, { seat, bid, hands, found, loser }) {
  const [caller, bidder, lost] = [seat, bid.seat, loser].map((one) => game.seats[one - 1].player);
  const show = (/** @type {number} */ face) => die(face, face !== 1 && face !== bid.face);
  const rows = hands.map((hand, index) => (hand.length === 0 ? html`` : html`
    <li><bdi>${game.seats[index].player}</bdi><span class="hand">${sorted(hand).map(show)}</span></li>`));
  return html`
    <div class="showdown">
      <p>${claim(bid)} <span>${text('liars-dice.called', caller, bidder, found, lost)}</span></p>
      <ul>${rows}</ul>
    </div>`;
}

/** @param {Scene} scene */
export function offer(scene) {
  const { controls, game, frame } = scene;
  if (draft.step === frame.step && controls.hasChildNodes()) {
    return;
  }
  const bids = game.moves.filter(({ move }) => move === 'bid');
  const [lowest] = [...bids].sort((one, other) => range(one).least - range(other).least);
  draft = { step: frame.step, count: 0, face: Number(lowest?.arguments.face) };
  render(controls, bidder(game.moves.some(({ move }) => move === 'call'), bids.length > 0));
  controls.querySelectorAll('button').forEach((button) => {
    button.addEventListener('click', () => press(button, scene, bids));
  });
  showDraft(controls, bids);
}

/**
 * @param {boolean} mayCall
 * @param {boolean} mayBid
 */
const bidder = (mayCall, mayBid) => html`
  <div class="bidder">${mayBid ? html`
    <div class="faces">
      ${FACES.map((face) => html`<button type="button" name="face" value="${face}">${die(face)}</button>`)}
    </div>
    <button type="button" name="count" value="-1" aria-label="${text('liars-dice.fewer')}">−</button>
    <button type="button" name="bid" class="primary"></button>
    <button type="button" name="count" value="1" aria-label="${text('liars-dice.more')}">+</button>` : ''}
    ${mayCall ? html`<button type="button" name="call" class="danger">${text('liars-dice.call')}</button>` : ''}
  </div>`;

/** @param {Move} [bid] */
const range = (bid) => bid?.fields?.[0] ?? { least: 0, most: 0 };

/**
 * @param {HTMLButtonElement} button
 * @param {Scene} scene
 * @param {Move[]} bids
 */
function press({ name, value }, { controls, play }, bids) {
  if (name === 'face' || name === 'count') {
    draft[name] = Number(value) + (name === 'count' ? draft.count : 0);
    showDraft(controls, bids);
  } else {
    attempt(controls, () => play(name, name === 'bid' ? { count: draft.count, face: draft.face } : {}));
  }
}

/**
 * @param {HTMLElement} controls
 * @param {Move[]} bids
 */
function showDraft(controls, bids) {
  const on = (/** @type {number} */ face) => bids.find((bid) => bid.arguments.face === face);
  const { least, most } = range(on(draft.face));
  draft.count = Math.min(most, Math.max(least, draft.count));
  for (const button of controls.querySelectorAll('button')) {
    const value = Number(button.value);
    const next = draft.count + value;
    button.disabled = button.name === 'face' ? !on(value) : button.name === 'count' && (next < least || next > most);
    button.ariaPressed = button.name === 'face' ? `${value === draft.face}` : null;
  }
  bids.length > 0 && render(find('[name=bid]', controls), html`${text('liars-dice.bid')} ${claim(draft)}`);
}
