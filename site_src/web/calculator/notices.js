// What a calculator says about itself, above its answer.
import { element } from "../page/dom.js";

/**
 * Show the one notice of a kind, or with no text take it away.
 * @param {HTMLElement} root
 * @param {"failure" | "mended" | "borrowed" | "unseated"} kind
 * @param {string} text
 * @param {Record<string, string>} [actions] Each button's label, by its action.
 */
export function notify(root, kind, text, actions = {}) {
  const old = root.querySelector(`:scope > .dc-${kind}`);
  if (old?.firstChild?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const buttons = Object.entries(actions).map(([action, label]) =>
    element("button", { type: "button", "data-action": action }, label),
  );
  const role = kind === "borrowed" ? "note" : "alert";
  const words = element("span", {}, text);
  root.prepend(element("p", { class: `dc-notice dc-${kind}`, role }, words, " ", ...buttons));
}
