// All that other pages carry of the party's: its script and styles come when it is shown.
/** @import { Ask } from "./types" */
import { element } from "../page/dom.js";
import { loadPayload } from "../page/payload.js";
import { readSetup } from "../page/setup.js";
import { ask } from "../runtime/client.js";

/** @type {AbortController | undefined} */
let mounted;
/** @type {Promise<[(root: HTMLElement, ask: Ask, signal: AbortSignal) => void, unknown]> | null} */
let loading;

/** Call for each page that is shown. */
export async function mountParty() {
  mounted?.abort();
  const page = document.querySelector("[data-party]");
  if (!(page instanceof HTMLElement)) return;
  mounted = new AbortController();
  const { signal } = mounted;
  const { root, party } = readSetup();
  loading ??= Promise.all([
    loadPayload(root + party["party.js"]),
    new Promise((onload, onerror) => {
      const link = element("link", { rel: "stylesheet", href: root + party["party.css"] });
      document.head.append(Object.assign(link, { onload, onerror }));
    }),
  ]);
  const [mount] = await loading.catch(() => []);
  if (mount) return signal.aborted || mount(page, ask, signal);
  loading = null;
  page.dataset.state = "failed";
  page.textContent = "The party’s page could not be downloaded. Check your connection and reload.";
}
