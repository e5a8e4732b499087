// Rolls an expression that the build has parsed: see `plan` in rules_py/core/notation/terms.py.

/**
 * @typedef {object} Pool
 * @property {number} count
 * @property {number} sides
 * @property {number} [keep] How many of the highest count; if negative, of the lowest.
 * @property {boolean} [explodes]
 * @property {boolean} [fudge]
 * @property {number} [digits]
 * @typedef {number | Pool | [Plan, string, Plan]} Plan
 * @typedef {{pool: Pool, faces: number[], value: number, dropped: boolean}} Throw
 * @typedef {{total: number, working: (string | Throw[])[]}} Rolled
 */

/**
 * A face from 1 to `sides`. Numbers past the last whole run of faces would favour the low ones.
 * @param {number} sides
 */
export function draw(sides) {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < limit) return (number % sides) + 1;
  }
}

/** @param {number} number */
export function show(number) {
  return (number || 0).toLocaleString("en").replace("-", "−"); // never −0
}

/**
 * @param {Plan} plan
 * @param {(sides: number) => number} face
 * @returns {Rolled}
 */
export function roll(plan, face = draw) {
  if (typeof plan === "number") return { total: plan, working: [show(plan)] };
  if (!Array.isArray(plan)) return rollPool(plan, face);
  const [first, sign, second] = plan;
  const [left, right] = [roll(first, face), roll(second, face)];
  const product = sign === "×";
  const grouped = Array.isArray(second) && (product || second[1] !== "×");
  return {
    total: product ? left.total * right.total : left.total + (sign === "+" ? 1 : -1) * right.total,
    working: [
      ...bracketed(left, product && Array.isArray(first) && first[1] !== "×"),
      ` ${sign} `,
      ...bracketed(right, grouped),
    ],
  };
}

/**
 * @param {Rolled} rolled
 * @param {boolean} needed
 */
function bracketed({ working }, needed) {
  return needed ? ["(", ...working, ")"] : working;
}

/**
 * @param {Pool} pool
 * @param {(sides: number) => number} face
 * @returns {Rolled}
 */
function rollPool(pool, face) {
  const { sides, keep = 0, digits = 1 } = pool;
  /** @type {Throw[]} */
  const throws = [];
  for (let due = pool.count; due > 0; due--) {
    const faces = Array.from({ length: digits }, () => face(sides) - (pool.fudge ? 2 : 0));
    const value = faces.reduce((number, digit) => number * 10 + digit);
    throws.push({ pool, faces, value, dropped: false });
    if (pool.explodes && value === sides) due++;
  }
  const ranked = [...throws].sort((a, b) => keep * (b.value - a.value));
  for (const spare of keep ? ranked.slice(Math.abs(keep)) : []) spare.dropped = true;
  return { total: sumOf(throws), working: [throws] };
}

/** @param {Throw[]} throws */
export function sumOf(throws) {
  return throws.reduce((sum, each) => sum + (each.dropped ? 0 : each.value), 0);
}
