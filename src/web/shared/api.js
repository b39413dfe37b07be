// Calls the public API. Paths are relative, so the page also works under a proxy's prefix.

/** @import { Problem as ApiProblem } from "api-types" */

/**
 * The API's problem, or one with the code `no_answer` when something else answered or nothing did.
 * @typedef {Partial<Omit<ApiProblem, "code">> & { status: number, detail: string, code: ApiProblem["code"] | "no_answer" }} Problem
 */
/**
 * @template T
 * @typedef {{ ok: true, value: T, etag: string | null, date: string | null } | { ok: false, problem: Problem }} Answer
 */
/** @typedef {{ body?: unknown, secret?: string, headers?: Record<string, string>, timeoutMs?: number }} Options */

const TIMEOUT_MS = 15_000;
export const RETRY_MS = 1000;

/** @type {Problem} */
const UNREACHABLE = { status: 503, code: "no_answer", detail: "The server cannot be reached." };

/**
 * Never throws: whatever goes wrong is a problem.
 * @template T
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<Answer<T>>}
 */
export async function call(method, path, { body, secret, headers, timeoutMs = TIMEOUT_MS } = {}) {
  const request = new AbortController();
  const timeout = setTimeout(() => request.abort(), timeoutMs);
  try {
    const response = await fetch(path, {
      method,
      // A header cannot carry other characters, and no real secret has them.
      headers: { ...headers, ...(secret && { Authorization: `Bearer ${secret.replace(/[^ -~]/g, "?")}` }) },
      body: JSON.stringify(body),
      // Otherwise tabs that ask for the same path wait for each other.
      cache: "no-store",
      signal: request.signal,
    });
    if (!response.ok) return { ok: false, problem: await problemOf(response) };
    const value = response.status === 204 ? null : await response.json();
    return { ok: true, value, etag: response.headers.get("ETag"), date: response.headers.get("Date") };
  } catch {
    return { ok: false, problem: UNREACHABLE };
  } finally {
    clearTimeout(timeout);
  }
}

/**
 * A proxy refuses in its own words, which may be HTML or JSON of any shape.
 * @param {Response} response
 * @returns {Promise<Problem>}
 */
async function problemOf(response) {
  const json = await response.json().catch(() => null);
  if (typeof json?.code === "string" && typeof json.detail === "string") return json;
  const { status } = response;
  return { status, code: "no_answer", detail: `The request failed on its way, with status ${status}.` };
}

/**
 * Whether the same request may succeed later.
 * @param {Problem} problem
 */
export function isOutage({ status }) {
  return status === 408 || status === 429 || status > 501;
}

/**
 * Whether it was something other than the API that answered, or nothing.
 * @param {Problem} problem
 */
export function isUnanswered({ code }) {
  return code === "no_answer";
}

/** The server gives these before it looks for an earlier try, or in place of its answer. */
const SILENT_ON_REPEATS = ["unauthorized", "internal_error", "idempotency_key_reused", "unreadable_game"];

/**
 * Whether a change may have been saved in spite of this failure.
 * @param {Problem} problem @param {boolean} isRepeat
 */
export function leavesDoubt(problem, isRepeat) {
  if (isOutage(problem)) return isRepeat || problem.code !== "database_full";
  if (isUnanswered(problem)) return isRepeat || problem.status >= 500;
  return isRepeat && SILENT_ON_REPEATS.includes(problem.code);
}

/** An `Idempotency-Key`. `randomUUID` is missing on a plain-HTTP page. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
