// What a player meant by the words that they typed.
/** @import { Word } from "./types" */
/** @import { Vocabulary } from "./vocabulary.js" */
/** @import { Language } from "./words.js" */

const LONGEST_QUERY = 200;

/**
 * Each word that matters in a query.
 * @param {string} query
 * @param {Language} language
 * @param {Vocabulary} vocabulary
 * @returns {Word[]}
 */
export function readQuery(query, language, vocabulary) {
  const { filler } = language;
  const tokens = language.split(query.slice(0, LONGEST_QUERY));
  /** @type {Word[]} */
  const runs = [];
  for (const [at, { word, from, isLetter }] of tokens.entries()) {
    const before = tokens[at - 1];
    if (!isLetter) continue;
    if (before?.isLetter && before.to === from) runs[runs.length - 1].tail.push(word);
    else runs.push({ readings: new Map([[word, 1]]), tail: [] });
  }

  const spaced = tokens.filter(({ isLetter }) => !isLetter).map(({ word }) => word);
  const typed = respaced(spaced, filler, vocabulary);
  const telling = typed.filter((word) => !filler.has(word));
  // Filler alone may be the start of a word: "do" on the way to "doomed".
  const words = telling.length || runs.length ? telling : typed.slice(-1);
  const last = typed[typed.length - 1];
  return [...new Set(words)]
    .map(
      (word) =>
        /** @type {Word} */ ({ readings: vocabulary.readings(word, word === last), tail: [] }),
    )
    .filter(({ readings }) => readings.size)
    .concat(runs);
}

/**
 * The overlapping pairs of a run of letters. One that the site lacks may be several words.
 * @param {Word} run
 * @returns {Word[]}
 */
export function pairsOf({ readings, tail }) {
  const letters = [...readings.keys(), ...tail];
  return tail.map((second, at) => ({ readings: new Map([[letters[at], 1]]), tail: [second] }));
}

/**
 * Join "camp site" and part "longrest", where the site spells them so.
 * @param {string[]} words
 * @param {Set<string>} filler
 * @param {Vocabulary} vocabulary
 */
function respaced(words, filler, vocabulary) {
  /** @type {string[]} */
  const mended = [];
  for (const word of words) {
    const before = mended[mended.length - 1];
    if (filler.has(word)) {
      mended.push(word);
    } else if (before && !filler.has(before) && vocabulary.words.has(before + word)) {
      mended[mended.length - 1] += word;
    } else {
      mended.push(...parted(word, vocabulary));
    }
  }
  return mended;
}

/**
 * @param {string} word
 * @param {Vocabulary} vocabulary
 */
function parted(word, vocabulary) {
  const begins = () => [...vocabulary.words.keys()].some((whole) => whole.startsWith(word));
  if (/^\d+$/.test(word) || vocabulary.knows(word) || begins()) return [word];
  // Two whole words are likelier than a typo, unless one is short: "longrest" is not "longest".
  const [first, last] = vocabulary.readings(word, true).size ? [4, 4] : [3, 1];
  for (let cut = first; cut <= word.length - last; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every((part) => vocabulary.knows(part))) return parts;
  }
  return [word];
}
