// Sends changes, one at a time. A change is plain data, so it outlasts a reload. If it gets no answer,
// the desk asks the server whether it was saved, and sends it again only on a press.

import { call, leavesDoubt, newKey, RETRY_MS } from "../shared/api.js";
import { pause } from "../shared/util.js";
import { during } from "../shared/view.js";
import { ended } from "./outcomes.js";
import { GAMES, LANES } from "./reading.js";

/** @import { Erased, Floor, Game } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/** @typedef {"open" | "move" | "putBack" | "oneLane" | "limit" | "close" | "next" | "join" | "correct" | "substitute"} PartyAction */
/** @typedef {{ method: string, path: string, body?: object, ifMatch?: string }} Request */
/**
 * @typedef {object} Action
 * @property {PartyAction | "eraseBowler" | "eraseGuests" | "setUp" | "rotate" | "remove"} kind
 * @property {string} title it names nobody, since they could be erased meanwhile
 * @property {Request[]} requests only a set-up has more than one
 * @property {number} [lane] the one whose links it changes
 * @property {string} [party] the one that it changes
 * @property {number | null} [limitWas] the limit on games that it adds one to
 * @property {{ lane: number, pair: boolean }} [claim] the lanes that it takes
 * @property {Record<string, string>} [fields] the form's field for each pointer into a body
 */
/** @typedef {Action & { idempotencyKey: string, mayReplace: string[], isRepeat: boolean, isUnwanted?: boolean }} Job */
/**
 * @typedef {{ kind: "done", answer: any }
 *   | { kind: "deleted" }
 *   | { kind: "unanswered" }
 *   | { kind: "unsaved" }
 *   | { kind: "laneTaken", problem: Problem, floor: Floor }
 *   | { kind: "refused", problem: Problem }} Outcome
 */
/** @typedef {{ secret: string, timeoutMs: number }} Options */

const TIMEOUT_MS = 8000;

/** @param {Send} send @param {Action} action */
export function submit(send, action) {
  send(proposed, { ...action, idempotencyKey: newKey(), mayReplace: [], isRepeat: false });
}

/** @param {{ lane: number, pair: boolean }} claim */
export function lanesIn({ lane, pair }) {
  return pair ? [lane, lane + 1] : [lane];
}

/** A lane that the floor does not have is most likely a typo. @param {Desk} desk @param {Job} job @returns {Desk} */
function proposed(desk, job) {
  const floor = (desk.lanes ?? []).map(({ lane }) => lane);
  const newLane = job.claim && floor.length > 0 && lanesIn(job.claim).find((lane) => !floor.includes(lane));
  return newLane && !desk.job ? { ...desk, question: { job, newLane } } : started(desk, job);
}

/** @param {Desk} desk @param {Job} job @returns {Desk} */
export function started(desk, job) {
  return desk.job ? desk : { ...desk, job, jobStep: "sending", question: null, trouble: null };
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function doingJobs(signal) {
  return during(
    signal,
    ({ key, job, jobStep }) => key !== "" && jobStep !== "unsaved" && job,
    async (job, { state: { key, jobStep }, send }) => {
      // An erasure by ref may be done in part, which asking would not show. Sending it again finishes it.
      const isOnlyAsking = jobStep === "asking" && job.kind !== "eraseBowler";
      const outcome = await attempt(job, isOnlyAsking, { secret: key, timeoutMs: TIMEOUT_MS });
      if (outcome.kind === "unanswered" && jobStep === "asking") await pause(RETRY_MS);
      send(ended, job, outcome);
    },
  );
}

/**
 * With a tag that nothing matches, a change that was saved gives its first answer, and any other is not made.
 * @param {Job} job @param {boolean} isOnlyAsking @param {Options} options
 * @returns {Promise<Outcome>}
 */
async function attempt(job, isOnlyAsking, options) {
  /** @type {any} */
  let value;
  for (const { method, path, body, ifMatch } of job.requests) {
    const tag = isOnlyAsking ? '"never"' : ifMatch;
    /** @type {Answer<unknown>} */
    const answer = await call(method, path, {
      ...options,
      headers: { "Idempotency-Key": job.idempotencyKey, ...(tag && { "If-Match": tag }) },
      // With `replacing`, even an empty one, the server closes no party that the clerk has not agreed to.
      body: job.claim ? { ...body, replacing: job.mayReplace } : body,
    });
    if (!answer.ok && isOnlyAsking && answer.problem.code === "stale_version") return { kind: "unsaved" };
    if (!answer.ok) return failure(answer.problem, job.isRepeat, options);
    value = answer.value;
  }
  if (value?.kept_names) return { kind: "done", answer: await withNames(value, options) };
  const isOldGame = value?.party && (job.isRepeat || value.next_game);
  return isOldGame ? asItStands(value.id, options) : { kind: "done", answer: value };
}

/** @param {Problem} problem @param {boolean} isRepeat @param {Options} options @returns {Promise<Outcome>} */
async function failure(problem, isRepeat, options) {
  if (leavesDoubt(problem, isRepeat)) return { kind: "unanswered" };
  if (problem.code === "lane_taken") {
    /** @type {Answer<Floor>} */
    const floor = await call("GET", LANES, options);
    if (floor.ok) return { kind: "laneTaken", problem, floor: floor.value };
  }
  return { kind: "refused", problem };
}

/**
 * The party's latest game. It may have gone on, moved or closed since the answer was made.
 * @param {string} id @param {Options} options
 * @returns {Promise<Outcome>}
 */
async function asItStands(id, options) {
  /** @type {Answer<Game>} */
  const answer = await call("GET", `${GAMES}/${id}`, options);
  if (!answer.ok) return { kind: answer.problem.code === "no_such_game" ? "deleted" : "unanswered" };
  const { next_game } = answer.value;
  return next_game ? asItStands(next_game, options) : { kind: "done", answer: answer.value };
}

/** @typedef {Erased & { names: string[] }} Erasure */

/** @param {Erased} erased @param {Options} options @returns {Promise<Erasure>} */
async function withNames(erased, options) {
  const names = erased.kept_names.map(async ({ game, player }) => {
    /** @type {Answer<Game>} */
    const answer = await call("GET", `${GAMES}/${game}`, options);
    const name = answer.ok && answer.value.players.find((row) => row.player === player)?.name;
    return `${name ? `${name}, player` : "Player"} ${player} in game ${game}`;
  });
  return { ...erased, names: await Promise.all(names) };
}
