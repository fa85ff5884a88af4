import { attempt } from './actions.js';
import { html, render } from './dom.js';
import { text } from './text.js';

/** @import { Scene } from './board.js' */
/** @import { Move } from './timeline.js' */

let offered = '';

/**
 * How the game stands, in words, for a game that does not draw itself.
 * @param {Scene} scene
 */
export function draw({ stage, frame: { situation = [] } }) {
  const lines = situation.map((line) => html`<p>${line}</p>`);
  render(stage, lines.length > 0 ? html`<div class="situation moves">${lines}</div>` : '');
}

/**
 * Makes a button play a move. A move that gives the game up is confirmed first.
 * @param {Element} button
 * @param {Move} move
 * @param {Scene['play']} play
 */
export function bindMove(button, move, play) {
  const mayPlay = () => !move.givesUp || confirm(text('give-up'));
  button.addEventListener('click', (event) => {
    if (event instanceof MouseEvent && event.detail !== 2) {
      attempt(button.closest('#controls') ?? button, () => mayPlay() && play(move.move, move.arguments));
    }
  });
}

/**
 * A button for each open move. The focus stays where it was among them.
 * @param {Scene} scene
 */
export function offer({ controls, game: { moves }, play }) {
  if (JSON.stringify(moves) === offered && controls.hasChildNodes()) {
    return;
  }
  offered = JSON.stringify(moves);
  const focused = [...controls.children].findIndex((button) => button === document.activeElement);
  render(controls, moves.map((move) => html`
    <button class="${move.givesUp ? 'danger' : 'primary'}" type="button" value="${move.move}">${move.label}</button>`));
  const buttons = controls.querySelectorAll('button');
  buttons.forEach((button, index) => bindMove(button, moves[index], play));
  buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
}
