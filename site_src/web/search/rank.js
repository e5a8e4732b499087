// The order of the hits. docs/search.md explains each factor.
/** @import { Entry, Field, Game, Kind, Match, Readings } from "./types" */

/** @type {Record<Kind, number>} */
const KINDS = { rule: 1, term: 0.9, calculator: 0.8, page: 0.5, guide: 0.3 };
const OPENING = 1.3;
/** The power to which the share of the query's words found is raised. */
const COVERAGE = 3;
const WHOLE_NAME = 3;
const PHRASE = 1.5;
const GAME_NAMED = 10;
const GAME_BEING_READ = 2;
/** Each further hit on a topic counts for this much of the one before. */
const REPEAT = 0.6;
const MOST_ON_A_TOPIC = 3;
/** A hit with less than this share of the best score is noise. */
const FLOOR = 0.03;

/** @typedef {{entry: Entry, score: number}} Scored */

/** @type {(one: Scored, other: Scored) => number} */
const bestFirst = (one, other) => other.score - one.score || one.entry.id - other.entry.id;

/**
 * Every entry that matches, best first.
 * @param {Match[]} matches
 * @param {Map<Game | undefined, string[][]>} gameNames The stems of each name of each game.
 * @returns {Scored[]}
 */
export function rank(matches, gameNames) {
  const phrases = withPhrase(matches);
  return [...new Set(matches.flatMap(({ scores }) => [...scores.keys()]))]
    .map((entry) => {
      const score = relevance(entry, matches, gameNames.get(entry.page.game) ?? []);
      return { entry, score: score * standing(entry) * (phrases.has(entry) ? PHRASE : 1) };
    })
    .sort(bestFirst);
}

/**
 * The entries worth showing, in order. The floor is set by the best of those given, so narrow them
 * to a game first.
 * @param {Scored[]} ranked Best first.
 * @param {string} reading The id of the game whose page is open.
 */
export function shortlist(ranked, reading) {
  const kept = spread(ranked.filter(({ score }) => score > ranked[0].score * FLOOR));
  for (const hit of kept) if (hit.entry.page.game?.id === reading) hit.score *= GAME_BEING_READ;
  return kept.sort(bestFirst).map(({ entry }) => entry);
}

/**
 * @param {Entry} entry
 * @param {Match[]} matches
 * @param {string[][]} game The stems of each name that the entry's game goes by.
 */
function relevance(entry, matches, game) {
  const subject = withoutGame(game, matches);
  if (!subject.some(({ scores }) => scores.has(entry))) return 0;
  const scores = matches.map((match) => {
    const own = subject.includes(match) ? match.scores.get(entry) : 0;
    return Math.max(own ?? 0, GAME_NAMED * weightIn(game.flat(), match.readings));
  });
  const total = scores.reduce((sum, score) => sum + score);
  const coverage = scores.filter(Boolean).length / matches.length;
  const names = entry.fields.filter(({ role }) => role === "title" || role === "keyword");
  const named = Math.max(...names.map((name) => likeness(name, subject)));
  return total * coverage ** COVERAGE * WHOLE_NAME ** named;
}

/**
 * What a query asks about, once it has named a game. A game's name alone is its own subject.
 * @param {string[][]} names
 * @param {Match[]} matches
 */
function withoutGame(names, matches) {
  const rests = names
    .filter((name) => name.every((root) => matches.some(({ readings }) => readings.has(root))))
    .map((name) => matches.filter(({ readings }) => !weightIn(name, readings)));
  return rests.find((rest) => rest.length) ?? matches;
}

/**
 * What an entry counts for, whatever the query.
 * @param {Entry} entry
 */
function standing({ kind, anchor }) {
  return KINDS[kind] * (anchor ? 1 : OPENING);
}

/**
 * From 0 to 1: how nearly the query is a title or keyword, with no word over on either side.
 * @param {Field} name
 * @param {Match[]} matches
 */
function likeness(name, matches) {
  let [shared, asked] = [0, 0];
  for (const { weights, tail } of matches) {
    shared += (weights.get(name) ?? 0) * (1 + tail.length);
    asked += 1 + tail.length;
  }
  return Math.min(1, shared ** 2 / (name.length * asked || 1));
}

/**
 * The entries in which two neighbours in the query are neighbours too.
 * @param {Match[]} matches
 */
function withPhrase(matches) {
  /** @type {Set<Entry>} */
  const entries = new Set();
  for (const [before, second] of matches.slice(1).entries()) {
    const { places, tail } = matches[before];
    for (const [place, field] of places) {
      const isFollowed = second.places.get(place + 1 + tail.length) === field;
      if (isFollowed && field.role !== "context") entries.add(field.entry);
    }
  }
  return entries;
}

/**
 * @param {string[]} stems
 * @param {Readings} readings
 */
function weightIn(stems, readings) {
  return Math.max(0, ...stems.map((root) => readings.get(root) ?? 0));
}

/**
 * Keep one topic from filling the list. A glossary's terms are each a thing of their own.
 * @param {Scored[]} scored Best first.
 */
function spread(scored) {
  /** @type {Map<object, number>} */
  const taken = new Map();
  return scored.flatMap(({ entry, score }) => {
    const before = taken.get(entry.topic) ?? 0;
    taken.set(entry.topic, before + 1);
    const hasRoom = before < MOST_ON_A_TOPIC || entry.kind === "term";
    return hasRoom ? { entry, score: score * REPEAT ** before } : [];
  });
}
