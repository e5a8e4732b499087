// Light or dark, set before the page is drawn, and the storage that Material's script counts on.

/** @type {(key: string) => any} */
let recall = () => null;

/** Where storage is blocked, merely naming it throws, and would stop Material. It gets a stand-in. */
export function guardStorage() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].getItem("");
    } catch {
      const value = { getItem: () => null, setItem() {}, removeItem() {} };
      Object.defineProperty(window, name, { value });
    }
  }
}

/**
 * The globals through which Material keeps a reader's choices.
 * @param {URL} site
 */
export function shareStorage(site) {
  /** @type {(key: string, store?: Storage, scope?: URL) => any} */
  const get = (key, store = localStorage, scope = site) =>
    JSON.parse(store.getItem(`${scope.pathname}.${key}`) ?? "null");
  /** @type {(key: string, value: unknown, store?: Storage, scope?: URL) => void} */
  const set = (key, value, store = localStorage, scope = site) => {
    try {
      store.setItem(`${scope.pathname}.${key}`, JSON.stringify(value));
    } catch {
      // The storage is full, and the choice lasts for this page only.
    }
  };
  /** @param {string} text */
  const hash = (text) => [...text].reduce((sum, next) => (sum << 5) - sum + next.charCodeAt(0), 0);
  Object.assign(window, { __md_scope: site, __md_get: get, __md_set: set, __md_hash: hash });
  recall = get;
}

/** The reader's choice, or else their device's. An embed takes its choice from its address. */
export function setTheme() {
  const { dataset } = document.body;
  const switches = /** @type {HTMLElement[]} */ ([...document.getElementsByName("__palette")]);
  if (!switches.length) {
    const asked = new URLSearchParams(location.search).get("theme");
    const isDark = asked ? asked === "dark" : holds("(prefers-color-scheme: dark)");
    dataset.mdColorScheme = isDark ? "slate" : "default";
    return;
  }
  const options = switches.map((each) => each.dataset);
  const own = options.filter(({ mdColorMedia }) => mdColorMedia !== "(prefers-color-scheme)");
  const chosen = options[recall("__palette")?.index];
  const shown = own.includes(chosen) ? chosen : own.find((each) => holds(each.mdColorMedia));
  Object.assign(dataset, shown);
}

const holds = (media = "") => matchMedia(media).matches;
