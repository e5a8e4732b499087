// The worker: starts Pyodide from the parts that the page sends, then answers requests.
/** @import { FromWorker, Part, Payload, ToWorker } from "./protocol" */
import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Pyodide wants an address for its files. It never reaches the network: see `fetch` below.
const INDEX = "https://runtime.invalid/";
const PACKAGES = /** @type {const} */ (["icepool", "rules"]);

/** @type {Map<Part, (payload: Payload) => void>} */
const deliveries = new Map();
const parts = {
  wasm: arrival("wasm", compiled),
  stdlib: arrival("stdlib", unpacked),
  icepool: arrival("icepool", unpacked),
  rules: arrival("rules", unpacked),
};
const bridge = start();
deliveries.set("site", (payload) => unpacked(payload).then(takeIn, damaged).catch(crashed));

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("part" in data) deliveries.get(data.part)?.(data.payload);
  else bridge.then(({ handle }) => send({ reply: handle(data.request) })).catch(crashed);
};
self.onmessageerror = () => crashed("A message to the worker could not be read.");
bridge.catch(crashed);

/** @param {ArrayBuffer} game */
async function takeIn(game) {
  (await bridge).start(new TextDecoder().decode(game));
  send({ reply: "" });
}

/** @returns {Promise<{start(games: string): void, handle(request: string): string}>} */
async function start() {
  // Pyodide takes its library and its interpreter only by address, so both calls are answered here.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await parts.stdlib : undefined);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await parts.wasm;
    const instance = WebAssembly.instantiate(module, imports);
    // Pyodide would only log this failure (no memory, say) and then wait for ever.
    instance.catch(crashed);
    return { module, instance: await instance };
  };
  const pyodide = await loadPyodide({
    indexURL: INDEX,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  const { path } = pyodide.pyimport("sys");
  for (const name of PACKAGES) {
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(await parts[name]));
    path.append(`/lib/${name}.zip`);
  }
  const module = pyodide.pyimport("rules_py.bridge");
  return { start: module.start, handle: module.handle };
}

/**
 * A part, once it has arrived and been decoded. If it is damaged the page ends this worker.
 * @template T
 * @param {Part} part
 * @param {(payload: Payload) => Promise<T>} decode
 * @returns {Promise<T>}
 */
function arrival(part, decode) {
  return new Promise((resolve) => {
    deliveries.set(part, (payload) => decode(payload).then(resolve, damaged));
  });
}

/** @param {Payload} payload */
async function compiled(payload) {
  if (typeof payload !== "string") return /** @type {WebAssembly.Module} */ (payload);
  return WebAssembly.compile(await unpacked(payload));
}

/** @param {Payload} payload */
async function unpacked(payload) {
  const bytes =
    typeof payload === "string" ? decoded(payload) : /** @type {ArrayBuffer} */ (payload);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {unknown} error */
function damaged(error) {
  send({ failure: "download", detail: `${error}` });
}

/** @param {unknown} error */
function crashed(error) {
  send({ failure: "crashed", detail: `${error}` });
}

/** @param {FromWorker} message */
function send(message) {
  self.postMessage(message);
}
