// Loaded when someone searches: as a worker, or by `loadPayload` where none can be started.
import { createEngine } from "../search/engine.js";

if (typeof document === "undefined") {
  const engine = createEngine();
  self.onmessage = ({ data }) => postMessage(engine(data));
} else {
  Object.assign(document.currentScript ?? {}, { payload: createEngine });
}
