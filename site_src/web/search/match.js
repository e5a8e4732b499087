// Finds the entries that hold a query's words, and scores each word by BM25+.
/** @import { Entry, Field, Match, Role, Word } from "./types" */
/** @import { Outline } from "./outline.js" */
/** @import { PartedList } from "./parts.js" */
/** @import { Vocabulary } from "./vocabulary.js" */
import { pairsOf } from "./query.js";
import * as unpack from "./unpack.js";

/** @type {Record<Role, number>} What a match counts for in each field. */
const ROLES = { title: 3, keyword: 2, context: 1, text: 1 };
/** BM25+'s constants: how soon repeats stop counting, what length costs, and the least for a match. */
const [SATURATION, LENGTH, LEAST] = [1.2, 0.7, 0.5];
/** What "Hit Dice" counts for when the query said "HD". */
const SPELT_OUT = 0.3;

/** @typedef {{root: string, term: Entry, stems: string[]}} Abbreviation */

export class Matcher {
  /**
   * @param {Outline} outline
   * @param {Vocabulary} vocabulary
   * @param {PartedList} places
   * @param {Abbreviation[]} abbreviations
   */
  constructor(outline, vocabulary, places, abbreviations) {
    this.outline = outline;
    this.vocabulary = vocabulary;
    this.places = places;
    this.abbreviations = abbreviations;
    this.usualLength = { title: 0, keyword: 0, context: 0, text: 0 };
    for (const { role, length } of outline.fields) {
      this.usualLength[role] += length / outline.entries.length;
    }
  }

  /**
   * The abbreviations that a word is.
   * @param {Word} word
   */
  spelt({ readings }) {
    return this.abbreviations.filter(({ root }) => readings.get(root) === 1);
  }

  /**
   * The paths of the parts that must be loaded before these words can be matched.
   * @param {Word[]} words
   */
  needs(words) {
    const roots = words.flatMap((word) => [
      ...word.readings.keys(),
      ...word.tail,
      ...this.spelt(word).flatMap(({ stems }) => stems),
    ]);
    return this.places.needs(roots.flatMap((root) => this.vocabulary.spellings.get(root) ?? []));
  }

  /**
   * @param {Word[]} words
   * @returns {Match[]}
   */
  match(words) {
    return words.flatMap((word) => {
      const match = this.matchWord(word);
      if (match.places.size || word.tail.length < 2) return match;
      return this.match(pairsOf(word)).filter(({ places }) => places.size);
    });
  }

  /**
   * How well each entry matches one word, by the best of its readings.
   * @param {Word} word
   */
  matchWord(word) {
    /** @type {Match} */
    const match = { ...word, scores: new Map(), weights: new Map(), places: new Map() };
    for (const [root, weight] of word.readings) {
      const places = this.find(root, word.tail);
      for (const [place, field] of places) {
        match.places.set(place, field);
        raise(match.weights, field, weight);
      }
      for (const [entry, score] of this.score(places)) raise(match.scores, entry, score * weight);
    }
    for (const { term, stems } of this.spelt(word)) {
      const each = stems.map((root) => this.score(this.find(root, [])));
      for (const entry of each[0]?.keys() ?? []) {
        if (entry.page.game !== term.page.game || !each.every((one) => one.has(entry))) continue;
        const total = each.reduce((sum, scores) => sum + (scores.get(entry) ?? 0), 0);
        raise(match.scores, entry, total * SPELT_OUT);
      }
    }
    return match;
  }

  /**
   * The places at which a stem stands with `tail` after it, and the field of each.
   * @param {string} root
   * @param {string[]} tail
   * @returns {[number, Field][]}
   */
  find(root, tail) {
    let places = this.placesOf(root);
    for (const [before, next] of tail.entries()) {
      const following = new Set(places.length ? this.placesOf(next) : []);
      places = places.filter((place) => following.has(place + before + 1));
    }
    return places
      .map((place) => /** @type {[number, Field]} */ ([place, this.outline.fieldAt(place)]))
      .filter(([place, { start, length }]) => place + tail.length < start + length);
  }

  /** @param {string} root */
  placesOf(root) {
    return (this.vocabulary.spellings.get(root) ?? []).flatMap((spelling) => {
      let place = 0;
      return unpack.numbers(this.places.get(spelling) ?? "").map((step) => (place += step));
    });
  }

  /** @param {[number, Field][]} places Those of one stem. */
  score(places) {
    /** @type {Map<Role, Map<Entry, number>>} */
    const counts = new Map();
    for (const [, { role, entry }] of places) {
      const own = counts.get(role) ?? new Map();
      counts.set(role, own.set(entry, (own.get(entry) ?? 0) + 1));
    }
    /** @type {Map<Entry, number>} */
    const scores = new Map();
    for (const [role, own] of counts) {
      const rarity = Math.log((this.outline.entries.length + 1) / (own.size + 0.5));
      for (const [entry, count] of own) {
        const length = lengthOf(entry, role) / this.usualLength[role];
        const damping = SATURATION * (1 - LENGTH + LENGTH * length);
        const score = rarity * (LEAST + (count * (SATURATION + 1)) / (count + damping));
        scores.set(entry, (scores.get(entry) ?? 0) + ROLES[role] * score);
      }
    }
    return scores;
  }
}

/**
 * @param {Entry} entry
 * @param {Role} role
 */
function lengthOf({ fields }, role) {
  return fields.reduce((sum, field) => sum + (field.role === role ? field.length : 0), 0);
}

/**
 * @template Key
 * @param {Map<Key, number>} best
 * @param {Key} key
 * @param {number} value
 */
function raise(best, key, value) {
  best.set(key, Math.max(value, best.get(key) ?? 0));
}
