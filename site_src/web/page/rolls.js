// A tap on dice in the text, or on the button of a table or a list.
import { showCard } from "./cards.js";
import { roll, show, sumOf } from "./dice.js";
import { element, within } from "./dom.js";

/** @import {Rolled, Throw} from "./dice.js" */

const FUDGE_FACES = ["−", "", "+"];

export function watchRolls() {
  document.addEventListener("click", (event) => {
    const control = within(event, "[data-roll]");
    if (!control?.dataset.plan) return;
    event.preventDefault(); // dice in a summary do not also fold it
    const rolled = roll(JSON.parse(control.dataset.plan));
    if (control.dataset.ranges) showOnTable(control, rolled);
    else showByDice(control, rolled);
  });
}

/**
 * @param {HTMLElement} control
 * @param {Rolled} rolled
 */
function showByDice(control, rolled) {
  const name = element("span", { class: "dc-roll-name" }, `${control.textContent} `);
  // Unlike a status, an alert is read out when it arrives already filled.
  const output = element("output", { class: "dc-roll", role: "alert" }, name, sum(rolled));
  const card = control.closest("#dc-card");
  if (!card) return void showCard(control, output, true);
  // There is one card at a time, so dice that are on a card answer within it.
  card.querySelector(".dc-roll")?.remove();
  (control.closest("p") ?? control).after(output);
}

/**
 * Light up what was rolled, and repeat it by the button, as its row may be off the screen.
 * @param {HTMLElement} button
 * @param {Rolled} rolled
 */
function showOnTable(button, rolled) {
  const whole = button.closest(".dc-rollable");
  if (!whole) return;
  const cells = [
    ...whole.querySelectorAll(":scope > ol > li, :scope > div > table > tbody > tr > *"),
  ];
  /** @type {[number | null, number | null, ...number[]][]} */
  const ranges = JSON.parse(button.dataset.ranges ?? "[]");
  const { total } = rolled;
  const range = ranges.find(([low, high]) => (low ?? total) <= total && total <= (high ?? total));
  const [, , ...numbers] = range ?? [];
  const [key, ...results] = numbers.map((number) => cells[number]);
  forgetRoll(whole);
  const outcome = element("div", { class: "dc-outcome" }, ...results.map(copyOf));
  const output = whole.querySelector("output");
  output?.replaceChildren(sum(rolled), outcome);
  output?.scrollIntoView({ block: "nearest" });
  const beside = whole.hasAttribute("data-beside");
  if (beside) key.classList.add("dc-lit");
  for (const lit of beside ? results : [key.closest("tr, li")]) {
    lit?.setAttribute("aria-current", "true");
  }
}

/** @param {Element} whole A table or a list, with its buttons. */
export function forgetRoll(whole) {
  whole.querySelector("output")?.replaceChildren();
  for (const lit of whole.querySelectorAll("[aria-current], .dc-lit")) {
    lit.removeAttribute("aria-current");
    lit.classList.remove("dc-lit");
  }
}

/** @param {Element} cell */
function copyOf(cell) {
  const label = cell.getAttribute("data-label");
  const copy = element("div", {}, ...cell.cloneNode(true).childNodes);
  for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
  if (label) copy.prepend(element("b", {}, `${label}: `));
  return copy;
}

/**
 * The faces, the arithmetic and the total.
 * @param {Rolled} rolled
 */
function sum({ working, total }) {
  const faces = working.map((part) => (typeof part === "string" ? part : diceOf(part)));
  const figures = working.map((part) => (typeof part === "string" ? part : show(sumOf(part))));
  const adds = working.length > 1 && working.some((part) => Array.isArray(part) && part.length > 1);
  return element(
    "span",
    { class: "dc-sum" },
    ...faces,
    adds ? element("span", {}, ` = ${figures.join("")}`) : "",
    " ",
    element("span", {}, "= ", element("strong", { "data-roll-total": "" }, show(total))),
  );
}

/** @param {Throw[]} throws */
function diceOf(throws) {
  const dice = throws.flatMap(({ pool, faces, dropped }) =>
    faces.map((face) => {
      const exploded = pool.explodes && face === pool.sides;
      const fate = dropped ? "dropped" : exploded ? "exploded" : "";
      const sides = pool.fudge ? "F" : String(pool.sides);
      const label = `d${sides}: ${show(face)}${fate && `, ${fate}`}`;
      const die = { class: "dc-die", "data-sides": sides, role: "img", "aria-label": label };
      const text = pool.fudge ? FUDGE_FACES[face + 1] : String(face);
      return element("span", fate ? { ...die, "data-fate": fate } : die, text);
    }),
  );
  return element("span", { class: "dc-dice" }, ...dice);
}
