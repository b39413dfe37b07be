// Whose ball comes next, counting those that the API has yet to see. This is only a guess for the
// screen to show: the API takes a ball at the place that it names, or refuses it.

import { pinsOf } from "../shared/keypad.js";

/** @import { Game, NextBall, Player, RollEntry } from "api-types" */
/** @import { Ball } from "./outbox.js" */

/**
 * A bowler's next ball. An early one follows a frame on the other lane that is not known to be over.
 * @typedef {NextBall & { player: number, isEarly: boolean }} Turn
 */

/** @param {number} frame @returns {NextBall | null} */
function startOf(frame, ball = 1) {
  return frame > 10 ? null : { frame, ball, pins_standing: 10, new_rack: true };
}

/**
 * @param {Game} game @param {Player} player @param {NextBall} next @param {RollEntry} roll
 * @returns {NextBall | null}
 */
function after(game, player, next, roll) {
  const { frame, ball, pins_standing, new_rack } = next;
  const pins = pinsOf(next, roll);
  const isCleared = pins >= (new_rack ? (player.sheet.no_tap ?? 10) : pins_standing);
  const hasFillBalls = frame === 10 && game.rules === "ten_pin";
  const goesOn = hasFillBalls ? ball < 3 && (new_rack || isCleared) : new_rack && !isCleared;
  if (!goesOn) return startOf(frame + 1);
  if (isCleared) return startOf(frame, ball + 1);
  const standing = typeof roll === "object" && pins > 0 ? (roll.standing ?? undefined) : undefined;
  return { frame, ball: ball + 1, pins_standing: pins_standing - pins, new_rack: false, standing };
}

/**
 * On a pair, the teams face each other and swap lanes after each frame. So one turn places all the others.
 * @param {Game} game @param {Player} player @param {number} frame @param {number | null} lane
 */
function isBowledOn({ pair, up, players }, { team }, frame, lane) {
  if (!pair || !up) return true;
  const isSameTeam = team === players.find(({ player }) => player === up.player)?.team;
  const isWithUp = isSameTeam === (frame % 2 === up.frame % 2);
  return isWithUp === (lane === up.lane);
}

/**
 * @param {Game} game @param {Ball[]} waiting @param {number | null} lane @param {Player} player
 * @returns {Turn | null}
 */
function turnOf(game, waiting, lane, player) {
  const own = waiting.filter(({ turn }) => turn.player === player.player);
  // The sheet may already have a ball that is being taken back.
  const withdrawn = own.find((ball) => ball.isWithdrawn && ball.lane === lane)?.turn;
  /** @type {NextBall | null} */
  let next = withdrawn ?? player.sheet.next;
  let isEarly = false;
  while (next) {
    const { frame, ball } = next;
    const entered = own.find(
      ({ turn, isWithdrawn }) => !isWithdrawn && turn.frame === frame && turn.ball === ball,
    );
    if (entered) {
      next = after(game, player, next, entered.roll);
    } else if (isBowledOn(game, player, frame, lane)) {
      return { ...next, player: player.player, isEarly };
    } else {
      next = startOf(frame + 1);
      isEarly = true;
    }
  }
  return null;
}

/**
 * Each bowler's next ball on a lane, in bowling order.
 * @param {Game} game @param {Ball[]} waiting @param {number | null} lane
 * @param {boolean} withPaused whether to count those who were paused when the game was last seen
 */
export function turnsOn(game, waiting, lane, withPaused = false) {
  if (game.status === "finished") return [];
  return game.players
    .filter(({ blind, paused }) => blind === undefined && (withPaused || !paused))
    .flatMap((player) => turnOf(game, waiting, lane, player) ?? []);
}

/**
 * Whoever is in mid-frame, or else furthest behind, with early turns last. Until a ball waits on
 * the lane, the API's word stands.
 * @param {Game} game @param {Ball[]} waiting @param {number | null} lane
 * @returns {Turn | null}
 */
export function firstInLine(game, waiting, lane) {
  const turns = turnsOn(game, waiting, lane);
  const up = game.pair ? game.up_by_lane?.find((other) => other.lane === lane) : game.up;
  const isCurrent = !waiting.some((ball) => !game.pair || ball.lane === lane);
  const named = isCurrent && turns.find(({ player }) => player === up?.player);
  /** @param {Turn} a @param {Turn} b */
  const byPlace = (a, b) =>
    Number(a.ball === 1) - Number(b.ball === 1) || Number(a.isEarly) - Number(b.isEarly) || a.frame - b.frame;
  return named || (turns.sort(byPlace)[0] ?? null);
}
