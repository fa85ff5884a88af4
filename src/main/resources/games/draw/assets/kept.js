// What this browser keeps of the page's draw.
import { find } from '/assets/js/lib/dom.js';

/**
 * @typedef {object} Kept
 * @property {string} [salt] drawn here, and kept before it is sent
 * @property {string} [name]
 * @property {string} [entry] once the server has taken it
 * @property {number} [number]
 * @property {string} [code] the first that this browser saw
 * @property {number} [seenAt] when it did, by its own clock, if that was before the result
 * @property {string} [privateLink]
 */

const KEY = `rollbook.draw.${find('main').dataset.id}`;

class Drawer {
  /**
   * For a browser that refuses to store anything.
   * @type {Kept | null}
   */
  unsaved = null;

  /** @param {() => Storage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * It is read anew each time, as tabs share it.
   * @returns {Kept}
   */
  get kept() {
    try {
      return this.unsaved ?? JSON.parse(this.storage().getItem(KEY) ?? '{}');
    } catch {
      return {};
    }
  }

  /** @param {Kept} more */
  keep(more) {
    const all = { ...this.kept, ...more };
    try {
      this.storage().setItem(KEY, JSON.stringify(all));
    } catch {
      this.unsaved = all;
    }
  }
}

export const browser = new Drawer(() => localStorage);
/** A borrowed projector must not stay the organiser's once the tab is closed. */
export const tab = new Drawer(() => sessionStorage);
