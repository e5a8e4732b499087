// The form that Python drew, read as changes. Nothing here knows what any input means.
/** @import { Change } from "./query.js" */
import { Idiomorph } from "idiomorph";
import { within } from "../page/dom.js";

/** @type {Element | null} The control last used. Safari does not focus a button that is tapped. */
let lastUsed = null;
const DOUBLE_TAP_MS = 400;
let lastPress = { press: "", time: 0 };

/** @param {Element} root */
const controlsOf = (root) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll("[name]")),
];

/**
 * @param {HTMLInputElement} control
 * @returns {Change}
 */
const changeOf = (control) => [
  control.name,
  control.type === "checkbox" ? String(control.checked) : control.value,
];

/**
 * What was typed before this script ran.
 * @param {Element} root
 */
export function earlyChanges(root) {
  const touched = (/** @type {HTMLInputElement} */ control) => {
    if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
    if (control.type === "radio") return control.checked && !control.defaultChecked;
    if (control.type === "checkbox") return control.checked !== control.defaultChecked;
    return control.value !== control.defaultValue;
  };
  return controlsOf(root).filter(touched).map(changeOf);
}

/**
 * Show a query's values in the controls that the page already has.
 * @param {Element} root
 * @param {string} query
 */
export function fill(root, query) {
  const params = new URLSearchParams(query);
  for (const control of controlsOf(root)) {
    const value = params.get(control.name);
    if (value === null) continue;
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = value === "true";
    else control.value = value;
  }
}

/**
 * @param {HTMLElement} root
 * @param {(change: Change) => void} send
 */
export function watchControls(root, send) {
  const face = () => /** @type {HTMLInputElement | null} */ (root.querySelector("[data-face]"));
  root.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    lastUsed = control;
    if (control.name) send(changeOf(control));
  });
  root.addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (within(event, "button"));
    lastUsed = button ?? lastUsed;
    const { press, step: by } = button?.dataset ?? {};
    if (by) step(button?.parentElement?.querySelector("input"), Number(by));
    else if (press === "face" && !button?.value && !face()?.value) face()?.focus();
    else if (press && !isSecondTap(press, event.timeStamp))
      send([`!${press}`, button?.value || (press === "face" && face()?.value) || ""]);
  });
  root.addEventListener("keydown", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "Enter" && control === face() && control.value) {
      send(["!face", control.value]);
    } else if (control.dataset.most && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      event.preventDefault();
      step(control, event.key === "ArrowUp" ? 1 : -1);
    }
  });
}

/**
 * Roll again appears where Roll was, and Carry on stays put. A double tap is meant for neither.
 * @param {string} press
 * @param {number} time
 */
function isSecondTap(press, time) {
  const followed = { reroll: "roll", carry: "carry" }[press];
  if (followed === lastPress.press && time - lastPress.time < DOUBLE_TAP_MS) return true;
  lastPress = { press, time };
  return false;
}

/**
 * @param {HTMLInputElement | null | undefined} control
 * @param {number} by
 */
function step(control, by) {
  if (!control) return;
  const ungrouped = control.value.replace(/\s|,(?=\d{3}\b)/g, "");
  const now = Number(ungrouped.replace("−", "-").replace(",", ".")) || 0;
  const { least, most } = control.dataset;
  const next = String(Math.max(Number(least), Math.min(Number(most), Math.round(now) + by)));
  if (next === control.value) return;
  control.value = next;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A played row folds once the player has moved on from it. All else stays as they left it.
 * @param {Element} fold
 * @param {Element | null} used
 */
const foldsAgain = (fold, used) => fold.matches(".dc-row") && !fold.contains(used);

/**
 * Change the page to new markup, keeping the focus, the caret and what has been unfolded.
 * @param {HTMLElement} root
 * @param {string} html
 * @param {() => void} alongside Other changes to the page, so that one layout serves for all.
 */
export function redraw(root, html, alongside) {
  const hadFocus = root.contains(document.activeElement);
  const used = root.contains(lastUsed) ? lastUsed : null;
  // The keys go when the last face is in, and Roll again then holds their place.
  const held = used?.closest("#dc-keys") ? root.querySelector("#dc-roll") : used;
  const top = held?.getBoundingClientRect().top ?? 0;
  Idiomorph.morph(root, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeAttributeUpdated: (name, node, kind) =>
        name !== "open" || kind !== "remove" || foldsAgain(node, used),
    },
  });
  alongside();
  // An answer that grows a line must not move the button from under a finger that taps twice.
  if (held?.isConnected) scrollBy(0, held.getBoundingClientRect().top - top);
  if (hadFocus && !root.contains(document.activeElement)) {
    const next = root.querySelector("#dc-roll") ?? root.querySelector("[data-press=add]");
    /** @type {HTMLElement} */ (next ?? root.querySelector("[name]"))?.focus({
      preventScroll: true,
    });
  }
}
