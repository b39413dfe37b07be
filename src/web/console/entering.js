// Who the keys belong to, and the events that enter a ball, take one back, or settle a refused one.

import { newKey } from "../shared/api.js";
import { fits } from "../shared/keypad.js";
import { counted, last, memoize } from "../shared/util.js";
import { notices, steps } from "./outbox.js";
import { canChange, laneOf, outboxChanged, show } from "./state.js";
import {
  foresee,
  hasEndedEarly,
  laneAt,
  lastOfEach,
  latestOf,
  placeOf,
  savedBalls,
  turnsOn,
} from "./turns.js";
import { markOf } from "./words.js";

/** @import { Change, Game, RollEntry } from "api-types" */
/** @import { Notice, Step } from "./outbox.js" */
/** @import { State } from "./state.js" */
/** @import { Orders, Turn } from "./turns.js" */

/**
 * Notes the order in which balls appear on the sheets, and starts afresh with each game.
 * @param {State} before @returns {State}
 */
export function gameChanged(before) {
  const { game, seen } = before;
  const isSameGame = seen.game === game?.id;
  const known = isSameGame ? before.orders : {};
  let latest = Math.max(0, ...Object.values(known));
  const balls = game ? savedBalls(game, known) : [];
  /** @type {Orders} */
  const orders = {};
  // A ball that a correction adds was bowled along with the frame that it is in.
  const isCorrected = isSameGame && game?.last_change.kind === "correction";
  for (const { turn, order } of balls)
    orders[placeOf(turn)] = order ?? ((isCorrected && orders[placeOf({ ...turn, ball: 1 })]) || ++latest);
  if (isSameGame) return { ...before, orders };

  const state = {
    ...before,
    ...(seen.party && seen.party !== game?.party && { error: "", isLate: false, refusal: null }),
    seen: { game: game?.id, party: game?.party },
    orders,
    chosen: [],
    leave: [],
  };
  // After this only a tap changes lanes, so that a ball never lands on a lane that nobody saw.
  const lane = last(waiting(state))?.lane ?? (upOn(state, laneOf(state)) ? null : game?.up?.lane);
  return lane ? onLane(state, lane) : state;
}

/** Balls that appeared together may have been bowled in any order. @param {State} state @param {Change[]} history @returns {State} */
export function historyRead(state, history) {
  const rolls = history.filter(({ kind }) => kind === "roll");
  const places = rolls.map(({ player = 0, frame = 0, ball = 0 }) => placeOf({ player, frame, ball }));
  const known = places.flatMap((place, at) => (place in state.orders ? [[place, at - places.length]] : []));
  const orders = { ...state.orders, ...Object.fromEntries(known) };
  for (const { player = 0, frame = 0 } of history.filter(({ kind }) => kind === "correction")) {
    const [first, second] = [1, 2].map((ball) => placeOf({ player, frame, ball }));
    if (second in orders && !places.includes(second)) orders[second] = orders[first];
  }
  return { ...state, orders };
}

/** @param {State} state @param {number | null} lane @returns {State} */
function onLane(state, lane) {
  return { ...state, side: state.game?.pair && lane !== state.game.lane ? 1 : 0 };
}

/** This console's unsaved steps. Until it has seen a game, all that have its token. @param {State} state */
export function waiting({ steps, game, token }) {
  return steps.filter((step) => step.token === token && (!game || step.game === game.id));
}

const foreseen = memoize(
  /** @param {Game} game @param {Orders} orders @param {Step[]} steps @param {string} token */
  (game, orders, steps, token) => {
    const own = steps.filter((step) => step.token === token && step.game === game.id);
    return foresee(game, orders, own, lanesOf(game));
  },
);

/** @param {State} state */
function outlook({ game, orders, steps, token }) {
  return game ? foreseen(game, orders, steps, token) : { balls: [], ups: [] };
}

/** @param {Game} game */
function lanesOf({ pair, lane, via_lane }) {
  return pair && lane ? [lane, lane + 1] : [via_lane ?? null];
}

/** The notices of the party on the screen, or this link's while there is none. @param {State} state */
export function noticesHere({ notices, game, token }) {
  return notices.filter(({ balls: [ball] }) => (game ? ball.party === game.party : ball.token === token));
}

/** Who can be given the keys. Offline, a paused bowler may have been resumed unseen. @param {State} state */
export function choices(state) {
  const { game, isOffline } = state;
  return game && canChange(state) ? turnsOn(game, outlook(state).balls, laneOf(state), isOffline) : [];
}

/** They keep the keys on this lane until that frame is over. @param {State} state @param {Turn} turn @returns {State} */
export function chooseBowler(state, { player, frame }) {
  const lane = laneOf(state);
  return {
    ...show(state, null),
    chosen: [
      ...state.chosen.filter((it) => it.lane !== lane && it.player !== player),
      { lane, player, frame },
    ],
  };
}

/**
 * Who the screen says is up on a lane.
 * @param {State} state @param {number | null} lane
 * @returns {Turn | null}
 */
export function upOn(state, lane) {
  const { game, isOffline } = state;
  if (!game) return null;
  const { balls, ups } = outlook(state);
  const chosen = state.chosen.find((it) => it.lane === lane);
  const isChosen = (/** @type {Turn} */ turn) =>
    turn.player === chosen?.player && turn.frame === chosen.frame;
  const picked = chosen && turnsOn(game, balls, lane, isOffline).find(isChosen);
  const turn = ups[lanesOf(game).indexOf(lane)] ?? null;
  // While both lanes are heard from, a bowler is not up until they have finished on the other.
  const isOtherLaneUnknown = isOffline || waiting(state).some((step) => step.turn.isEarly);
  return picked || (turn?.isEarly && !isOtherLaneUnknown ? null : turn);
}

/** The ball that the keys enter. @param {State} state */
export function offer(state) {
  return canChange(state) && !state.pending ? upOn(state, laneOf(state)) : null;
}

/** The ball that Undo takes back: the latest, and on a lane's own console the latest on that lane. @param {State} state */
export function latestBall(state) {
  const { game } = state;
  if (!game || !canChange(state) || game.next_game || hasEndedEarly(game) || state.pending) return null;
  const { balls } = outlook(state);
  const here = balls.filter(
    ({ turn }) => !game.via_lane || (laneAt(game, turn) ?? game.via_lane) === game.via_lane,
  );
  const ball = latestOf(here);
  return ball && lastOfEach(balls).includes(ball) ? ball : null;
}

/** The game for the scoreboard to draw, with the turns that the keys go by. @param {State} state @returns {Game | null} */
export function shownGame(state) {
  const { game } = state;
  if (!game) return null;
  const ups = lanesOf(game).flatMap((lane) => {
    const isOtherTablets = game.via_lane && lane !== game.via_lane;
    const turn = isOtherTablets ? game.up_by_lane?.find((up) => up.lane === lane) : upOn(state, lane);
    return turn ? { ...turn, lane: game.pair ? Number(lane) : undefined } : [];
  });
  const players = game.players.map((player) => {
    const own = ups.filter((up) => up.player === player.player);
    const next = own.find((up) => up.lane === laneOf(state)) ?? own[0];
    return next ? { ...player, sheet: { ...player.sheet, next } } : player;
  });
  const status = ups.length ? "in_progress" : game.status;
  return { ...game, status, players, up: ups[0] ?? null, up_by_lane: game.pair ? ups : undefined };
}

/** Why no tap can be taken now, or "". After a tap that was lost, the rest would go to the wrong places. @param {State} state */
export function obstacle(state) {
  if (state.refusal) return state.refusal.reason;
  const hasNotice = state.notices.some(({ balls: [ball] }) => ball.game === state.game?.id);
  return hasNotice ? "An earlier ball needs your attention. See below." : "";
}

/** @param {State} state @param {string} tap @param {string} reason @returns {State} */
export function refuse(state, tap, reason) {
  const first = obstacle(state) || (state.pending ? "A change was being saved." : reason);
  return { ...state, refusal: { taps: [...(state.refusal?.taps ?? []), tap], reason: first } };
}

/** Addresses a ball to the turn on the screen. @param {State} state @param {RollEntry} roll @returns {State} */
export function enterBall(state, roll) {
  const turn = offer(state);
  if (!turn || obstacle(state)) return refuse(state, markOf(roll), "No ball was due here.");
  const rack = turn.new_rack
    ? "It was a first ball."
    : `The ball before left ${counted(turn.pins_standing, "pin")}.`;
  if (!fits(turn, roll)) return refuse(state, markOf(roll), rack);
  return queue(state, { turn, roll: roll === turn.pins_standing ? "/" : roll });
}

/** The keys go back to that ball. @param {State} state @returns {State} */
export function undo(state) {
  const { game } = state;
  const ball = latestBall(state);
  if (!game || !ball || obstacle(state)) return refuse(state, "Undo", "There was no ball to take back here.");
  const there = onLane(state, laneAt(game, ball.turn) ?? laneOf(state));
  return chooseBowler(queue(there, { turn: ball.turn, roll: ball.roll, isUndo: true }), ball.turn);
}

/** @param {State} state @param {Pick<Step, "turn" | "roll" | "isUndo">} step @returns {State} */
function queue(state, step) {
  const { game, token } = state;
  if (!game) return state;
  // A clock can be put back.
  const order = Math.max(Date.now(), (last(steps.all())?.order ?? 0) + 1);
  const lane = laneOf(state);
  steps.put({
    ...step,
    key: newKey(),
    order,
    game: game.id,
    party: game.party,
    token,
    lane,
    isOnPair: game.pair,
  });
  return outboxChanged({ ...state, error: "", isLate: false, leave: [] });
}

/** A spare is always kept as `/`, so a count that would clear this rack was bowled at another. @param {Turn} turn @param {Step} step */
export function canGoTo(turn, { roll, isUndo }) {
  return !isUndo && fits(turn, roll) && roll !== turn.pins_standing;
}

/** Enters a notice's first ball at the turn on the screen. @param {State} state @param {Notice} notice @returns {State} */
export function enterHeld(state, notice) {
  const [first, ...behind] = notice.balls;
  const turn = offer(state);
  if (!turn || !canGoTo(turn, first)) return state;
  return hold(queue(state, { turn, roll: first.roll }), notice, behind, "has yet to be entered.");
}

/** Drops a notice's first ball, and sends the rest if the next still means what it did. @param {State} state @param {Notice} notice */
export function discard(state, notice) {
  const [, ...behind] = notice.balls;
  const turns = state.game && behind.length ? turnsOn(state.game, outlook(state).balls, behind[0].lane) : [];
  const turn = turns.find((it) => placeOf(it) === placeOf(behind[0].turn));
  if (!turn || canGoTo(turn, behind[0])) return sendAgain(state, notice, behind);
  return hold(state, notice, behind, "does not fit the pins that the sheet now has standing.");
}

/** @param {State} state @param {Notice} notice @param {Step[]} balls @param {string} outcome @returns {State} */
function hold(state, notice, balls, outcome) {
  if (balls.length) notices.put({ ...notice, balls, outcome, canRetry: false });
  else notices.remove(notice);
  return outboxChanged(state);
}

/**
 * Ends a notice, and sends some of its steps to the places that they were entered for.
 * @param {State} state @param {Notice} notice @param {Step[]} kept @returns {State}
 */
export function sendAgain(state, notice, kept) {
  kept.forEach((step, index) => steps.put({ ...step, order: Date.now() - kept.length + index }));
  notices.remove(notice);
  return outboxChanged(state);
}
