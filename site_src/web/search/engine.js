// Answers a question from the files that it has been given. It touches no page and no network.
/** @import { Catalogue, Engine, Entry, Hit, Question, Reply } from "./types" */
import { Everyday } from "./everyday.js";
import { Marker } from "./excerpt.js";
import { gamesNamed } from "./games.js";
import { Matcher } from "./match.js";
import { Outline, trailOf } from "./outline.js";
import { PartedList } from "./parts.js";
import { Places } from "./places.js";
import { QueryReader } from "./query.js";
import { rank } from "./rank.js";
import { shortlist } from "./shortlist.js";
import * as unpack from "./unpack.js";
import { Vocabulary } from "./vocabulary.js";
import { fold, Language } from "./words.js";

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
    const everyday = new Everyday(catalogue.everyday, language);
    const vocabulary = new Vocabulary(unpack.sortedWords(catalogue.words), everyday.words);
    const abbreviations = catalogue.abbreviations.map(([form, id]) => {
      const { title, page } = outline.entries[id];
      return { form: fold(form), stems: language.stemsOf(title), game: page.game };
    });
    this.language = language;
    this.games = games;
    this.reader = new QueryReader(language, vocabulary, everyday, abbreviations);
    const places = new PartedList(catalogue.places, loaded);
    this.places = new Places(places, outline, vocabulary, language);
    this.matcher = new Matcher(outline, this.places);
    this.texts = new PartedList(catalogue.texts, loaded);
  }

  /**
   * @param {Question} question
   * @returns {Reply}
   */
  answer({ query, game, reading, inView }) {
    const words = this.reader.read(query);
    const needs = [...this.places.needs(words), ...this.texts.needs(inView)];
    if (needs.length) return { needs };

    const matches = this.matcher.match(words);
    const ranked = rank(matches, gamesNamed(matches, this.games, this.language));
    const inAll = shortlist(ranked, reading);
    const inEach = this.games.map((each) =>
      shortlist(
        ranked.filter(({ entry }) => entry.page.game === each),
        reading,
      ),
    );
    const chosen = this.games.findIndex(({ id }) => id === game);
    const entries = inEach[chosen] ?? inAll;

    const marker = new Marker(matches, this.language);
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
