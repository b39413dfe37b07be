// Sends changes, one at a time. A change is plain data, so it outlasts a reload, and it stays in the
// state until the server has answered it. It is sent only on a press, so it never applies unseen.

import { call, isOutage, isUnanswered, newKey } from "../shared/api.js";
import { last } from "../shared/util.js";
import { during } from "../shared/view.js";
import { ended } from "./outcomes.js";
import { GAMES, LANES } from "./reading.js";

/** @import { Floor, Game } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/** @typedef {"open" | "move" | "putBack" | "oneLane" | "limit" | "close" | "member" | "substitute"} PartyDeed */
/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {object} [body]
 * @property {string} [ifMatch]
 * @property {boolean} [isForNewPlayer] its path lacks the number that the request before gives out
 */
/**
 * @typedef {object} Order
 * @property {PartyDeed | "eraseBowler" | "eraseGuests" | "setUp" | "rotate" | "remove"} deed
 * @property {string} title it names nobody, since they could be erased meanwhile
 * @property {Request[]} requests
 * @property {number} [lane] the one whose links it changes
 * @property {{ lane: number, pair: boolean, party?: string }} [claim] the lanes that it takes, and for whom
 * @property {Record<string, string>} [fields] the form's field for each pointer into a body
 */
/** @typedef {Order & { idempotencyKey: string, mayReplace: string[], isRepeat: boolean }} Job */
/**
 * @typedef {{ kind: "done", answer: any }
 *   | { kind: "deleted" }
 *   | { kind: "unanswered" }
 *   | { kind: "laneTaken", problem: Problem, floor: Floor }
 *   | { kind: "refused", problem: Problem, isPartlyDone: boolean }} Outcome
 */

const TIMEOUT_MS = 8000;

/** @param {Send} send @param {Order} order */
export function place(send, order) {
  send(started, { ...order, idempotencyKey: newKey(), mayReplace: [], isRepeat: false });
}

/** @param {Desk} desk @param {Job} job @returns {Desk} */
export function started(desk, job) {
  return desk.job ? desk : { ...desk, job, isSending: true, question: null, trouble: null };
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function doingJobs(signal) {
  return during(
    signal,
    (desk) => desk.isSending && desk.job,
    async (job, { state, send }) => send(ended, job, await attempt(job, state.key)),
  );
}

/**
 * A repeat starts from the first request, and those that were done give their first answers again.
 * @param {Job} job @param {string} secret
 * @returns {Promise<Outcome>}
 */
async function attempt(job, secret) {
  const options = { secret, timeoutMs: TIMEOUT_MS };
  /** @type {any} */
  let value;
  for (const [index, { method, path, body, ifMatch, isForNewPlayer }] of job.requests.entries()) {
    /** @type {Answer<unknown>} */
    const answer = await call(method, isForNewPlayer ? `${path}/${last(value.players).player}` : path, {
      ...options,
      headers: {
        "Idempotency-Key": `${job.idempotencyKey}-${index}`,
        ...(ifMatch && { "If-Match": ifMatch }),
      },
      // With `replacing`, even an empty one, the server closes no party that the clerk has not agreed to.
      body: job.claim ? { ...body, replacing: job.mayReplace } : body,
    });
    if (!answer.ok) return failure(answer.problem, job.isRepeat, index > 0, options);
    value = answer.value;
  }
  const isOldGame = value?.party && (job.isRepeat || value.next_game);
  return isOldGame ? asItStands(value.id, options) : { kind: "done", answer: value };
}

/**
 * @param {Problem} problem @param {boolean} isRepeat @param {boolean} isPartlyDone
 * @param {{ secret: string }} options
 * @returns {Promise<Outcome>}
 */
async function failure(problem, isRepeat, isPartlyDone, options) {
  const { code } = problem;
  // These refuse one try, and say nothing of what went before.
  const isBlind = isUnanswered(problem) || code === "unauthorized" || code === "internal_error";
  if (isBlind && (isRepeat || isPartlyDone)) return { kind: "unanswered" };
  if (isOutage(problem) && (isRepeat || code !== "database_full")) return { kind: "unanswered" };
  if (code === "lane_taken") {
    /** @type {Answer<Floor>} */
    const floor = await call("GET", LANES, options);
    if (floor.ok) return { kind: "laneTaken", problem, floor: floor.value };
  }
  return { kind: "refused", problem, isPartlyDone };
}

/**
 * The party's latest game. It may have gone on, moved or closed since the answer was made.
 * @param {string} id @param {{ secret: string }} options
 * @returns {Promise<Outcome>}
 */
async function asItStands(id, options) {
  /** @type {Answer<Game>} */
  const answer = await call("GET", `${GAMES}/${id}`, options);
  if (!answer.ok) return { kind: answer.problem.code === "no_such_game" ? "deleted" : "unanswered" };
  const { next_game } = answer.value;
  return next_game ? asItStands(next_game, options) : { kind: "done", answer: answer.value };
}
