// The console's state, and the events that change it. Balls and notices belong to the outbox, which
// other tabs change too, so the state holds what was last read from it.

import { initialBoard } from "../scoreboard/state.js";
import { newKey } from "../shared/api.js";
import { last } from "../shared/util.js";
import { balls, inLine, notices } from "./outbox.js";
import { placesIn, turnOn, upOn } from "./turns.js";

/** @import { RollEntry, Sheet } from "api-types" */
/** @import { Board } from "../scoreboard/state.js" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Offer } from "../shared/keypad.js" */
/** @import { Correction } from "./correction.js" */
/** @import { NextGame } from "./ending.js" */
/** @import { Ball, Notice } from "./outbox.js" */
/** @import { PlayerForm } from "./players.js" */

/** @typedef {Correction | PlayerForm | NextGame | { kind: "players" | "finish" } | { kind: "remove", player: number }} Dialog */

/**
 * @typedef {object} Controls
 * @property {string} token
 * @property {string} home the id of the lane that this console left to show an earlier game
 * @property {Ball[]} balls
 * @property {Notice[]} notices
 * @property {boolean} isOutboxSafe
 * @property {boolean} isLinkDead
 * @property {0 | 1} side which lane of a pair a party's own console enters balls for
 * @property {{ pins: number[], on: string }} leave the pins chosen on the deck, and the ball that they are for
 * @property {boolean} isDeckShown
 * @property {Dialog | null} dialog
 * @property {string} dialogGame the id of the game that the dialog is about
 * @property {boolean} isSaving
 * @property {string} error
 * @property {{ what: string, key: string } | null} doubt a change that may or may not have been saved
 * @property {{ json: string, answer: Answer<Sheet> } | null} scored what a correction would make, and its question
 * @property {Problem | null} outage
 */
/** @typedef {Board & Controls} State */
/** @typedef {import("../shared/view.js").Send<State>} Send */

/**
 * @param {string} id @param {string} token @param {string} home
 * @returns {State}
 */
export function initial(id, token, home) {
  return {
    ...initialBoard(id),
    ...readOutbox(),
    ...(home && { wayBack: `#/game/${home}/${token}` }),
    token,
    home,
    isLinkDead: false,
    side: 0,
    leave: { pins: [], on: "" },
    isDeckShown: false,
    dialog: null,
    dialogGame: "",
    isSaving: false,
    error: "",
    doubt: null,
    scored: null,
    outage: null,
  };
}

function readOutbox() {
  return { balls: balls.all(), notices: notices.all(), isOutboxSafe: balls.isSafe() };
}

/** @param {State} state @returns {State} */
export function outboxChanged(state) {
  return { ...state, ...readOutbox() };
}

/** @param {State} state */
export function canChange({ game, isLinkDead }) {
  return game !== null && !game.closed && !isLinkDead;
}

/** The lane that this console's balls are bowled on. @param {State} state */
export function laneOf({ game, side }) {
  return game?.via_lane ?? (game?.pair && game.lane ? game.lane + side : null);
}

/**
 * Starts a party's console on the lane that its waiting balls are for, or else on one where somebody is up.
 * After that only a bowler changes lanes, so that a tap never lands on a lane that they did not see.
 * @param {State} state @returns {State}
 */
export function startOnLane(state) {
  const { game } = state;
  if (!game?.pair || game.via_lane) return state;
  const lane = last(waiting(state))?.lane ?? (upOn(game, laneOf(state)) ?? game.up)?.lane;
  return lane ? { ...state, side: lane === game.lane ? 0 : 1 } : state;
}

/** This console's unsent balls. Until it has seen a game, all that have its token. @param {State} state */
export function waiting({ balls, game, token }) {
  return game ? inLine(balls, { game: game.id, token }) : balls.filter((ball) => ball.token === token);
}

/**
 * The ball to enter. Behind one that is waiting, only the API can say what that is.
 * @param {State} state
 * @returns {Offer}
 */
export function offer(state) {
  if (state.isLinkDead || state.absence || state.game?.closed) return null;
  if (state.isSaving || waiting(state).length) return "unknown";
  return state.game && upOn(state.game, laneOf(state));
}

/** The pins chosen on the deck, which are forgotten if somebody else enters that ball. @param {State} state */
export function standing(state) {
  return [ballOnDeck(state), ""].includes(state.leave.on) ? state.leave.pins : [];
}

/** @param {State} state @param {number[]} pins @returns {State} */
export function chooseLeave(state, pins) {
  return { ...state, leave: { pins, on: ballOnDeck(state) } };
}

/** @param {State} state */
function ballOnDeck(state) {
  return offer(state) === "unknown" ? "" : JSON.stringify([state.game?.id, offer(state)]);
}

/** @param {State} before @param {RollEntry} roll @returns {State} */
export function enterBall(before, roll) {
  const state = outboxChanged(before);
  const { game, token } = state;
  const ahead = last(waiting(state));
  const lane = laneOf(state);
  const place = game
    ? { game: game.id, link: game.via_lane ? state.id : game.id, lane, places: placesIn(game) }
    : ahead && { game: ahead.game, link: ahead.link, lane: ahead.lane, places: ahead.places };
  // An Undo on its way may be about to change whose ball this is.
  if (state.isSaving)
    return { ...state, error: "A change was being saved, so that ball was not entered. Tap it again." };
  if (!place || !offer(state)) return { ...state, error: "No ball is due now, so that one was not entered." };
  // A clock can be put back.
  const order = Math.max(Date.now(), (ahead?.order ?? 0) + 1);
  balls.put({
    ...place,
    key: newKey(),
    order,
    token,
    roll,
    turn: game && !ahead ? turnOn(game, lane) : null,
  });
  return outboxChanged({ ...state, error: "", leave: { pins: [], on: "" } });
}

/** @param {State} state @param {string} key a waiting ball's @returns {State} */
export function withdraw(state, key) {
  const ball = balls.all().find((other) => other.key === key);
  if (ball?.turn) balls.put({ ...ball, isWithdrawn: true });
  else if (ball) balls.remove(ball);
  return outboxChanged({
    ...state,
    error: ball ? "" : "That ball has just been sent. Check the sheet first.",
  });
}

/** @param {State} state @param {Notice} notice @returns {State} */
export function dismiss(state, notice) {
  notices.remove(notice);
  return outboxChanged(state);
}

/** @param {State} state @param {Notice} notice @returns {State} */
export function sendAgain(state, notice) {
  notice.balls.forEach(balls.put);
  return dismiss(state, notice);
}

/** @param {State} state @param {Dialog | null} dialog @returns {State} */
export function show(state, dialog) {
  // That a change may have been saved is still worth knowing once its dialog has gone.
  const error = !dialog && state.doubt ? "That change may or may not have been saved. Check the sheet." : "";
  return { ...state, dialog, dialogGame: state.game?.id ?? "", error, doubt: null };
}

/** The open dialog. It goes when the screen moves on to another game. @param {State} state */
export function dialogOf({ dialog, dialogGame, game }) {
  return game?.id === dialogGame ? dialog : null;
}
