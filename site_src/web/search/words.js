// When two words are the same one. The index says where a word begins and ends.
/** @import { Catalogue } from "./types" */

/** Accents, the optional vowels of Hebrew and Arabic, soft hyphens and joiners. */
const UNTYPED = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\xad|\u200c|\u200d/g;

/**
 * A word without its case, accents, apostrophes or separators. The marks of other scripts are
 * part of its spelling: दिन is not दान.
 * @param {string} word
 */
export function fold(word) {
  return word
    .toLowerCase()
    .replace(/['’‘`´]s$|['’‘`´,]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(UNTYPED, "")
    .replace(/ς/g, "σ");
}

/**
 * What the forms of a folded word share: "upgrades", "upgraded" and "upgrading" are all "upgrad".
 * Only inflections go, since a game's "Resolve" is not its "Resolution".
 * @param {string} word
 */
export function stem(word) {
  if (word === "dice") return "die";
  if (word.length < 4) return word;
  return word
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/([^su])s$/, "$1")
    .replace(/^(?=...+(?:ing|ed)$)(.*[aeiouy].*)(?:ing|([^e])ed)$/, "$1$2")
    .replace(/(...)e$/, "$1")
    .replace(/(..)([a-z])\2$/, "$1$2")
    .replace(/(...)our$/, "$1or");
}

/** Reads text by the patterns that the index was made with. */
export class Language {
  /** @param {Catalogue["language"]} language */
  constructor({ word, unspaced, filler }) {
    this.word = new RegExp(word, "gu");
    this.unspaced = new RegExp(`^${unspaced}`, "u");
    this.filler = new Set(filler.map(fold));
  }

  /**
   * The folded words of a text. Each letter of a script with no spaces is one.
   * @param {string} text
   */
  split(text) {
    return [...text.matchAll(this.word)]
      .map(({ 0: word, index }) => ({
        word: fold(word),
        from: index,
        to: index + word.length,
        isLetter: this.unspaced.test(word),
      }))
      .filter(({ word }) => word);
  }

  /**
   * The stems of a text, without its filler.
   * @param {string} text
   */
  stemsOf(text) {
    return this.split(text).flatMap(({ word }) => (this.filler.has(word) ? [] : stem(word)));
  }
}
