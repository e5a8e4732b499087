// Until the page is redrawn it still shows removed rows, and numbers the others as they were.

export class RemovedRows {
  constructor() {
    /** @type {Set<string>} As the page names them, such as `heroes.1`. */
    this.rows = new Set();
  }

  /**
   * What a control's name, or a row's, has become.
   * @param {string} name
   * @returns {string | undefined} Nothing, if its row is gone.
   */
  rename(name) {
    const [, list, number, part] = /^([^.]+)\.(\d+)(.*)$/.exec(name) ?? [];
    if (!list) return name;
    if (this.rows.has(`${list}.${number}`)) return undefined;
    const earlier = Array.from({ length: Number(number) }, (_, index) => `${list}.${index}`);
    return `${list}.${earlier.filter((row) => !this.rows.has(row)).length}${part}`;
  }
}
