// The console's state, and its simplest events. Steps and notices belong to the outbox, which
// other tabs change too, so the state holds what was last read from it.

import { initialBoard } from "../shared/board/state.js";
import { ifAllowed } from "../shared/util.js";
import { changes, expire, notices, steps } from "./outbox.js";

/** @import { Game, Sheet } from "api-types" */
/** @import { Board } from "../shared/board/state.js" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Change, Pending } from "./changes.js" */
/** @import { Correction } from "./correction.js" */
/** @import { NextGame } from "./ending.js" */
/** @import { Notice, Step } from "./outbox.js" */
/** @import { Orders } from "./turns.js" */
/** @import { ArrivalForm, PlayerForm } from "./players.js" */

/** @typedef {Correction | ArrivalForm | PlayerForm | NextGame | { kind: "players" | "finish" | "bowler" } | { kind: "remove" | "reopen", player: number }} Dialog */

/**
 * @typedef {object} Controls
 * @property {string} token
 * @property {string} home the id of the lane or game that this console left to show an earlier game
 * @property {{ game?: string, party?: string }} seen the ids of the last that were on the screen
 * @property {Orders} orders
 * @property {Step[]} steps
 * @property {Notice[]} notices
 * @property {boolean} isOutboxSafe
 * @property {boolean} isLinkDead
 * @property {0 | 1} side which lane of a pair a party's own console enters balls for
 * @property {{ lane: number | null, player: number, frame: number }[]} chosen who was given the keys, and for which frame
 * @property {{ taps: string[], reason: string } | null} refusal taps that were not taken, until somebody has seen that
 * @property {number[]} leave the pins chosen on the deck
 * @property {boolean} isDeckShown
 * @property {Dialog | null} dialog
 * @property {string} dialogGame the id of the game that the dialog is about
 * @property {Pending | null} pending
 * @property {Change[]} inTurn those that wait for it
 * @property {boolean} isLate the latest change was not answered at first
 * @property {string} error
 * @property {{ json: string, answer: Answer<Sheet> } | null} scored what a correction would make, and its question
 * @property {Problem | null} outage
 */
/** @typedef {Board & Controls} State */
/** @typedef {import("../shared/view.js").Send<State>} Send */

const KEYS = "alley/console-keys";

/** What the console showed when it left for an earlier game, so that it can come back with no network. @type {Map<string, Game | null>} */
export const leftBehind = new Map();

/**
 * @param {string} id @param {string} token @param {string} home
 * @returns {State}
 */
export function initial(id, token, home) {
  const outbox = readOutbox();
  const pending = changes.all().find((change) => change.token === token) ?? null;
  const game = leftBehind.get(id) ?? null;
  leftBehind.delete(id);
  return {
    ...initialBoard(id),
    game,
    ...outbox,
    ...(home && { wayBack: `#/game/${home}/${token}` }),
    token,
    home,
    orders: {},
    isLinkDead: false,
    chosen: [],
    leave: [],
    ...keysAsLeft(token),
    dialog: null,
    dialogGame: "",
    pending,
    inTurn: [],
    isLate: pending !== null,
    error: "",
    scored: null,
    outage: null,
  };
}

/** The view starts again with each game, and at a reload. @param {string} token @returns {Pick<State, "seen" | "side" | "refusal" | "isDeckShown">} */
function keysAsLeft(token) {
  const left = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEYS) ?? "null"));
  return left?.token === token ? left : { seen: {}, side: 0, refusal: null, isDeckShown: false };
}

/** An effect. @param {State} state */
export function rememberKeys({ token, seen: { party }, side, refusal, isDeckShown }) {
  ifAllowed(() =>
    sessionStorage.setItem(KEYS, JSON.stringify({ token, seen: { party }, side, refusal, isDeckShown })),
  );
}

function readOutbox() {
  expire();
  return { steps: steps.all(), notices: notices.all(), isOutboxSafe: steps.isSafe() };
}

/** @param {State} state @returns {State} */
export function outboxChanged(state) {
  return { ...state, ...readOutbox() };
}

/** @param {State} state */
export function canChange({ game, isLinkDead }) {
  return game !== null && !game.closed && !isLinkDead;
}

/** Whether the party's next game can begin. @param {State} state */
export function canGoOn(state) {
  return (
    canChange(state) && state.game?.status === "finished" && !state.game.next_game && !state.series?.complete
  );
}

/** The lane that this console's balls are bowled on. @param {State} state */
export function laneOf({ game, side }) {
  return game?.via_lane ?? (game?.pair && game.lane ? game.lane + side : null);
}

/** @param {State} state @param {Dialog | null} dialog @returns {State} */
export function show(state, dialog) {
  return {
    ...state,
    dialog,
    dialogGame: state.game?.id ?? "",
    error: "",
    isLate: state.isLate && state.pending !== null,
  };
}

/** The open dialog. It goes when the screen moves on to another game. @param {State} state */
export function dialogOf({ dialog, dialogGame, game }) {
  return game?.id === dialogGame ? dialog : null;
}
