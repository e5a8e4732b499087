// Answers a question from the files that it has been given. It touches no page and no network.
/** @import { Catalogue, Engine, Entry, Game, Hit, Question, Reply } from "./types" */
import { Marker } from "./excerpt.js";
import { Matcher } from "./match.js";
import { Outline, trailOf } from "./outline.js";
import { PartedList } from "./parts.js";
import { readQuery } from "./query.js";
import { rank, shortlist } from "./rank.js";
import * as unpack from "./unpack.js";
import { Vocabulary } from "./vocabulary.js";
import { Language } from "./words.js";

const MOST_SHOWN = 40;

/**
 * An engine for one build of a site.
 * @returns {Engine}
 */
export function createEngine() {
  /** @type {Map<string, unknown>} */
  const loaded = new Map();
  /** @type {Index | undefined} */
  let index;
  return ({ catalogue, files, question }) => {
    for (const [path, content] of files) loaded.set(path, content);
    if (!loaded.has(catalogue)) return { needs: [catalogue] };
    index ??= new Index(/** @type {Catalogue} */ (loaded.get(catalogue)), loaded);
    return index.answer(question);
  };
}

class Index {
  /**
   * @param {Catalogue} catalogue
   * @param {Map<string, unknown>} loaded
   */
  constructor(catalogue, loaded) {
    const { games } = catalogue;
    const language = new Language(catalogue.language);
    const outline = new Outline(catalogue);
    const gameWords = games.flatMap(({ id, title }) => language.split(`${id} ${title}`));
    const abbreviations = catalogue.abbreviations.flatMap(([form, id]) => {
      const term = outline.entries[id];
      const stems = language.stemsOf(term.title);
      return language.stemsOf(form).map((root) => ({ root, term, stems }));
    });
    this.language = language;
    this.games = games;
    /** @type {Map<Game | undefined, string[][]>} */
    this.gameNames = new Map(
      games.map((game) => [game, [language.stemsOf(game.title), language.stemsOf(game.id)]]),
    );
    this.vocabulary = new Vocabulary(
      unpack.sortedWords(catalogue.words),
      gameWords.map(({ word }) => word),
    );
    const places = new PartedList(catalogue.places, loaded);
    this.matcher = new Matcher(outline, this.vocabulary, places, abbreviations);
    this.texts = new PartedList(catalogue.texts, loaded);
  }

  /**
   * @param {Question} question
   * @returns {Reply}
   */
  answer({ query, game, reading, inView }) {
    const words = readQuery(query, this.language, this.vocabulary);
    const needs = [...this.matcher.needs(words), ...this.texts.needs(inView)];
    if (needs.length) return { needs };

    const matches = this.matcher.match(words);
    const ranked = rank(matches, this.gameNames);
    const inAll = shortlist(ranked, reading);
    const inEach = this.games.map((each) =>
      shortlist(
        ranked.filter(({ entry }) => entry.page.game === each),
        reading,
      ),
    );
    const chosen = this.games.findIndex(({ id }) => id === game);
    const entries = inEach[chosen] ?? inAll;

    const spelt = words
      .flatMap((word) => this.matcher.spelt(word))
      .map(({ stems }) => ({ readings: new Map(stems.map((root) => [root, 1])), tail: [] }));
    const marker = new Marker([...matches, ...spelt], this.language);
    const found = {
      hits: entries.slice(0, MOST_SHOWN).map((entry) => this.hit(entry, marker)),
      count: entries.length,
      game: chosen < 0 ? "" : game,
      countInAll: inAll.length,
      games: this.games.map((each, at) => ({ ...each, count: inEach[at].length })),
    };
    return { found };
  }

  /**
   * @param {Entry} entry
   * @param {Marker} marker
   * @returns {Hit}
   */
  hit(entry, marker) {
    const { id, kind, anchor, page, fields } = entry;
    const hasText = fields.some(({ role, length }) => role === "text" && length);
    const text = hasText ? this.texts.get(id) : "";
    return {
      id,
      kind,
      anchor,
      path: page.path,
      game: page.game,
      title: marker.whole(entry.title),
      trail: trailOf(entry),
      excerpt: text === undefined ? text : marker.excerpt(text),
    };
  }
}
