// What the console says of balls and refusals, in a bowler's words.

import { playerOf } from "../shared/board/state.js";
import { lanesOf } from "../shared/board/words.js";
import { isUnanswered } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { keyOf } from "../shared/keypad.js";
import { noteOn } from "../shared/sheet.js";

/** @import { Game, RollEntry } from "api-types" */
/** @import { Problem } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Step } from "./outbox.js" */

/** The API's own words serve for the rest. @type {Partial<Record<Problem["code"], string>>} */
const REASONS = {
  unauthorized: "This link no longer keeps score for that game. Ask at the desk.",
  no_such_game: "The game is no longer there.",
  no_such_player: "That player has been removed.",
  party_closed: "The desk has closed this party.",
  game_finished: "The game was already over.",
  game_unfinished: "The game is not over yet.",
  player_paused: "That player is paused.",
  no_ball_left: "That player had no ball left.",
  wrong_ball: "Their sheet was changed somewhere else first.",
  too_many_pins: "That is more pins than were standing.",
  invalid_roll: "It does not fit the pins that were standing.",
  invalid_mark: "It does not fit the pins that were standing.",
  game_over: "That is more balls than the frame has.",
  player_has_bowled: "That player has begun this game, so they keep their place, team and no-tap in it.",
  next_game_exists: "Somebody else has started the next game. Check who is in it.",
  series_full: "That was the party's last game. Ask at the desk for more.",
  stale_version: "The game has just changed, so nothing was done. Check the sheet first.",
  idempotency_key_reused: "Another tab sent it too.",
  unreadable_game: "The scoring system cannot read one of this party's games. Ask at the desk.",
  internal_error: "The scoring system had a fault.",
};

/** @param {Problem} problem */
export function reasonFor(problem) {
  if (isUnanswered(problem)) return "The network blocked it. Tell the desk if this goes on.";
  return REASONS[problem.code] ?? problem.detail;
}

/**
 * Where the party has gone, if it has left the lane on which this ball was entered. Only its latest
 * game can say.
 * @param {Step} ball @param {Game} game
 */
export function moveFrom(ball, game) {
  const { lane, pair } = game;
  const isStillHere = ball.lane === lane || (pair && ball.lane === Number(lane) + 1);
  if (!ball.lane || !lane || game.next_game || isStillHere) return "";
  return `The party has moved to ${lanesOf(game).toLowerCase()}, so carry on there.`;
}

/** What a list of players says after a name. @param {Parameters<typeof noteOn>[0]} player */
export function remarkOn(player) {
  return noteOn(player) && ` (${noteOn(player)})`;
}

/** Only the game on the screen has names. @param {Game | null} game @param {Pick<Step, "game" | "turn">} ball */
export function bowlerOf(game, ball) {
  const player = game?.id === ball.game ? playerOf(game, ball.turn.player) : null;
  return name(player?.name ?? `Player ${ball.turn.player}`);
}

/** @param {Game | null} game @param {{ player: number } | null} turn */
export function whoseTurn(game, turn) {
  return name((game && playerOf(game, turn?.player)?.name) ?? "nobody");
}

/** @param {string | undefined} text */
export function name(text) {
  return h("bdi", {}, text);
}

/** @param {RollEntry} roll */
export function markOf(roll) {
  if (typeof roll !== "object") return keyOf(roll);
  const pins = roll.standing ?? [];
  return pins.length ? `${pins.length === 1 ? "pin " : ""}${pins.join("-")} left` : "all down";
}

/**
 * @param {Game | null} game @param {Pick<Step, "game" | "turn" | "roll">} ball
 * @returns {Child[]}
 */
export function describeBall(game, ball) {
  return [bowlerOf(game, ball), `'s ${markOf(ball.roll)} in frame ${ball.turn.frame}`];
}
