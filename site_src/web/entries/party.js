// A party's page, its embed, or its side of a calculator. party/loader.js brings this in.
/** @import { Ask } from "../party/types" */
import { Desk } from "../party/desk.js";
import { mountEmbed } from "../party/embed.js";
import { mountPage } from "../party/page.js";

/** @type {(root: HTMLElement, ask: Ask, signal: AbortSignal) => void} */
const mount = (root, ask, signal) =>
  "embedded" in root.dataset ? mountEmbed(root, ask) : mountPage(root, ask, signal);

const payload = { mount, Desk };
/** @typedef {typeof payload} Payload */

Object.assign(document.currentScript ?? {}, { payload });
