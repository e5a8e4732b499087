// Putting Python's markup on the page.
import { Idiomorph } from "idiomorph";
import { element } from "../page/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * A part of the party's page, by the end of its id.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {HTMLElement} root
 * @param {string} name
 * @returns {T}
 */
export const partOf = (root, name) => /** @type {T} */ (root.querySelector(`#party-${name}`));

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {Element} part
 * @param {string} selector
 * @returns {T[]}
 */
export const allIn = (part, selector) => [
  .../** @type {NodeListOf<T>} */ (part.querySelectorAll(selector)),
];

/**
 * Change to new markup, keeping the focus and what has been unfolded.
 * @param {HTMLElement} part
 * @param {string} html
 */
export function draw(part, html) {
  if (drawn.get(part) === html) return;
  drawn.set(part, html);
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  Idiomorph.morph(part, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old) => !(old instanceof HTMLElement && "filled" in old.dataset),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  // A card that grows must not move the button from under a finger.
  if (part.contains(focused)) scrollBy(0, (focused?.getBoundingClientRect().top ?? 0) - top);
  for (const time of allIn(part, "time[datetime]")) {
    const moment = Date.parse(time.getAttribute("datetime") ?? "");
    if (moment) time.textContent = inWords(moment);
  }
}

/**
 * A moment by the reader's own clock.
 * @param {number} moment
 */
export function inWords(moment) {
  const isThisYear = new Date(moment).getFullYear() === new Date().getFullYear();
  return new Date(moment).toLocaleString(document.documentElement.lang || undefined, {
    year: isThisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * Show the one notice of a kind in a part, or with no text take it away.
 * @param {HTMLElement} part
 * @param {string} kind
 * @param {string} text
 * @param {Record<string, () => unknown>} actions What each button does, by its label.
 */
export function notify(part, kind, text, actions = {}) {
  const old = part.querySelector(`:scope > [data-notice=${kind}]`);
  if (old?.firstChild?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const role = ["reminder", "deleted", "waiting"].includes(kind) ? "note" : "alert";
  const attributes = { class: "dc-notice", "data-notice": kind, role };
  part.append(element("p", attributes, element("span", {}, text), ...buttons));
}
