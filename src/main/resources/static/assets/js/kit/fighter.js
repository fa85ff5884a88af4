import { find, findAs, html, prefersStillness } from '../lib/dom.js';
import { text } from '../lib/text.js';

/** @typedef {{kind: string, name: string, hp: number, maxHp: number, attack: string, roll: number | null}} Card */

/**
 * A die with a face. A game's styles colour it by its kind.
 * @param {string} kind
 */
export function creature(kind) {
  return html`<svg class="creature" data-kind="${kind}" aria-hidden="true"><use href="#creature"/></svg>`;
}

/**
 * One side of an arena, to be filled by {@link showFighter}.
 * @param {string} id
 */
export function fighter(id) {
  return html`
    <div id="${id}" class="fighter">
      ${creature('')}<span class="die" title="${text('roll')}" hidden></span>
      <div class="fighter-line"><strong id="${id}-name"></strong><span class="hp"></span></div>
      <div class="hp-bar" role="meter" aria-valuemin="0" aria-labelledby="${id}-name"></div>
      <small></small>
    </div>`;
}

/**
 * @param {HTMLElement} bar
 * @param {Card} card
 */
function showHp(bar, { hp, maxHp }) {
  const share = hp / maxHp;
  if (hp < Number(bar.ariaValueNow) && !prefersStillness()) {
    bar.parentElement?.firstElementChild?.animate({ translate: ['0', '-8px', '6px', '-3px', '0'] }, 260);
  }
  bar.ariaValueNow = `${hp}`;
  bar.ariaValueMax = `${maxHp}`;
  bar.dataset.level = share > 0.5 ? 'high' : share > 0.25 ? 'half' : 'low';
  bar.style.setProperty('--share', `${share}`);
}

/**
 * @param {HTMLElement} side
 * @param {Card} card
 */
export function showFighter(side, card) {
  const die = find('.die', side);
  die.hidden = card.roll === null;
  die.textContent = `${card.roll ?? ''}`;
  side.classList.toggle('fainted', card.hp === 0);
  findAs('.creature', SVGElement, side).dataset.kind = card.kind;
  find('strong', side).textContent = card.name;
  find('.hp', side).textContent = `${card.hp} / ${card.maxHp}`;
  find('small', side).textContent = card.attack;
  showHp(find('.hp-bar', side), card);
}
