// Sends the outbox's balls, in order and once each.
//
// Only the first ball in a line knows whose it is. The next learns that from the first one's answer,
// which is the same however often and from whichever tab it is asked for. If anything else has
// changed who is up in the meantime, the rest are set aside rather than given to the wrong player.

import { gameArrived, gamePath, playerOf } from "../scoreboard/state.js";
import { placeOf } from "../scoreboard/words.js";
import { RETRY_MS, call, isOutage, isUnanswered } from "../shared/api.js";
import { pause } from "../shared/util.js";
import { callIfStill } from "./changes.js";
import { balls, inLine, notices } from "./outbox.js";
import { outboxChanged } from "./state.js";
import { placesIn, turnOn, whoMoved } from "./turns.js";
import { reasonFor } from "./words.js";

/** @import { Game, History } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Ball } from "./outbox.js" */
/** @import { State } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/**
 * How one try went: `"wait"` if it is to be repeated, or else any game that it was answered with.
 * @typedef {Promise<Game | "wait" | void>} Try
 */

/** A repeat is harmless, so a ball does not wait long for an answer. */
const TIMEOUT_MS = 6000;
const OVERTAKEN = "was not entered. Something else changed whose turn it was.";

/**
 * The effect that sends every ball on the device, whichever console it was entered on.
 * @param {AbortSignal} signal
 * @returns {Effect<State>}
 */
export function sending(signal) {
  /** The lines that are being sent. @type {Set<string>} */
  const busy = new Set();
  return (state, send) =>
    state.balls.forEach(async (line) => {
      const name = `${line.game} ${line.token}`;
      const first = () => inLine(balls.all(), line)[0];
      if (busy.has(name)) return;
      busy.add(name);
      for (let ball = first(); ball && !signal.aborted; ball = first()) {
        const outcome = await (ball.turn ? deliver(ball, ball.turn) : awaitTurn(ball));
        if (outcome === "wait") await pause(RETRY_MS);
        send((now) => outboxChanged(typeof outcome === "object" ? gameArrived(now, outcome) : now));
      }
      busy.delete(name);
      send(outboxChanged);
    });
}

/**
 * @param {Ball} ball @param {Turn} turn
 * @returns {Try}
 */
async function deliver(ball, turn) {
  /** @type {Answer<Game>} */
  const answer = await call("POST", `${gamePath(ball.game)}/rolls`, {
    body: { roll: ball.roll, player: turn.player, frame: turn.frame, ball: turn.ball },
    secret: ball.token,
    headers: { "Idempotency-Key": ball.key },
    timeoutMs: TIMEOUT_MS,
  });
  if (!answer.ok) return isOutage(answer.problem) ? "wait" : refused(ball, turn, answer.problem);
  const isOvertaken = await wasOvertaken(ball, answer.value, turn.player);
  if (isOvertaken === "wait") return "wait";
  const [first] = inLine(balls.all(), ball);
  if (first?.key === ball.key && first.isWithdrawn) return takeBack(first, answer.value);
  return passOn(ball, answer.value, isOvertaken);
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
    {
      method: "POST",
      id: ball.link,
      route: "undo",
      token: ball.token,
      key: `${ball.key}-undo`,
    },
  );
  if (!answer.ok && isOutage(answer.problem)) return "wait";
  if (!answer.ok)
    return setAside(ball, "was saved, and could not be taken back. Tap its frame to correct it.");
  const isOvertaken = await wasOvertaken(ball, answer.value);
  return isOvertaken === "wait" ? "wait" : passOn(ball, answer.value, isOvertaken);
}

/**
 * Tells the next ball whose it is, and only then forgets this one, so a reload can come at any point.
 * @param {Ball} ball @param {Game} game the answer to it @param {boolean} isOvertaken
 */
function passOn(ball, game, isOvertaken) {
  const [first, next] = inLine(balls.all(), ball);
  // Another tab may have done this already.
  if (first?.key === ball.key && next && !next.turn) {
    const placed = { ...next, after: { turn: ball.turn, roll: ball.roll } };
    if (isOvertaken) setAside(placed, OVERTAKEN);
    else aim(placed, game);
  }
  balls.remove(ball);
  return game;
}

/** @param {Ball} ball @param {Game} game as it stood just before the ball */
function aim(ball, game) {
  const turn = turnOn(game, ball.lane);
  const isOver = game.status === "finished";
  // On a lane of a pair, the next bowler's last frame may still be waiting on the other lane's console.
  const isDueLater = game.pair && ball.link !== ball.game && !isOver;
  if (turn || isDueLater) balls.put({ ...ball, turn, places: placesIn(game) });
  else setAside(ball, `was not entered. ${isOver ? "The game was already over." : "Nobody was up."}`);
}

/**
 * @param {Ball} ball the first in its line, with nobody yet to bowl it
 * @returns {Try}
 */
async function awaitTurn(ball) {
  const answer = await read(ball);
  if (!answer.ok) {
    return isOutage(answer.problem)
      ? "wait"
      : setAside(ball, `was not entered. ${reasonFor(answer.problem)}`);
  }
  const isOvertaken = await wasOvertaken(ball, answer.value);
  const [first] = inLine(balls.all(), ball);
  if (isOvertaken === "wait" || first?.key !== ball.key || first.turn) return "wait";
  if (isOvertaken) return setAside(ball, OVERTAKEN);
  aim(first, answer.value);
  if (!turnOn(answer.value, ball.lane)) return "wait";
}

/**
 * Whether anything but this ball has changed the order of play. On a pair, a lane that has no ball
 * waiting here goes on by itself.
 * @param {Ball} ball @param {Game} game @param {number} [bowler] who bowled it, if `game` has it
 * @returns {Promise<boolean | "wait">}
 */
async function wasOvertaken(ball, game, bowler) {
  const { places, token } = ball;
  const now = placesIn(game);
  if (now.lineUp !== places.lineUp) return true;
  const moved = whoMoved(places, now).filter((player) => player !== bowler);
  if (!game.pair || !moved.length) return moved.length > 0;

  /** @type {Answer<History>} */
  const answer = await call("GET", `${gamePath(game.id)}/history`, { secret: token, timeoutMs: TIMEOUT_MS });
  if (!answer.ok) return isOutage(answer.problem) ? "wait" : true;
  const between = answer.value.changes.filter(
    ({ version }) => version > places.version && version <= now.version,
  );
  const ours = inLine(balls.all(), ball).map(({ lane }) => lane);
  return moved.some((player) => {
    const lanes = between.flatMap((change) => (change.player === player && change.lane ? [change.lane] : []));
    return !lanes.length || lanes.some((lane) => ours.includes(lane));
  });
}

/**
 * @param {Ball} ball @param {Turn} turn @param {Problem} problem
 * @returns {Try}
 */
async function refused(ball, turn, problem) {
  const reason = reasonFor(problem);
  // The game's rules are checked after repeats, so their refusal proves that no earlier try was saved.
  if (
    [409, 422].includes(problem.status) &&
    !["idempotency_key_reused", "unreadable_game"].includes(problem.code) &&
    !isUnanswered(problem)
  ) {
    const [first] = inLine(balls.all(), ball);
    // A ball that was taken back is not missed, and the one behind it is checked like any other.
    if (first?.key === ball.key && first.isWithdrawn) return balls.remove(ball);
    return setAside(ball, `was not entered. ${reason}`);
  }
  // Anyone can still read the game, even once its party has left the lane.
  const answer = await read(ball);
  const rolls = answer.ok ? playerOf(answer.value, turn.player)?.sheet.frames[turn.frame - 1]?.rolls : [];
  const mark = rolls?.[turn.ball - 1]?.mark;
  const found = mark ? `may have been saved: the sheet has ${mark} for that ball.` : "was not entered.";
  const move = answer.ok && problem.code === "unauthorized" && moveFrom(ball, answer.value);
  setAside(
    ball,
    `${answer.ok ? found : "may not have been saved."} ${move || reason}`,
    isUnanswered(problem),
  );
}

/**
 * Where the party has gone, if it has left the lane whose own console took this ball. Only its latest
 * game can say.
 * @param {Ball} ball @param {Game} game
 */
function moveFrom(ball, game) {
  const { lane, pair } = game;
  const isStillHere = ball.lane === lane || (pair && ball.lane === Number(lane) + 1);
  if (ball.link === ball.game || !lane || game.next_game || isStillHere) return "";
  return `The party has moved to ${placeOf(game).toLowerCase()}, so carry on there.`;
}

/**
 * Turns a ball and all those behind it into a notice, unless another tab has dealt with it.
 * @param {Ball} ball @param {string} outcome
 */
function setAside(ball, outcome, canRetry = false) {
  const line = inLine(balls.all(), ball);
  const index = line.findIndex(({ key }) => key === ball.key);
  if (index < 0) return;
  const rest = [ball, ...line.slice(index + 1)];
  notices.put({ key: ball.key, order: ball.order, balls: rest, outcome, canRetry });
  // From the back, so that none of them is ever first in line.
  rest.reverse().forEach(balls.remove);
}

/**
 * @param {Ball} ball
 * @returns {Promise<Answer<Game>>}
 */
function read(ball) {
  return call("GET", gamePath(ball.game), { timeoutMs: TIMEOUT_MS });
}
