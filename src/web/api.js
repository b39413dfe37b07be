// Calls the public API. Paths are relative, so the page also works under a proxy's prefix.

/** @import { Answer, Problem } from "./types.js" */

/** @typedef {{ body?: unknown, secret?: string, headers?: Record<string, string> }} Options */

const PATIENCE_MS = 15_000;
const RETRY_MS = 1000;

/** @type {Problem} */
const UNREACHABLE = { status: 503, code: "unreachable", detail: "The server cannot be reached." };

/**
 * @template T
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<Answer<T>>}
 */
export async function call(method, path, { body, secret, headers } = {}) {
  try {
    const response = await fetch(path, {
      method,
      // A header cannot carry other characters, and no real secret has them.
      headers: { ...headers, ...(secret && { Authorization: `Bearer ${secret.replace(/[^ -~]/g, "?")}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json = await response.json();
    return response.ok ? { ok: true, value: json } : { ok: false, problem: json };
  } catch {
    return { ok: false, problem: UNREACHABLE };
  }
}

/**
 * Sends a change until it gets a real answer. Every try has the same key, so it applies once.
 * @template T
 * @param {string} method @param {string} path
 * @param {Options & { signal: AbortSignal, onRetry: (problem: Problem) => void }} options
 * @returns {Promise<Answer<T>>}
 */
export async function change(method, path, options) {
  // `randomUUID` is missing on a plain-HTTP page, which is how a building's network serves this.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const headers = { ...options.headers, "Idempotency-Key": key };
  for (;;) {
    /** @type {Answer<T>} */
    const answer = await call(method, path, { ...options, headers });
    if (answer.ok || answer.problem.status !== 503 || options.signal.aborted) return answer;
    options.onRetry(answer.problem);
    await pause(RETRY_MS);
  }
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Runs jobs one after another, so that each starts from the answer to the one before. */
export function inOrder() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => unknown} */ job) => {
    last = last.then(job).catch(reportError);
  };
}
