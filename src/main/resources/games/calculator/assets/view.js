import { html, render } from '/assets/js/lib/dom.js';

/** @typedef {import('/assets/js/lib/timeline.js').Game & {input: string, sum: string | null}} Calculation */

export const hasLog = false;

/** @param {import('/assets/js/lib/board.js').Scene<Calculation>} scene */
export function draw({ stage, game, frame }) {
  const outcome = game.sum === null ? 'refused' : 'summed';
  render(stage, html`
    <div id="story" class="stack moves">
      <p class="mono" tabindex="0">${game.input}</p>
      <div class="answer ${outcome}"><p tabindex="0">${frame.situation.join('\n')}</p></div>
    </div>`);
}
