/** The files of the runtime. The worker is sent all but its own code. */
export type Part = "worker" | "wasm" | "stdlib" | "icepool" | "rules" | "site";

/** Each part's path from the site's root. Each game has a `site` of its own: `site-pf2e`. */
export type Paths = Record<Exclude<Part, "site"> | `site-${string}`, string>;

/** The paths, by route. A portable build has no `fetch`. */
export interface Manifest {
  fetch?: Paths;
  script: Paths;
}

export interface Setup {
  /** The absolute address of the site's root, ending in a slash. */
  root: string;
  runtime: Manifest;
}

/** Gzipped bytes, the same in base64, or the interpreter already compiled. */
export type Payload = ArrayBuffer | string | WebAssembly.Module;

export type FailureKind = "download" | "unsupported" | "forbidden" | "stopped" | "crashed";

export type ToWorker = { part: Part; payload: Payload } | { request: string };

/** The worker sends one with no text for each game that it takes in, and one for each request. */
export type FromWorker = { reply: string } | { failure: FailureKind; detail: string };
