// Keeps a screen current. A browser gives a host only six connections, so no screen holds an event
// stream. Asking again is cheap while nothing changes, and shows an outage at once.

import { call } from "./api.js";

/** @import { Answer } from "./api.js" */

const EVERY_MS = 500;
/** Longer than the server waits for its database. */
const TIMEOUT_MS = 6000;

/**
 * Reads `path` until `signal` ends, and passes on each failure and each answer that is new.
 * After a failure, the next answer counts as new.
 * @template T
 * @param {string} path @param {{ secret?: string, signal: AbortSignal }} options
 * @param {(answer: Answer<T>, isLate: boolean) => void} onAnswer a late one follows a failure or a sleep
 */
export async function poll(path, { secret, signal }, onAnswer) {
  /** @type {string | null} */
  let etag = null;
  let heardAt = 0;
  while (!signal.aborted) {
    /** @type {Answer<T>} */
    const answer = await call("GET", path, {
      secret,
      headers: etag ? { "If-None-Match": etag } : {},
      timeoutMs: TIMEOUT_MS,
    });
    if (!signal.aborted && (answer.ok || answer.problem.status !== 304)) {
      const isLate = !etag || Date.now() - heardAt > TIMEOUT_MS;
      etag = answer.ok ? answer.etag : null;
      onAnswer(answer, isLate);
    }
    heardAt = Date.now();
    await nextTurn();
  }
}

/** A hidden tab's timers can be a minute late, so showing the tab ends the wait. */
function nextTurn() {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, EVERY_MS);
    function wake() {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
      resolve(undefined);
    }
    document.addEventListener("visibilitychange", wake);
  });
}
