// Files on their way out of the browser.
/** @import { Store } from "./store.js" */
/** @import { Party } from "./types" */
import { element } from "../page/dom.js";

const TYPES = { json: "application/json", csv: "text/csv" };
const KEEP_MS = 60_000;

/**
 * @param {string} name
 * @param {keyof typeof TYPES} kind
 * @param {string} text
 */
export function download(name, kind, text) {
  const day = new Date().toLocaleDateString("sv"); // year first, so that files sort by it
  const stem = `${name} ${day}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-/, "");
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[kind] }));
  element("a", { href, download: `${stem.slice(-100)}.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * Download a party's file, with any entries that could not be saved.
 * @param {Store} store
 * @param {Pick<Party, "id" | "name">} party
 */
export async function downloadParty(store, { id, name }) {
  const { text, count } = await store.ask(id, "file");
  download(name, "json", text);
  await store.mark(id, { exported: { at: Date.now(), count } }).catch(() => {});
}
