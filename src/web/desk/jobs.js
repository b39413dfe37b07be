// Changes. Each is tried once for each press, so nothing applies after the clerk has moved on.

import { call, isOutage, newKey } from "../shared/api.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { during, set } from "../shared/view.js";
import { LANES } from "./reading.js";
import { troubleMet } from "./state.js";
import { lanesOf, nameOf, progressOf, wordsFor } from "./words.js";

/** @import { Floor, Summary } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send, Trouble } from "./state.js" */

/**
 * @typedef {object} Order
 * @property {{ method: string, path: string, body?: object }} request
 * @property {{ lane: number, pair: boolean, party?: string }} [claim] the lanes that it takes, and for whom
 * @property {Record<string, string>} [fields] the form's field for each pointer into the body
 * @property {(answer: any) => NonNullable<Desk["notice"]>} report what to say once it is done
 * @property {(desk: Desk, answer: any) => Desk} onDone
 */
/** @typedef {Order & { idempotencyKey: string, mayReplace: string[] }} Job */
/** @typedef {{ value: unknown } | { inTheWay: Summary[] } | { problem: Problem }} Outcome */

const TIMEOUT_MS = 8000;
const UNSURE =
  "No answer came, so this may or may not have been done. Pressing again, unedited, cannot do it twice.";

/** @param {Send} send @param {Order} order */
export function place(send, order) {
  send(ordered, order, newKey());
}

/** @param {Desk} desk @param {Order} order @param {string} freshKey @returns {Desk} */
function ordered(desk, order, freshKey) {
  if (desk.job) return desk;
  const { unsure } = desk;
  const isRepeat = unsure && JSON.stringify(unsure.request) === JSON.stringify(order.request);
  const job = isRepeat ? unsure : { ...order, idempotencyKey: freshKey, mayReplace: [] };
  return { ...desk, job: { ...job, fields: order.fields }, trouble: null };
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function doingJobs(signal) {
  return during(
    signal,
    (desk) => desk.job,
    async (job, { state, sendAnyway }) => sendAnyway(ended, job, await attempt(job, state.key)),
  );
}

/**
 * With `replacing`, even an empty one, the server closes no party that the clerk has not agreed to.
 * @param {Job} job @param {string} secret
 * @returns {Promise<Outcome>}
 */
async function attempt({ request, claim, idempotencyKey, mayReplace }, secret) {
  const options = { secret, timeoutMs: TIMEOUT_MS };
  const answer = await call(request.method, request.path, {
    ...options,
    headers: { "Idempotency-Key": idempotencyKey },
    body: claim ? { ...request.body, replacing: mayReplace } : request.body,
  });
  if (answer.ok) return { value: answer.value };
  if (!claim || answer.problem.code !== "lane_taken") return { problem: answer.problem };
  /** @type {Answer<Floor>} */
  const floor = await call("GET", LANES, options);
  const inTheWay = floor.ok ? partiesOn(floor.value, claim) : [];
  return inTheWay.length ? { inTheWay } : { problem: answer.problem };
}

/**
 * Each party once, although both lanes of a pair have it.
 * @param {Floor} floor @param {NonNullable<Order["claim"]>} claim
 */
function partiesOn({ lanes }, { lane, pair, party }) {
  const claimed = lanes.filter((other) => other.lane === lane || (pair && other.lane === lane + 1));
  const games = claimed.flatMap(({ game }) => (game && game.party !== party ? [game] : []));
  return [...new Map(games.map((game) => [game.party, game])).values()];
}

/**
 * A change that was on its way when its dialog closed is still reported.
 * @param {Desk} desk @param {Job} job @param {Outcome} outcome @returns {Desk}
 */
function ended(desk, job, outcome) {
  const isAwaited = desk.job === job;
  if (!desk.key) return desk;
  if ("value" in outcome) {
    const told = { ...desk, notice: job.report(outcome.value), refreshes: desk.refreshes + 1 };
    return isAwaited ? job.onDone({ ...told, job: null, unsure: null }, outcome.value) : told;
  }
  if ("inTheWay" in outcome) {
    return isAwaited ? { ...desk, job: null, question: { job, parties: outcome.inTheWay } } : desk;
  }
  const { problem } = outcome;
  if (!isOutage(problem)) return isAwaited ? troubleMet(desk, blame(problem, job)) : desk;
  if (isAwaited) return troubleMet({ ...desk, unsure: job }, { words: UNSURE });
  const notice = { words: "Your last change got no answer. Check whether it was made." };
  return { ...desk, notice, refreshes: desk.refreshes + 1 };
}

/** @param {Problem} problem @param {Job} job @returns {Trouble} */
function blame(problem, { fields }) {
  const field = problem.code === "lane_taken" ? "lane" : fields?.[problem.pointer ?? ""];
  return { field, words: wordsFor(problem) };
}

/** @param {NonNullable<Desk["question"]>} question @param {Send} send */
export function replacing({ job, parties }, send) {
  const mayReplace = parties.map(({ party }) => party);
  const describe = (/** @type {Summary} */ game) =>
    h(
      "div.named",
      {},
      h("strong", {}, nameOf(game)),
      h("p.hint", {}, `${lanesOf(game)} · ${progressOf(game)}`),
    );
  return confirmation({
    title: parties.length > 1 ? "Replace these parties?" : "Replace this party?",
    body: [
      ...parties.map(describe),
      h("p", {}, "They will be closed. You can put them back from Earlier games."),
    ],
    action: "Replace them",
    onConfirm: () => send(set, { question: null, job: { ...job, mayReplace } }),
    onClose: () => send(set, { question: null }),
  });
}
