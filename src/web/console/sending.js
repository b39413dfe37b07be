// Sends the outbox's balls, once each and in the order of their taps. Each names its game, bowler,
// frame and ball, so the API takes it there or refuses it, but never gives it to somebody else.

import { gameArrived, gamePath, playerOf } from "../scoreboard/state.js";
import { RETRY_MS, call, isOutage, isUnanswered, leavesDoubt } from "../shared/api.js";
import { pinsOf } from "../shared/keypad.js";
import { pause } from "../shared/util.js";
import { callIfStill } from "./changes.js";
import { balls, isSameLine, setAside } from "./outbox.js";
import { outboxChanged } from "./state.js";
import { moveFrom, reasonFor } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Ball } from "./outbox.js" */
/** @import { State } from "./state.js" */

/**
 * How one try went: the game once it is saved, or why the ball still waits, or nothing if it is gone.
 * @typedef {Promise<Game | "outage" | "early" | void>} Try
 */

/** A repeat is harmless, so a ball does not wait long for an answer. */
const TIMEOUT_MS = 6000;

/**
 * The effect that sends every ball on the device, whichever console it was entered on.
 * @param {AbortSignal} signal
 * @returns {Effect<State>}
 */
export function sending(signal) {
  let isBusy = false;
  return async (state, send) => {
    if (isBusy || !state.balls.length) return;
    isBusy = true;
    /** @type {Ball[]} */
    let early = [];
    const next = () => balls.all().find((ball) => !early.some((other) => isBehind(ball, other)));
    for (let ball = next(); ball && !signal.aborted; ball = next()) {
      const outcome = await deliver(ball);
      send((now) => outboxChanged(typeof outcome === "object" ? gameArrived(now, outcome) : now));
      if (outcome === "outage") break;
      if (outcome === "early") early.push(ball);
      else early = early.filter((other) => !isSameLine(ball, other));
    }
    if (balls.all().length) await pause(RETRY_MS);
    isBusy = false;
    send(outboxChanged);
  };
}

/**
 * Once a match is down to one lane, the frame that an early ball waits for joins its own line, and must pass it.
 * @param {Ball} ball @param {Ball} early
 */
function isBehind(ball, early) {
  return isSameLine(ball, early) && ball.turn.frame >= early.turn.frame;
}

/** @param {Ball} ball @returns {Try} */
async function deliver(ball) {
  const { turn } = ball;
  if (ball.isUnsent) balls.put({ ...ball, isUnsent: false });
  /** @type {Answer<Game>} */
  const answer = await call("POST", `${gamePath(ball.game)}/rolls`, {
    body: { roll: ball.roll, player: turn.player, frame: turn.frame, ball: turn.ball },
    secret: ball.token,
    headers: { "Idempotency-Key": ball.key },
    timeoutMs: TIMEOUT_MS,
  });
  // Undo may have been pressed meanwhile.
  const now = balls.all().find(({ key }) => key === ball.key) ?? ball;
  if (!answer.ok) return isOutage(answer.problem) ? "outage" : refused(now, answer.problem);
  if (now.isWithdrawn) return takeBack(now, answer.value);
  balls.remove(ball);
  return answer.value;
}

/**
 * A request that seemed lost may still arrive. So the only sure way to withdraw a ball is to see it
 * saved, and then to undo it.
 * @param {Ball} ball @param {Game} saved the answer to it
 * @returns {Try}
 */
async function takeBack(ball, saved) {
  const answer = await callIfStill(
    (game) => game.id === saved.id && game.undo?.version === saved.version,
    saved,
    { method: "POST", id: ball.link, route: "undo", token: ball.token, key: `${ball.key}-undo` },
  );
  if (!answer.ok && isOutage(answer.problem)) return "outage";
  if (!answer.ok) return setAside(ball, "could not be taken back. Tap its frame to correct it.");
  balls.remove(ball);
  return answer.value;
}

/** @param {Ball} ball @param {Problem} problem @returns {Try} */
async function refused(ball, problem) {
  const { turn } = ball;
  const { status, code, frame } = problem;
  // The game's rules are checked after repeats, so their refusal proves that no earlier try was saved.
  const isByRules = [409, 422].includes(status) && !leavesDoubt(problem, true);
  if (isByRules && ball.isWithdrawn) return balls.remove(ball);
  // The frame before was bowled on the other lane, whose console may have yet to send it.
  if (code === "wrong_ball" && ball.isOnPair && frame === turn.frame - 1) return "early";

  // Anyone can still read the game, even once its party has left the lane.
  /** @type {Answer<Game>} */
  const game = await call("GET", gamePath(ball.game), { timeoutMs: TIMEOUT_MS });
  if (isByRules && !game.ok && isOutage(game.problem)) return "outage";
  const rolls = game.ok ? playerOf(game.value, turn.player)?.sheet.frames[turn.frame - 1]?.rolls : [];
  const { mark, pins } = rolls?.[turn.ball - 1] ?? {};
  // Somebody else has entered the same ball.
  if (pins === pinsOf(turn, ball.roll) && !ball.isWithdrawn) return balls.remove(ball);
  if (isByRules) return setAside(ball, `was not entered. ${reasonFor(problem)}`, code !== "wrong_ball");

  const reason = (game.ok && code === "unauthorized" && moveFrom(ball, game.value)) || reasonFor(problem);
  const found = mark ? `may have been saved: the sheet has ${mark} for that ball.` : "was not entered.";
  setAside(ball, `${game.ok ? found : "may not have been saved."} ${reason}`, isUnanswered(problem));
}
