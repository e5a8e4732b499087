/** @import { Parts } from "./types" */

/** A list of strings, of which only some parts may have been loaded. */
export class PartedList {
  /**
   * @param {Parts} parts
   * @param {Map<string, unknown>} files The loaded files, by path.
   */
  constructor(parts, files) {
    this.files = files;
    this.isOnePart = parts.length === 1;
    this.homes = parts.flatMap(([path, count]) =>
      Array.from({ length: count }, (_, at) => ({ path, at })),
    );
  }

  /**
   * The paths of the parts that these items still need.
   * @param {number[]} items
   */
  needs(items) {
    const paths = new Set(items.map((item) => this.homes[item].path));
    return [...paths].filter((path) => !this.files.has(path));
  }

  /** @param {number} item */
  get(item) {
    const { path, at } = this.homes[item];
    return /** @type {string[] | undefined} */ (this.files.get(path))?.[at];
  }
}
