// The words that players say for the words that books use, from `compile/search/everyday.txt`.
/** @import { Language } from "./words.js" */
import { stem } from "./words.js";

const LONGEST_PHRASE = 4;

export class Everyday {
  /** @type {Map<string, string[][]>} The stems of all that a word or phrase may stand for. */
  meanings = new Map();
  /** @type {Set<string>} Each word that is an entry by itself. */
  words = new Set();

  /**
   * @param {string} packed
   * @param {Language} language
   */
  constructor(packed, language) {
    for (const line of packed.split(";")) {
      const [said, meant = said] = line.split(":").map((side) => side.split(","));
      const meanings = meant.map((each) => ({ each, stems: language.stemsOf(each) }));
      for (const entry of said) {
        const words = entry.split(" ");
        if (words.length === 1) this.words.add(entry);
        const others = meanings.filter(({ each }) => each !== entry).map(({ stems }) => stems);
        this.meanings.set(keyOf(words), [...this.meaningsOf(words.map(stem)), ...others]);
      }
    }
  }

  /** @param {string[]} stems */
  meaningsOf(stems) {
    return this.meanings.get(stems.join(" ")) ?? [];
  }

  /**
   * The longest phrase that these words open with, or else the first of them.
   * @param {string[]} words
   */
  opening(words) {
    let phrase = words.slice(0, LONGEST_PHRASE);
    while (phrase.length > 1 && !this.meanings.has(keyOf(phrase))) phrase = phrase.slice(0, -1);
    return phrase;
  }
}

/** @param {string[]} words */
function keyOf(words) {
  return words.map(stem).join(" ");
}
