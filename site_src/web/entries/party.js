// A party's page, or its embed. party/loader.js brings this in.
/** @import { Ask } from "../party/types" */
import { mountEmbed } from "../party/embed.js";
import { mountPage } from "../party/page.js";

/** @type {(root: HTMLElement, ask: Ask, signal: AbortSignal) => void} */
const payload = (root, ask, signal) =>
  "embedded" in root.dataset ? mountEmbed(root, ask) : mountPage(root, ask, signal);

Object.assign(document.currentScript ?? {}, { payload });
