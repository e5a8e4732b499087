// All that other pages carry of the party's: its script and styles come when they are needed.
/** @import { Payload } from "../entries/party.js" */
import { element } from "../page/dom.js";
import { loadPayload } from "../page/payload.js";
import { readSetup } from "../page/setup.js";
import { ask } from "../runtime/client.js";

/** @type {AbortController | undefined} */
let mounted;
/** @type {Promise<[Payload, unknown]> | null} */
let loading;

/** @returns {Promise<Payload | undefined>} Nothing, if it could not be downloaded. */
export async function loadParty() {
  const { root, party } = readSetup();
  loading ??= Promise.all([
    loadPayload(root + party["party.js"]),
    new Promise((onload, onerror) => {
      const link = element("link", { rel: "stylesheet", href: root + party["party.css"] });
      document.head.append(Object.assign(link, { onload, onerror }));
    }),
  ]);
  const [payload] = await loading.catch(() => []);
  if (!payload) loading = null;
  return payload;
}

/** Call for each page that is shown. */
export async function mountParty() {
  mounted?.abort();
  const page = document.querySelector("[data-party]");
  if (!(page instanceof HTMLElement)) return;
  mounted = new AbortController();
  const { signal } = mounted;
  const payload = await loadParty();
  if (payload) return signal.aborted || payload.mount(page, ask, signal);
  page.dataset.state = "failed";
  page.textContent = "The party’s page could not be downloaded. Check your connection and reload.";
}
