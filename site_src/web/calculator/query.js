// Query strings, as far as a page must handle them before Python has read them.
// `usual` is always the query for the calculator's defaults.

const RULING = "ruling.";
const MOST_PARSED = 8;

/** @param {string} name A control's, such as `heroes.0.name`. */
export const inputOf = (name) => (name.startsWith(RULING) ? name : name.split(".")[0]);

/** @param {string} query */
const pairsOf = (query) => [...new URLSearchParams(query)];

/** @param {string[][]} pairs */
const queryOf = (pairs) => new URLSearchParams(pairs).toString().replace(/%2C/g, ",");

/** @type {Map<string, Map<string, string[][]>>} One change asks about the same few many times. */
const parsed = new Map();

/**
 * A query's parameters, by their inputs.
 * @param {string} query
 */
function byInput(query) {
  const known = parsed.get(query);
  if (known) return known;
  /** @type {Map<string, string[][]>} */
  const inputs = new Map();
  for (const pair of pairsOf(query)) {
    const input = inputOf(pair[0]);
    if (!inputs.get(input)?.push(pair)) inputs.set(input, [pair]);
  }
  if (parsed.size >= MOST_PARSED) parsed.clear();
  parsed.set(query, inputs);
  return inputs;
}

/** @param {string} usual */
const inputsOf = (usual) => new Set([...byInput(usual).keys(), "dice"]);

/**
 * The parameters of `search` that belong to the calculator.
 * @param {string} search
 * @param {string} usual
 */
export function ownPart(search, usual) {
  const known = inputsOf(usual);
  return queryOf(pairsOf(search).filter(([name]) => known.has(inputOf(name))));
}

/**
 * The parameters of one input. A list may have many.
 * @param {string} query
 * @param {string} input
 */
export const partOf = (query, input) => queryOf(byInput(query).get(input) ?? []);

/**
 * A query with every input written out, in the form's order, and then some of them set.
 * @param {string} query
 * @param {string} usual
 * @param {string[][]} typed
 */
export function whole(query, usual, typed = []) {
  const [given, standing] = [byInput(query), byInput(usual)];
  const pairs = [...inputsOf(usual)].flatMap(
    (input) => given.get(input) ?? standing.get(input) ?? [],
  );
  const params = new URLSearchParams(pairs);
  for (const [name, value] of typed) params.set(name, value);
  return queryOf([...params]);
}

/**
 * Rulings that are as the site has them are left out, so that they follow the GM's.
 * @param {string} query
 * @param {string} usual
 */
export function withoutUsualRulings(query, usual) {
  const standing = new URLSearchParams(usual);
  return queryOf(
    pairsOf(query).filter(
      ([name, text]) => !name.startsWith(RULING) || standing.get(name) !== text,
    ),
  );
}

/**
 * Each control's text by its name. A list of single values may be one parameter, with commas.
 * @param {string} query
 * @param {string[]} lists
 */
export function textsOf(query, lists) {
  return new Map(
    pairsOf(query).flatMap(([name, text]) => {
      const items = text.trim() ? text.split(",") : [];
      /** @type {[string, string][]} */
      const parts = items.map((item, index) => [`${name}.${index}`, item]);
      return lists.includes(name) ? parts : [[name, text]];
    }),
  );
}
