// Changes. Each is tried once for each press, so nothing applies after the clerk has moved on.

import { call, isOutage, newKey } from "../shared/api.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { during, set } from "../shared/view.js";
import { GAMES, LANES } from "./reading.js";
import { gamesOn, troubleMet } from "./state.js";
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
/** @typedef {{ value: unknown } | { inTheWay: Summary[] } | { problem: Problem, wasSent: boolean }} Outcome */

const TIMEOUT_MS = 8000;
const UNSURE =
  "No answer came, so this may or may not have been done. Pressing again, unedited, cannot do it twice.";
const UNSENT = "The server cannot be reached, so nothing was sent. Press again when it is back.";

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
    async (job, { state, sendAnyway, signal }) =>
      sendAnyway(ended, job, await attempt(job, state.key, signal)),
  );
}

/**
 * The API's `replace` would close whoever has the lane by then, so this closes the very parties
 * that the clerk agreed to, and only once the server has found nothing else wrong.
 * @param {Job} job @param {string} secret @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function attempt({ request, claim, idempotencyKey, mayReplace }, secret, signal) {
  const options = { secret, timeoutMs: TIMEOUT_MS };
  const headers = { "Idempotency-Key": idempotencyKey };
  for (let isTaken = false; ; isTaken = true) {
    if (claim) {
      /** @type {Answer<Floor>} */
      const floor = await call("GET", LANES, options);
      if (!floor.ok) return { problem: floor.problem, wasSent: false };
      const inTheWay = partiesOn(floor.value, claim);
      // The server defends a game in progress, which may also be this job's own, from a lost answer.
      const atRisk = inTheWay.filter(({ status }) => isTaken || status === "finished");
      if (signal.aborted || atRisk.some(({ id }) => !mayReplace.includes(id))) return { inTheWay };
      for (const { id } of isTaken ? inTheWay : []) {
        const closing = await call("PATCH", `${GAMES}/${id}`, { ...options, body: { closed: true } });
        if (!closing.ok) return { problem: closing.problem, wasSent: true };
      }
    }
    const answer = await call(request.method, request.path, { ...options, headers, body: request.body });
    if (answer.ok) return { value: answer.value };
    if (isTaken || answer.problem.code !== "lane_taken") return { problem: answer.problem, wasSent: true };
  }
}

/** @param {Floor} floor @param {NonNullable<Order["claim"]>} claim */
function partiesOn({ lanes }, { lane, pair, party }) {
  const claimed = lanes.filter((other) => other.lane === lane || (pair && other.lane === lane + 1));
  return gamesOn(claimed).filter(({ id, previous_game }) => !party || ![id, previous_game].includes(party));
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
  const { problem, wasSent } = outcome;
  if (!isOutage(problem)) return isAwaited ? troubleMet(desk, blame(problem, job)) : desk;
  if (isAwaited) {
    const unsure = wasSent ? job : desk.unsure;
    return troubleMet({ ...desk, unsure }, { words: unsure ? UNSURE : UNSENT });
  }
  const notice = { words: "Your last change got no answer. Check whether it was made." };
  return wasSent ? { ...desk, notice, refreshes: desk.refreshes + 1 } : desk;
}

/** @param {Problem} problem @param {Job} job @returns {Trouble} */
function blame(problem, { fields }) {
  const field = problem.code === "lane_taken" ? "lane" : fields?.[problem.pointer ?? ""];
  return { field, words: wordsFor(problem) };
}

/** @param {NonNullable<Desk["question"]>} question @param {Send} send */
export function replacing({ job, parties }, send) {
  const mayReplace = parties.map(({ id }) => id);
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
