// Changes other than balls. One that gets no answer is repeated under its key until it has one,
// even after a reload. Until then the console makes no other change, and enters no ball.

import { gameArrived, gamePath } from "../shared/board/state.js";
import { RETRY_MS, call, isOutage, isUnanswered, leavesDoubt, newKey } from "../shared/api.js";
import { pause } from "../shared/util.js";
import { during, set } from "../shared/view.js";
import { changes } from "./outbox.js";
import { reasonFor } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Dialog, Send, State } from "./state.js" */

/**
 * @typedef {object} Change
 * @property {string} method
 * @property {string} route under the game's path
 * @property {object} [body]
 * @property {(game: Game) => boolean} [isStillRight] whether it may go ahead in a game that has changed
 * @property {Dialog | null} [then] what follows the open dialog, once the change is saved
 */
/** @typedef {{ method: string, id: string, route: string, body?: object, token: string, key: string }} Request */
/**
 * A change on its way. Its `etag` names the game as the user saw it, and `press` is lost in a reload.
 * @typedef {Request & { order: number, etag: string, press?: Press }} Pending
 */
/** @typedef {{ game: Game, isStillRight: (game: Game) => boolean, dialog: Dialog | null, then: Dialog | null }} Press */

export const OFFLINE = "That needs the network, so nothing was changed.";

/** @param {State} state @param {Change} change @returns {State} */
export function save(state, change) {
  const { game, token, dialog } = state;
  if (!game || state.pending) return state;
  if (state.isOffline) return { ...state, error: OFFLINE };
  const { method, route, body, isStillRight = () => true, then = null } = change;
  const stored = {
    method,
    id: game.id,
    route,
    body,
    token,
    key: newKey(),
    order: Date.now(),
    etag: game.etag,
  };
  changes.put(stored);
  const pending = { ...stored, press: { game, isStillRight, dialog, then } };
  return { ...state, pending, isLate: false, error: "" };
}

/** It waits for the change that is on its way, and goes with it if that is refused. @param {State} state @param {Change} change @returns {State} */
export function saveInTurn(state, change) {
  return state.pending ? { ...state, inTurn: [...state.inTurn, change] } : save(state, change);
}

/**
 * The effect that finds out what became of the pending change.
 * @param {AbortSignal} viewSignal
 * @returns {Effect<State>}
 */
export function settling(viewSignal) {
  return during(
    viewSignal,
    (state) => state.pending,
    async (pending, { send, signal }) => {
      const { press, etag } = pending;
      let answer = press && (await callIfStill(press.isStillRight, press.game, pending));
      for (
        let isRepeat = false;
        !answer || (!answer.ok && isWorthRepeating(answer.problem, isRepeat));
        isRepeat = true
      ) {
        if (answer) {
          send(set, { isLate: true });
          await pause(RETRY_MS);
        }
        if (signal.aborted) return;
        // A repeat gets the first answer if there was one. Otherwise it applies only to the game that the user saw.
        answer = await ask(pending, etag);
      }
      changes.remove(pending);
      send(settled, answer);
    },
  );
}

/** The server's own refusal would only come again. @param {Problem} problem @param {boolean} isRepeat */
function isWorthRepeating(problem, isRepeat) {
  return leavesDoubt(problem, isRepeat) && (isOutage(problem) || isUnanswered(problem));
}

/** @param {State} state @param {Answer<Game>} answer @returns {State} */
function settled(state, answer) {
  const press = state.pending?.press;
  const done = { ...state, pending: null, inTurn: [] };
  if (!answer.ok) return refused({ ...done, isLate: false }, answer.problem);
  const dialog = press && state.dialog === press.dialog ? press.then : state.dialog;
  const saved = { ...gameArrived(done, answer.value), error: "" };
  return state.inTurn.length ? state.inTurn.reduce(saveInTurn, saved) : { ...saved, dialog };
}

/** A name that may be somebody else's becomes a question in the form that sent it. @param {State} state @param {Problem} problem @returns {State} */
function refused(state, problem) {
  const { dialog } = state;
  if (problem.code === "known_person" && dialog?.kind === "arrival")
    return { ...state, dialog: { ...dialog, arrival: { ...dialog.arrival, doubt: problem } } };
  const joiner =
    dialog?.kind === "next" && dialog.joining[Number(problem.pointer?.split("/joining/")[1]?.split("/")[0])];
  if (problem.code !== "known_person" || !joiner) return { ...state, error: reasonFor(problem) };
  const next = { ...dialog, joining: dialog.joining.filter((other) => other !== joiner) };
  return { ...state, dialog: { kind: "arrival", arrival: { ...joiner, doubt: problem }, next } };
}

/**
 * Applies a change only to a game that it is still right for, however the game has moved on.
 * @param {(game: Game) => boolean} isStillRight @param {Game} seen @param {Request} request
 * @returns {Promise<Answer<Game>>}
 */
async function callIfStill(isStillRight, seen, request) {
  const answer = await ask(request, seen.etag);
  if (answer.ok || answer.problem.code !== "stale_version") return answer;
  /** @type {Answer<Game>} */
  const now = await call("GET", gamePath(request.id));
  if (!now.ok) return now;
  const canGoOn = now.value.version > seen.version && isStillRight(now.value);
  return canGoOn ? callIfStill(isStillRight, now.value, request) : answer;
}

/**
 * @param {Request} request @param {string} etag
 * @returns {Promise<Answer<Game>>}
 */
function ask({ method, id, route, body, token, key }, etag) {
  return call(method, `${gamePath(id)}/${route}`, {
    body,
    secret: token,
    headers: { "If-Match": etag, "Idempotency-Key": key },
  });
}
