// Sends the outbox's steps, once each and in the order of their taps. Each names its game, bowler,
// frame and ball, so the API applies it there or refuses it, but never to somebody else.

import { gameArrived, gamePath, playerOf } from "../shared/board/state.js";
import { RETRY_MS, call, isOutage, isUnanswered, leavesDoubt } from "../shared/api.js";
import { pinsOf } from "../shared/keypad.js";
import { pause } from "../shared/util.js";
import { isSameLine, setAside, steps, undoOf } from "./outbox.js";
import { outboxChanged } from "./state.js";
import { moveFrom, reasonFor } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Step } from "./outbox.js" */
/** @import { State } from "./state.js" */

/**
 * How one try went: the game once it is saved, or why the step still waits, or nothing if it is gone.
 * @typedef {Promise<Game | "outage" | "early" | void>} Try
 */

/** A repeat is harmless, so a step does not wait long for an answer. */
const TIMEOUT_MS = 6000;

/**
 * The effect that sends every step on the device, whichever console it was entered on.
 * @param {AbortSignal} signal
 * @returns {Effect<State>}
 */
export function sending(signal) {
  let isBusy = false;
  return async (state, send) => {
    if (isBusy || !state.steps.length) return;
    isBusy = true;
    /** @type {Step[]} */
    let early = [];
    const next = () => steps.all().find((step) => !early.some((other) => isBehind(step, other)));
    for (let step = next(); step && !signal.aborted; step = next()) {
      const outcome = await deliver(step);
      send((now) => outboxChanged(typeof outcome === "object" ? gameArrived(now, outcome) : now));
      if (outcome === "outage") break;
      if (outcome === "early") early.push(step);
      else early = early.filter((other) => !isSameLine(step, other));
    }
    if (steps.all().length) await pause(RETRY_MS);
    isBusy = false;
    send(outboxChanged);
  };
}

/**
 * Once a match is down to one lane, the frame that an early ball waits for joins its own line, and must pass it.
 * @param {Step} step @param {Step} early
 */
function isBehind(step, early) {
  return isSameLine(step, early) && step.turn.frame >= early.turn.frame;
}

/** @param {Step} step @returns {Try} */
async function deliver(step) {
  const { player, frame, ball } = step.turn;
  /** @type {Answer<Game>} */
  const answer = await call("POST", `${gamePath(step.game)}/${step.isUndo ? "undo" : "rolls"}`, {
    body: { player, frame, ball, ...(!step.isUndo && { roll: step.roll }) },
    secret: step.token,
    headers: { "Idempotency-Key": step.key },
    timeoutMs: TIMEOUT_MS,
  });
  if (!answer.ok) return isOutage(answer.problem) ? "outage" : refused(step, answer.problem);
  steps.remove(step);
  return answer.value;
}

/** @param {Step} step @param {Problem} problem @returns {Try} */
async function refused(step, problem) {
  const { turn, isUndo } = step;
  const { status, code, frame } = problem;
  // The game's rules are checked after repeats, so their refusal proves that no earlier try was saved.
  const isByRules = [409, 422].includes(status) && !leavesDoubt(problem, true);
  const undo = isByRules && undoOf(step, steps.all());
  if (undo) return [undo, step].forEach(steps.remove);
  // The frame before was bowled on the other lane, whose console may have yet to send it.
  if (code === "wrong_ball" && step.isOnPair && !isUndo && frame === turn.frame - 1) return "early";

  // Anyone can still read the game, even once its party has left the lane.
  /** @type {Answer<Game>} */
  const game = await call("GET", gamePath(step.game), { timeoutMs: TIMEOUT_MS });
  if (isByRules && !game.ok && isOutage(game.problem)) return "outage";
  const rolls = game.ok ? playerOf(game.value, turn.player)?.sheet.frames[turn.frame - 1]?.rolls : [];
  const { mark, pins } = rolls?.[turn.ball - 1] ?? {};
  // Somebody else has done the same.
  if (game.ok && (isUndo ? !mark : pins === pinsOf(turn, step.roll))) {
    steps.remove(step);
    return game.value;
  }

  const reason = (game.ok && code === "unauthorized" && moveFrom(step, game.value)) || reasonFor(problem);
  const canRetry = isByRules ? code !== "wrong_ball" : isUnanswered(problem);
  if (isUndo) return setAside(step, `could not be taken back. ${reason}`, canRetry);
  const found =
    mark && !isByRules ? `may have been saved: the sheet has ${mark} for that ball.` : "was not entered.";
  setAside(step, `${game.ok || isByRules ? found : "may not have been saved."} ${reason}`, canRetry);
}
