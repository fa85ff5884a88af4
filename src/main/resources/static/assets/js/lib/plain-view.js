import { attempt } from './actions.js';
import { html, render } from './dom.js';
import { bindForm, moveForm } from './move-form.js';
import { isolated, text } from './text.js';
import { ownMoves } from './timeline.js';

/** @import { Scene } from './board.js' */
/** @import { Move } from './timeline.js' */

const LATEST_LINES = 3;

let offered = '';

/**
 * How the game stands, in words, for a game that does not draw itself. What has just happened is told here too, since
 * many moves push the log out of sight.
 * @param {Scene} scene
 */
export function draw({ stage, frame: { situation = [], lines = [] } }) {
  const told = [
    ...situation.map((line) => html`<p>${line}</p>`),
    ...lines.slice(-LATEST_LINES).map((line) => html`<p class="latest">${isolated(line)}</p>`),
  ];
  render(stage, told.length > 0 ? html`<div class="situation moves">${told}</div>` : '');
}

/**
 * Makes a button play a move. A move that gives the game up is confirmed first.
 * @param {Element} button
 * @param {Move} move
 * @param {Scene['play']} play
 */
function bindMove(button, move, play) {
  const mayPlay = () => !move.givesUp || confirm(text('give-up'));
  button.addEventListener('click', (event) => {
    if (event instanceof MouseEvent && event.detail !== 2) {
      attempt(button.closest('#controls') ?? button, () => mayPlay() && play(move.move, move.arguments));
    }
  });
}

/** @param {import('./timeline.js').Move} move */
function moveButton({ move, label, givesUp }) {
  return html`<button class="${givesUp ? 'danger' : 'primary'}" type="button" value="${move}">${label}</button>`;
}

/**
 * A button for each open move, or a form if it asks for values. The focus stays where it was among them.
 * @param {Scene} scene
 */
export function offer({ controls, game, play }) {
  const moves = ownMoves(game);
  if (JSON.stringify(moves) === offered && controls.hasChildNodes()) {
    return;
  }
  offered = JSON.stringify(moves);
  const focused = [...controls.children].findIndex((control) => control.contains(document.activeElement));
  render(controls, moves.map((move) => (move.fields ? moveForm(move) : moveButton(move))));
  const made = [...controls.children];
  made.forEach((control, index) => (control instanceof HTMLFormElement
    ? bindForm(control, moves[index], play) : bindMove(control, moves[index], play)));
  const next = made[Math.min(focused, made.length - 1)];
  const target = next?.querySelector('input') ?? next;
  target instanceof HTMLElement && target.focus({ preventScroll: true });
}

/** @param {Scene} scene */
export function wait({ controls }) {
  controls.replaceChildren();
}
