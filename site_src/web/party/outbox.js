// What is still to be saved. `localStorage` takes it in the same moment as the tap, so a reload
// before Python has started loses nothing. Each item has a key of its own, for two tabs to share.
/** @import { Item } from "./types" */

// A larger one is a file that the player has, and would crowd out what exists nowhere else.
const MOST_KEPT = 200_000;

export class Outbox {
  /** @param {string} name */
  constructor(name) {
    this.prefix = `${name}:waiting:`;
    /** @private @type {Map<string, Item>} Those that storage would not take. */
    this.spare = new Map();
  }

  /** Whether closing the tab would lose anything. */
  get isFragile() {
    return this.spare.size > 0;
  }

  /**
   * @param {string} [party]
   * @returns {Item[]} The oldest first.
   */
  items(party) {
    return [...this.stored(), ...this.spare.values()]
      .filter((item) => !party || item.party === party)
      .sort((one, other) => one.at - other.at);
  }

  /** @param {Item} item */
  put(item) {
    const key = this.prefix + item.id;
    const text = JSON.stringify(item);
    try {
      if (text.length <= MOST_KEPT) localStorage.setItem(key, text);
      if (localStorage.getItem(key) === text) return;
    } catch {
      // Full or blocked.
    }
    this.spare.set(item.id, item);
  }

  /** @param {Item[]} items */
  remove(items) {
    for (const { id } of items) {
      if (this.spare.delete(id)) continue;
      try {
        localStorage.removeItem(this.prefix + id);
      } catch {
        // If it comes round again, its id is already in the log.
      }
    }
  }

  /**
   * @private
   * @returns {Item[]}
   */
  stored() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
    } catch {
      return [];
    }
  }
}
