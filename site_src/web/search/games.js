// Which words of a query name a game.
/** @import { Entry, Game, Match } from "./types" */
/** @import { Language } from "./words.js" */

/** A word is a game's own if this share of the rules that hold it are in that game. */
const OWN = 0.75;

/**
 * A game goes by its id, by its whole title, and by any word of its overview's title or keywords
 * that other games hardly use: "Pathfinder", but not the "Rests" of "Operations & Rests".
 * @param {Match[]} matches
 * @param {Game[]} games
 * @param {Language} language
 * @returns {Map<Game | undefined, Match[]>}
 */
export function gamesNamed(matches, games, language) {
  return new Map(
    games.map((game) => {
      const spelt = [game.id, game.title].flatMap((name) =>
        spelling(language.stemsOf(name), matches),
      );
      return [game, matches.filter((match) => spelt.includes(match) || isNickname(match, game))];
    }),
  );
}

/**
 * The words of the query that spell a name, if they spell all of it.
 * @param {string[]} name
 * @param {Match[]} matches
 */
function spelling(name, matches) {
  const words = name.flatMap(
    (root) =>
      matches.find(({ readings: [first] }) => !first.isLoose && first.stems.join() === root) ?? [],
  );
  return words.length === name.length ? words : [];
}

/**
 * @param {Match} match
 * @param {Game} game
 */
function isNickname({ names, likeness }, game) {
  const isInOverview = [...names.keys()].some(
    ({ entry }) => isOverview(entry, game) && likeness.get(entry) === 1,
  );
  if (!isInOverview) return false;
  const holders = [...likeness].filter(([{ page }, weight]) => page.game && weight === 1);
  return holders.filter(([{ page }]) => page.game === game).length >= holders.length * OWN;
}

/**
 * @param {Entry} entry
 * @param {Game} game
 */
function isOverview({ anchor, page }, game) {
  return !anchor && page.game === game && page.title === game.title;
}
