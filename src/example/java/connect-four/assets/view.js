import { attempt } from '/assets/js/lib/actions.js';
import { find, html, render } from '/assets/js/lib/dom.js';
import { text } from '/assets/js/lib/text.js';

/** @import { Frame, Match } from '/assets/js/lib/timeline.js' */
/** @typedef {{cells: string, last: number, line: number[]}} State */
/** @typedef {import('/assets/js/lib/board.js').Scene<Match, Frame & {state: State}>} Scene */

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS = [0, 1, 2, 3, 4, 5];

export const pace = 400;

/** @param {HTMLElement} stage */
const buttonsOn = (stage) => [...stage.querySelectorAll('button')];

/**
 * The board is made once, so that only a new disc falls and the focus stays where it is.
 * @param {Scene} scene
 */
export function setUp({ stage, game, play }) {
  const holes = ROWS.map(() => html`<span class="hole"><i></i></span>`);
  render(stage, html`
    <div class="four">
      <p class="sides">${game.seats.map(({ seat, player }) => html`<bdi data-disc="${seat}">${player}</bdi>`)}</p>
      <div class="rack">
        ${COLUMNS.map((column) => html`<button type="button" value="${column}">${holes}</button>`)}
      </div>
    </div>`);
  for (const button of buttonsOn(stage)) {
    const drop = () => button.ariaDisabled === 'false' && play('drop', { column: Number(button.value) });
    button.addEventListener('click', () => attempt(stage, drop));
  }
}

/** @param {Scene} scene */
export function draw({ stage, frame: { state, step } }) {
  Object.assign(find('.four', stage).dataset, { turn: state.line.length ? 0 : 1 + step % 2 });
  buttonsOn(stage).forEach((button, column) => {
    const cells = ROWS.map((row) => row * COLUMNS.length + column);
    const discs = cells.map((cell) => text(`connect-four.disc.${state.cells[cell]}`));
    button.ariaLabel = text('connect-four.column', column + 1, discs.reverse().join(', '));
    button.ariaDisabled = 'true';
    button.querySelectorAll('i').forEach((disc, row) => drawDisc(disc, state, cells[row]));
  });
}

/**
 * @param {HTMLElement} disc
 * @param {State} state
 * @param {number} cell
 */
function drawDisc(disc, { cells, last, line }, cell) {
  disc.dataset.disc = cells[cell];
  disc.classList.toggle('last', cell === last);
  disc.classList.toggle('wins', line.includes(cell));
  disc.style.setProperty('--row', `${Math.floor(cell / COLUMNS.length)}`);
}

/** @param {Scene} scene */
export function offer({ stage, game }) {
  const open = game.moves.map((move) => `${move.arguments.column}`);
  for (const button of buttonsOn(stage)) {
    button.ariaDisabled = `${!open.includes(button.value)}`;
  }
}
