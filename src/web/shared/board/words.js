// What a scoreboard says of its game, apart from the scores.

import { RULES } from "../rules.js";

/** @import { Game } from "api-types" */
/** @import { Absence, Board } from "./state.js" */

/** @param {Board} board */
export function boardTitle({ game, absence }) {
  if (game) return `${lanesOf(game)} · ${game.lane ? gameOf(game) : game.players[0].name} · alley`;
  return `${absence ? explainAbsence(absence).heading : "Scoreboard"} · alley`;
}

/** @param {Game} game */
export function lanesOf({ lane, pair, via_lane }) {
  if (!lane) return "Bowling";
  return pair && !via_lane ? `Lanes ${lane} and ${lane + 1}` : `Lane ${via_lane ?? lane}`;
}

/** @param {Game} game */
export function gameOf({ series_game, max_games }) {
  return `Game ${series_game}${max_games ? ` of ${max_games}` : ""}`;
}

/** @param {Game} game */
export function rulesOf({ rules }) {
  return RULES.find(([value]) => value === rules)?.[1];
}

/**
 * What has happened to a game that is still on the screen.
 * @param {Board} board @param {Game} game
 */
export function newsOf({ deleted }, game) {
  if (game.next_game) return "An earlier game";
  if (game.closed) return "Closed by the desk";
  if (deleted && game.status === "finished") return `Game ${deleted} was deleted`;
  const hasMoved = game.last_change.kind === "move" && game.lane && !game.via_lane;
  return hasMoved ? `Moved to ${lanesOf(game).toLowerCase()}` : "";
}

/** @param {Absence} absence */
export function explainAbsence({ reason, lane, movedTo }) {
  const [heading, words] = {
    vacant: ["", "This lane is waiting for a game."],
    moved: ["", `The game has moved to lane ${movedTo}.`],
    closed: ["", "The last game here has been closed. Thanks for bowling!"],
    deleted: ["Game deleted", "The desk has deleted the game that was here."],
    dead_link: ["No game here", "This link no longer works. Ask at the desk for a new one."],
    live_games_off: ["No live games", "Live games are turned off on this server."],
  }[reason];
  return { heading: lane ? `Lane ${lane}` : heading, words };
}
