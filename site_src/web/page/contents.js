// A page's contents: a sidebar that follows the reader, or on a phone a list to jump from.
import { closeDialog, hasDialogs, showDialog } from "./dialog.js";
import { element, within } from "./dom.js";
import { firstBelow } from "./place.js";

const FILTER_FROM = 20; // headings
const FLOAT_FROM = 5; // screens of text
const READING_LINE = 90; // pixels from the window's top

/** @type {HTMLAnchorElement[]} */
let links = [];
/** @type {HTMLElement[]} */
let headings = [];

export function watchContents() {
  addEventListener("scroll", follow, { passive: true });
  addEventListener(
    "click",
    (event) => {
      if (within(event, ".dc-contents-dialog a")) closeDialog();
      if (!hasDialogs || !within(event, ".dc-jump")) return;
      event.preventDefault();
      event.stopPropagation();
      showContents();
    },
    true,
  );
}

/** Called for each page that is shown. */
export function mountContents() {
  const nav = document.getElementById("dc-contents");
  links = [...(nav?.querySelectorAll("a") ?? [])];
  headings = links.map((link) => {
    const id = link.getAttribute("href")?.replace(/^[^#]*#/, "") ?? "";
    return document.getElementById(id) ?? link;
  });
  const list = nav?.querySelector("ul");
  if (list && links.length >= FILTER_FROM) nav?.firstElementChild?.replaceWith(filterOf(list));
  // A calculator keeps its own controls in sight, and the link would cover them.
  const isLong = document.body.scrollHeight > FLOAT_FROM * innerHeight;
  const floats = isLong && !document.querySelector("[data-calc]");
  document.querySelector(".dc-jump")?.toggleAttribute("data-floats", floats);
  follow();
}

/** The index of the heading that the reader is under, or -1. */
const reading = () => firstBelow(headings, READING_LINE, "top") - 1;

function follow() {
  const list = links[0]?.closest("ul");
  const link = list?.offsetParent && links[reading()];
  const last = list?.querySelector("[aria-current]");
  if (!list || link === last) return;
  last?.removeAttribute("aria-current");
  if (!link) return;
  link.setAttribute("aria-current", "location");
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - link.offsetHeight) centre(link, list);
}

/**
 * @param {HTMLElement} link
 * @param {HTMLElement} list
 */
function centre(link, list) {
  list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

function showContents() {
  const list = /** @type {HTMLElement} */ (links[0].closest("ul")?.cloneNode(true));
  for (const item of list.querySelectorAll("li")) item.hidden = false;
  const top = element("li", {}, element("a", { href: "#dc-page" }, "Top of the page"));
  const current = list.querySelectorAll("a")[reading()];
  list.prepend(top);
  const tool = links.length >= FILTER_FROM ? filterOf(list) : element("strong", {}, "Contents");
  showDialog("dc-contents-dialog", "Contents", [tool], list);
  current?.setAttribute("aria-current", "location");
  if (current) centre(current, list);
}

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/**
 * A box that narrows the list to the headings that hold every word typed. Enter takes the first.
 * @param {HTMLElement} list
 */
function filterOf(list) {
  const name = "Find a heading";
  const box = element("input", { type: "text", placeholder: name, "aria-label": name });
  Object.assign(box, { autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
  box.addEventListener("input", () => {
    const words = folded(box.value).split(/\s+/);
    for (const item of list.querySelectorAll("li")) {
      const title = folded(item.textContent ?? "");
      item.hidden = !words.every((word) => title.includes(word));
    }
    list.scrollTop = 0;
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const shown = [...list.querySelectorAll("a")].filter((link) => !link.parentElement?.hidden);
    (shown.find((link) => folded(link.text) === folded(box.value.trim())) ?? shown[0])?.click();
  });
  return box;
}
