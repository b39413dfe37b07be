// Who the keys belong to, and the events that enter a ball, withdraw it, or enter a refused one elsewhere.

import { newKey } from "../shared/api.js";
import { fits } from "../shared/keypad.js";
import { last } from "../shared/util.js";
import { balls, notices } from "./outbox.js";
import { canChange, laneOf, outboxChanged, show } from "./state.js";
import { firstInLine, turnsOn } from "./turns.js";
import { markOf } from "./words.js";

/** @import { RollEntry } from "api-types" */
/** @import { Ball, Notice } from "./outbox.js" */
/** @import { State } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/**
 * Starts a party's console on the lane that its waiting balls are for, or else on one where somebody is up.
 * After that only a bowler changes lanes, so that a tap never lands on a lane that they did not see.
 * @param {State} before @returns {State}
 */
export function gameChanged(before) {
  const { game } = before;
  const isNewParty = before.party !== "" && before.party !== game?.party;
  const state = {
    ...before,
    ...(isNewParty && { error: "", isLate: false }),
    party: game?.party ?? "",
    chosen: null,
  };
  if (!game?.pair || game.via_lane) return state;
  const lane = last(waiting(state))?.lane ?? (upOn(state, laneOf(state)) ? null : game.up?.lane);
  return lane ? { ...state, side: lane === game.lane ? 0 : 1 } : state;
}

/** This console's unsent balls. Until it has seen a game, all that have its token. @param {State} state */
export function waiting({ balls, game, token }) {
  return balls.filter((ball) => ball.token === token && (!game || ball.game === game.id));
}

/** Those of them that have not been taken back. @param {State} state */
export function counting(state) {
  return waiting(state).filter(({ isWithdrawn }) => !isWithdrawn);
}

/** The notices of the party on the screen, or this link's while there is none. @param {State} state */
export function noticesHere({ notices, game, token }) {
  return notices.filter(({ balls: [ball] }) => (game ? ball.party === game.party : ball.token === token));
}

/** Who can be given the keys. Offline, a paused bowler may have been resumed unseen. @param {State} state */
export function choices(state) {
  const { game, isOffline } = state;
  return game && canChange(state) ? turnsOn(game, waiting(state), laneOf(state), isOffline) : [];
}

/** @param {State} state @param {Turn} turn @returns {State} */
export function chooseBowler(state, { player, frame }) {
  return { ...show(state, null), chosen: { player, frame } };
}

/**
 * Who the screen says is up on a lane.
 * @param {State} state @param {number | null} lane
 * @returns {Turn | null}
 */
export function upOn(state, lane) {
  const { game, chosen } = state;
  if (!game) return null;
  const isChosen = (/** @type {Turn} */ turn) =>
    turn.player === chosen?.player && turn.frame === chosen.frame;
  const picked = lane === laneOf(state) && choices(state).find(isChosen);
  if (picked) return picked;
  const turn = firstInLine(game, waiting(state), lane);
  // While both lanes are heard from, a bowler is not up until they have finished on the other.
  const isOtherLaneUnknown = state.isOffline || waiting(state).some((ball) => ball.turn.isEarly);
  return turn?.isEarly && !isOtherLaneUnknown ? null : turn;
}

/** The ball that the keys enter. @param {State} state */
export function offer(state) {
  return canChange(state) && !state.pending ? upOn(state, laneOf(state)) : null;
}

/** While Undo is being saved, a ball waits to learn whose it is. @param {State} state */
export function isHoldingTaps({ pending, isLate }) {
  return pending?.route === "undo" && !isLate;
}

/**
 * Enters the balls that were tapped during a change. One that does not fit stops the rest, which would go astray.
 * @param {State} state @param {boolean} isSaved @returns {State}
 */
export function releaseTaps(state, isSaved) {
  const [roll, ...heldTaps] = state.heldTaps;
  if (roll === undefined) return state;
  const after = isSaved ? enterBall({ ...state, heldTaps }, roll) : state;
  if (!after.error) return releaseTaps(after, isSaved);
  return {
    ...after,
    heldTaps: [],
    error: `Not entered: ${state.heldTaps.map(markOf).join(", ")}. ${after.error}`,
  };
}

/** The game for the scoreboard to draw, with the turns that the keys go by. @param {State} state */
export function shownGame(state) {
  const { game } = state;
  if (!game) return null;
  const lanes = game.pair && game.lane ? [game.lane, game.lane + 1] : [laneOf(state)];
  const ups = lanes.flatMap((lane) => {
    const isOtherTablets = game.via_lane && lane !== game.via_lane;
    const turn = isOtherTablets ? game.up_by_lane?.find((up) => up.lane === lane) : upOn(state, lane);
    return turn ? { ...turn, lane: game.pair ? Number(lane) : undefined } : [];
  });
  const players = game.players.map((player) => {
    const own = ups.filter((up) => up.player === player.player);
    const next = own.find((up) => up.lane === laneOf(state)) ?? own[0];
    return next ? { ...player, sheet: { ...player.sheet, next } } : player;
  });
  return { ...game, players, up: ups[0] ?? null, up_by_lane: game.pair ? ups : undefined };
}

/** The pins chosen on the deck, which are forgotten if somebody else enters that ball. @param {State} state */
export function standing(state) {
  return state.leave.on === ballOnDeck(state) ? state.leave.pins : [];
}

/** @param {State} state @param {number[]} pins @returns {State} */
export function chooseLeave(state, pins) {
  return { ...state, leave: { pins, on: ballOnDeck(state) } };
}

/** @param {State} state */
function ballOnDeck(state) {
  const turn = offer(state);
  return JSON.stringify([state.game?.id, turn?.player, turn?.frame, turn?.ball]);
}

/** Addresses a ball to the turn on the screen. @param {State} state @param {RollEntry} roll @returns {State} */
export function enterBall(state, roll) {
  const { game, token } = state;
  const turn = offer(state);
  if (isHoldingTaps(state)) return chooseLeave({ ...state, heldTaps: [...state.heldTaps, roll] }, []);
  if (state.pending) return { ...state, error: "A change was being saved, so that ball was not entered." };
  if (!game || !turn) return { ...state, error: "No ball is due now, so that one was not entered." };
  if (!fits(turn, roll)) return { ...state, error: "That ball does not fit the pins that are standing." };
  balls.put({
    key: newKey(),
    // A clock can be put back.
    order: Math.max(Date.now(), (last(balls.all())?.order ?? 0) + 1),
    game: game.id,
    party: game.party,
    link: game.via_lane ? state.id : game.id,
    token,
    lane: laneOf(state),
    isOnPair: game.pair,
    roll,
    turn,
    isUnsent: true,
  });
  return outboxChanged({ ...state, error: "", isLate: false, leave: { pins: [], on: "" } });
}

/** @param {State} state @param {string} key a waiting ball's @returns {State} */
export function withdraw(state, key) {
  const ball = balls.all().find((other) => other.key === key);
  if (!ball)
    return outboxChanged({ ...state, error: "That ball has just been sent. Check the sheet first." });
  if (ball.isUnsent) balls.remove(ball);
  else balls.put({ ...ball, isWithdrawn: true });
  return outboxChanged({ ...state, error: "", chosen: ball.turn });
}

/** Enters a notice's first ball at the turn on the screen. @param {State} state @param {Notice} notice @returns {State} */
export function enterHeld(state, notice) {
  const [first, ...behind] = notice.balls;
  const entered = enterBall(state, first.roll);
  if (entered.error) return entered;
  if (behind.length)
    notices.put({ ...notice, balls: behind, outcome: "has yet to be entered.", canRetry: true });
  else notices.remove(notice);
  return outboxChanged(entered);
}

/**
 * Ends a notice, and sends some of its balls to the places that they were entered for.
 * @param {State} state @param {Notice} notice @param {Ball[]} kept @returns {State}
 */
export function sendAgain(state, notice, kept) {
  kept.forEach(balls.put);
  notices.remove(notice);
  return outboxChanged(state);
}
