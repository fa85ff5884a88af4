import { attempt, onClick, onSubmit } from '../lib/actions.js';
import { post, send } from '../lib/api.js';
import { copy } from '../lib/clipboard.js';
import { field, find, findAs } from '../lib/dom.js';
import { link } from '../lib/link.js';
import { text } from '../lib/text.js';
import { takeSeat } from './seat.js';

/** @import { Match } from '../lib/timeline.js' */

const { site, invited } = find('main').dataset;

/** @param {Match} match */
function inviteOf({ invite }) {
  return invite ?? (invited === 'true' ? link : undefined);
}

/**
 * @param {string | null} invite
 * @param {boolean} visible
 */
function showInvitation(invite, visible) {
  const url = new URL(`/join/${invite}`, site ?? location.origin);
  find('#invitation').hidden = !visible;
  find('#invite-stands').hidden = invite === null;
  find('#invite-again').hidden = invite !== null;
  if (invite && find('#invite-url').textContent !== url.href) {
    find('#invite-url').textContent = url.href;
    findAs('#qr', HTMLImageElement).src = `${url.pathname}/qr.svg`;
    find('#loopback').hidden = !/^(localhost|127\.[\d.]+|\[::1])$/.test(url.hostname);
  }
}

/**
 * A member's page must outlast the invitation that they came by.
 * @param {Match} match
 */
function settleAddress({ game, seat }) {
  if (seat && location.pathname.startsWith('/join/')) {
    history.replaceState(null, '', `/matches/${game}`);
  }
}

/**
 * A name is given with an invitation. Without one, as at a rematch, a guest sits down as the guest that they are.
 * @param {boolean} invitation
 */
function showNaming(invitation) {
  for (const part of document.querySelectorAll('.naming')) {
    part.toggleAttribute('hidden', !invitation);
    part.toggleAttribute('disabled', !invitation);
  }
}

/**
 * The controls of an open table: joining, the invitation, and the host's.
 * @param {Match} match
 */
export function showGathering(match) {
  const { phase, host, seat, seats, minSeats, maxSeats, bots, absent, reserved, invite } = match;
  const open = phase === 'open';
  const mayJoin = open && !seat && !match.removed && (absent.length > 0 ? reserved : Boolean(host || inviteOf(match)));
  const hosting = host && location.hash === '#hosting';
  const closable = open && host && minSeats < maxSeats;
  const shown = { join: mayJoin && !hosting, 'play-too': mayJoin && hosting, leave: open && seat, stay: open && seat };
  const ends = { close: closable, decline: open && reserved && !host, cancel: open && host, uninvite: host };
  Object.entries({ ...shown, ...ends, 'table-controls': open })
    .forEach(([id, visible]) => find(`#${id}`).toggleAttribute('hidden', !visible));
  findAs('#close', HTMLButtonElement).disabled = seats.length < Math.max(1, minSeats - bots);
  showNaming(Boolean(inviteOf(match)));
  showInvitation(invite, open && absent.length === 0 && Boolean(host || invite));
  settleAddress(match);
}

/** @param {Match} match */
async function giveName(match) {
  if (document.querySelector('#name:enabled')) {
    const { name } = await post(`/join/${inviteOf(match)}`, { name: field('#name').value });
    find('#who').textContent = name;
    field('#name').value = name;
    field('#name').readOnly = true;
  }
}

/** Acts on an open table. */
export class Gathering {
  /**
   * @param {() => Match} current
   * @param {() => Promise<void>} reload
   */
  constructor(current, reload) {
    this.current = current;
    this.reload = reload;
    onSubmit('#join', () => this.#join());
    onClick('#play-too', () => this.#offerSeat());
    onClick('#leave', () => this.#leave());
    onClick('#close', () => this.#act('POST', 'close'));
    onClick('#decline', () => confirm(text('match.decline')) && this.#act('POST', 'decline'));
    onClick('#cancel', () => confirm(text('match.cancel')) && this.#act('POST', 'cancel'));
    onClick('#uninvite', () => confirm(text('match.uninvite')) && this.#act('DELETE', 'invite'));
    onClick('#invite-again', () => this.#act('POST', 'invite'));
    onClick('#copy-invite', () => copy(find('#invite-url'), find('#invite-said')));
    find('#seats').addEventListener('click', ({ target }) => this.#remove(target));
  }

  /**
   * @param {string} method
   * @param {string} action
   * @param {object} [body]
   */
  async #act(method, action, body) {
    await send(method, `/api/v1/games/${this.current().game}/${action}`, body);
    await this.reload();
  }

  async #join() {
    await giveName(this.current());
    await takeSeat(this.current(), inviteOf(this.current()));
    await this.reload();
    find('#call').focus();
  }

  #offerSeat() {
    history.replaceState(null, '', location.pathname);
    showGathering(this.current());
    find('#join :enabled').focus();
  }

  /** Without a seat, only the invitation still shows the match. */
  async #leave() {
    const { game, host, absent, invite } = this.current();
    await post(`/api/v1/games/${game}/leave`);
    await (host || absent.length > 0 ? this.reload() : location.assign(invite ? `/join/${invite}` : '/lobby'));
  }

  /**
   * The seat is looked up last, as seats are numbered anew whenever someone leaves.
   * @param {EventTarget | null} button
   */
  #remove(button) {
    if (button instanceof HTMLButtonElement && confirm(`${button.ariaLabel}?`)) {
      attempt(button, async () => {
        await this.reload();
        const seat = this.current().seats.find(({ playerId }) => playerId === button.value)?.seat;
        await (seat && this.#act('POST', 'leave', { seat }));
      });
    }
  }
}
