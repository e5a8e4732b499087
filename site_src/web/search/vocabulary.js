// Every word of the site, and which of them a typed word may stand for.
import { family, fold, stem } from "./words.js";

const COMPLETION = 0.8;
const RELATIVE = 0.6;
const TYPO = 0.8;
/** A guess at a typo with less than this share of the best one's weight is not worth a download. */
const LIKELY = 0.5;

export class Vocabulary {
  /** @type {Map<string, string>} Each folded word's stem. */
  words = new Map();
  /** @type {Map<string, number[]>} The numbers in the index of each stem's spellings. */
  spellings = new Map();
  /** @type {Map<string, string[]>} The stems of each family. */
  families = new Map();

  /**
   * @param {string[]} indexed The words of the index, in its order.
   * @param {Iterable<string>} others Words to know though the index may lack them.
   */
  constructor(indexed, others) {
    for (const [number, word] of indexed.entries()) this.learn(word).push(number);
    for (const word of others) this.learn(word);
    for (const root of this.spellings.keys()) {
      this.families.set(family(root), [...this.relatives(root), root]);
    }
  }

  /** @param {string} root */
  relatives(root) {
    return this.families.get(family(root)) ?? [];
  }

  /**
   * Whether the index holds a stem.
   * @param {string} root
   */
  holds(root) {
    return Boolean(this.spellings.get(root)?.length);
  }

  /**
   * Returns the spellings of the word's stem.
   * @param {string} spelling
   */
  learn(spelling) {
    const word = fold(spelling);
    const root = stem(word);
    const spellings = this.spellings.get(root) ?? [];
    this.words.set(word, root);
    this.spellings.set(root, spellings);
    return spellings;
  }

  /** @param {string} word */
  knows(word) {
    return this.spellings.has(stem(word));
  }

  /**
   * The stems that a typed word may stand for, each with a weight of at most 1.
   * @param {string} word
   * @param {boolean} last Whether it may still be being typed.
   */
  readings(word, last) {
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @type {(root: string, weight: number) => void} */
    const offer = (root, weight) => void found.set(root, Math.max(weight, found.get(root) ?? 0));
    /** @type {(start: string, weight: number) => void} */
    const complete = (start, weight) => {
      this.words.forEach((root, whole) => {
        if (whole.startsWith(start)) offer(root, (weight * (1 + start.length / whole.length)) / 2);
      });
    };

    const known = this.knows(word);
    if (known) offer(stem(word), 1);
    if (known && /^\d+$/.test(word)) return found;
    for (const root of this.relatives(stem(word))) offer(root, RELATIVE);
    if (last || (!known && word.length > 2)) complete(word, known ? COMPLETION / 2 : COMPLETION);
    // A figure that is one digit out is another figure, not a typo.
    if (found.size || word.length < 3 || /\d/.test(word)) return found;

    // Two swapped letters are one slip of the thumb, but two edits.
    for (let at = 0; at < word.length - 1; at++) {
      const swapped = word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
      if (this.knows(swapped)) offer(stem(swapped), TYPO);
      else if (last && word.length > 4) complete(swapped, TYPO * COMPLETION);
    }
    const most = word.length > 6 ? 2 : word.length > 3 ? 1 : 0;
    this.words.forEach((root, near) => {
      const edits = distance(word, near, most);
      if (edits <= most) offer(root, (TYPO * (near[0] === word[0] ? 0.9 : 0.5)) / edits ** 2);
    });
    const best = Math.max(...found.values());
    return new Map([...found].filter(([, weight]) => weight > best * LIKELY));
  }
}

/**
 * How many letters must be added, dropped or changed, or Infinity if that is more than `most`.
 * @param {string} one
 * @param {string} other
 * @param {number} most
 * @returns {number}
 */
function distance(one, other, most) {
  if (one === other) return 0;
  if (!most || Math.abs(one.length - other.length) > most) return Infinity;
  let same = 0;
  while (one[same] === other[same]) same++;
  /** @type {(mine: number, theirs: number) => number} */
  const skipping = (mine, theirs) =>
    distance(one.slice(same + mine), other.slice(same + theirs), most - 1);
  return 1 + Math.min(skipping(1, 1), skipping(1, 0), skipping(0, 1));
}
