// Reference types and exceptions, as the interpreter uses them:
// (module (func (param externref) try catch_all end))
const PROBE = "AGFzbQEAAAABBQFgAW8AAwIBAAoIAQYABkAZCws=";
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
// The oldest that Pyodide supports. No one feature marks it, as one does in Firefox and Safari.
const OLDEST_CHROME = 112;

let isWorkerForbidden = false;
globalThis.addEventListener?.("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
  isWorkerForbidden ||= disposition === "enforce" && /^(worker|child)-src/.test(effectiveDirective);
});

/** Whether the host's Content Security Policy forbids WebAssembly, or has refused a worker. */
export function forbidden() {
  if (typeof WebAssembly !== "object") return false;
  try {
    // Safari would compile it, and refuses only to run it.
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE)));
  } catch {
    return true;
  }
  return isWorkerForbidden;
}

/** Whether Pyodide and our worker have all that they need, of this browser and of the host. */
export function supported() {
  const chrome = /Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? OLDEST_CHROME;
  return (
    Number(chrome) >= OLDEST_CHROME &&
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    // Absent in Safari's Lockdown Mode, whatever the version.
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    WebAssembly.validate(Uint8Array.from(atob(PROBE), (letter) => letter.charCodeAt(0))) &&
    hasModuleWorkers() &&
    !forbidden()
  );
}

function hasModuleWorkers() {
  let read = false;
  const options = {
    get type() {
      read = true;
      throw new TypeError("Only a probe: no worker should start.");
    },
  };
  try {
    new Worker("data:,", /** @type {any} */ (options)).terminate();
  } catch {
    // The probe's own error, in any browser that knows the option.
  }
  return read;
}
