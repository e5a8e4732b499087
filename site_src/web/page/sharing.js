// The parts of a Share panel.
import { copy } from "./clipboard.js";
import { element } from "./dom.js";

/** Whatever is embedded is tallest in the narrowest frame that it supports. */
export const NARROW_PX = 300;

/**
 * The code of a frame, for campaign notes.
 * @param {string} src
 * @param {string} title
 * @param {number} height
 */
export function frameCode(src, title, height) {
  const attributes = {
    src,
    title,
    width: "100%",
    height: String(height),
    allow: "clipboard-write",
  };
  // A document with no window, so that making the frame does not load it.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  // As text, since a host's policy may forbid a style even here.
  return frame.outerHTML.replace(/(?=><\/iframe>$)/, ' style="border:0;max-width:480px"');
}

/**
 * A line of text, and the button that copies it.
 * @param {string} label
 * @param {string} text
 */
export function copyRow(label, text) {
  const box = element("input", { type: "text", readonly: "", value: text });
  const button = element("button", { type: "button", "aria-label": `Copy ${label}` }, "Copy");
  const row = element("div", {}, element("label", {}, label, box), button);
  box.addEventListener("focus", () => box.select());
  button.addEventListener("click", () => copy(text, button, row));
  return row;
}
