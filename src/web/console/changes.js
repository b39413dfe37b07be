// Changes other than balls. Each is sent when its button is pressed, and never later.

import { gameArrived, gamePath } from "../scoreboard/state.js";
import { call, isUnanswered, newKey } from "../shared/api.js";
import { set } from "../shared/view.js";
import { reasonFor } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Dialog, Send, State } from "./state.js" */

/**
 * @typedef {object} Change
 * @property {string} method
 * @property {string} route under the game's path
 * @property {object} [body]
 * @property {string} [id] a lane's, to use in place of the game's own
 * @property {number} [target] what tells it from another change with the same request
 * @property {(game: Game) => boolean} [isStillRight] whether it may go ahead in a game that has changed
 * @property {Dialog | null} [then] what follows the open dialog, once the change is saved
 */
/** @typedef {{ method: string, id: string, route: string, body?: object, token: string, key: string }} Request */

const UNKNOWN = "No answer came, so this may not have been saved. It is safe to press again.";

/** @param {State} state @param {Send} send @param {Change} change */
export async function save({ game, token, dialog, doubt, isSaving }, send, change) {
  if (!game || isSaving) return;
  const { method, route, body, id = game.id, target, isStillRight, then = null } = change;
  const what = JSON.stringify([method, game.id, route, body, target]);
  const key = doubt?.what === what ? doubt.key : newKey();
  const request = { method, id, route, body, token, key };
  send(set, { isSaving: true, error: "" });
  const answer = await (isStillRight ? callIfStill(isStillRight, game, request) : ask(request));
  send((state) => {
    const done = { ...state, isSaving: false, doubt: null };
    if (answer.ok)
      return { ...gameArrived(done, answer.value), dialog: state.dialog === dialog ? then : state.dialog };
    const { status } = answer.problem;
    if (status >= 500 || status === 408) return { ...done, error: UNKNOWN, doubt: { what, key } };
    return {
      ...done,
      error: reasonFor(answer.problem),
      doubt: isUnanswered(answer.problem) ? { what, key } : null,
    };
  });
}

/**
 * Applies a change only to a game that it is still right for, however the game has moved on.
 * @param {(game: Game) => boolean} isStillRight @param {Game} seen @param {Request} request
 * @returns {Promise<Answer<Game>>}
 */
export async function callIfStill(isStillRight, seen, request) {
  const answer = await ask(request, { "If-Match": seen.etag });
  if (answer.ok || answer.problem.code !== "stale_version") return answer;
  /** @type {Answer<Game>} */
  const now = await call("GET", gamePath(request.id));
  if (!now.ok) return now;
  const canGoOn = now.value.version > seen.version && isStillRight(now.value);
  return canGoOn ? callIfStill(isStillRight, now.value, request) : answer;
}

/**
 * @param {Request} request @param {Record<string, string>} [headers]
 * @returns {Promise<Answer<Game>>}
 */
function ask({ method, id, route, body, token, key }, headers) {
  return call(method, `${gamePath(id)}/${route}`, {
    body,
    secret: token,
    headers: { ...headers, "Idempotency-Key": key },
  });
}
