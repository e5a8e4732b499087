// The page's door to Python: one worker, started on first use, asked one thing at a time.
/** @import { Setup } from "./protocol" */
import { RuntimeFailure } from "./failure.js";
import { Session } from "./session.js";

export { RuntimeFailure };

/** @type {{build: string, session: Session} | undefined} */
let running;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {{build: string, game: string, error: unknown} | undefined} */
let failedStart;

/**
 * Pass a JSON value to `rules_py.bridge.handle`. Rejects with a `RuntimeFailure`, after which
 * asking again starts afresh.
 * @param {Setup} setup
 * @param {string} game The one whose data the message needs.
 * @param {unknown} message
 * @param {number} [seconds] How long it may take, if not the usual time.
 * @returns {Promise<any>}
 */
export function ask(setup, game, message, seconds) {
  const request = JSON.stringify(message);
  const build = JSON.stringify([setup.root, setup.runtime]);
  const failedBefore = failedStart;
  const reply = queue.then(async () => {
    // Requests that waited on one start share its failure, and don't each sit through another.
    const failed = failedStart !== failedBefore ? failedStart : undefined;
    if (failed?.build === build && failed.game === game) throw failed.error;
    const session = await sessionFor(setup, game, build);
    return JSON.parse(await session.ask(request, seconds));
  });
  queue = reply.catch(() => {});
  return reply;
}

/**
 * @param {Setup} setup
 * @param {string} game
 * @param {string} build
 */
async function sessionFor(setup, game, build) {
  const retry = running?.session.failure?.kind === "download";
  if (running?.build !== build || running.session.failure) {
    running?.session.end("stopped");
    running = { build, session: new Session() };
  }
  try {
    if (!running.session.games.has(game)) await running.session.prepare(setup, game, retry);
  } catch (error) {
    failedStart = { build, game, error };
    throw error;
  }
  return running.session;
}
