// Whose ball is whose. The API decides, and this only reads and compares what it said.

import { playerOf } from "../scoreboard/state.js";

/** @import { Game } from "api-types" */

/** @typedef {{ player: number, name: string, frame: number, ball: number }} Turn */

/**
 * All that decides who is up: the players in order, and the ball that each has next.
 * @typedef {{ version: number, lineUp: string, due: Record<number, string> }} Places
 */

/** @param {Game} game @param {number | null} lane */
export function upOn(game, lane) {
  return game.pair ? (game.up_by_lane?.find((up) => up.lane === lane) ?? null) : game.up;
}

/**
 * @param {Game} game @param {number | null} lane
 * @returns {Turn | null}
 */
export function turnOn(game, lane) {
  const up = upOn(game, lane);
  return (
    up && { player: up.player, name: playerOf(game, up.player)?.name ?? "", frame: up.frame, ball: up.ball }
  );
}

/**
 * @param {Game} game
 * @returns {Places}
 */
export function placesIn({ version, pair, lane, players }) {
  const bowlers = players.filter(({ paused, blind }) => !paused && blind === undefined);
  return {
    version,
    lineUp: JSON.stringify([pair && lane, bowlers.map(({ player, team }) => [player, pair && team])]),
    due: Object.fromEntries(
      bowlers.map(({ player, sheet: { next } }) => [player, `${next?.frame}.${next?.ball}`]),
    ),
  };
}

/**
 * The numbers of the players whose next ball is no longer the same.
 * @param {Places} before @param {Places} now
 */
export function whoMoved(before, now) {
  return Object.keys(before.due)
    .map(Number)
    .filter((player) => before.due[player] !== now.due[player]);
}
