// The game as it will be once the waiting steps are saved. This is only a guess for the screen to
// show: the API takes each step at the place that it names, or refuses it.

import { pinsOf } from "../shared/keypad.js";
import { last } from "../shared/util.js";

/** @import { Game, NextBall, Player, RollEntry } from "api-types" */
/** @import { Step } from "./outbox.js" */

/**
 * A bowler's next ball. An early one follows a frame on the other lane that is not known to be over.
 * @typedef {NextBall & { player: number, isEarly: boolean }} Turn
 */
/** @typedef {{ player: number, frame: number, ball: number }} Place */
/** A ball that counts. A later one has a higher `order`. @typedef {{ turn: Turn, roll: RollEntry, order: number }} Ball */
/** The `order` of each ball on the sheets, by its place. @typedef {Record<string, number>} Orders */

/** @param {Place} place */
export function placeOf({ player, frame, ball }) {
  return `${player}/${frame}/${ball}`;
}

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
  const isCleared = pins >= (new_rack ? (player.no_tap ?? 10) : pins_standing);
  const hasFillBalls = frame === 10 && game.rules === "ten_pin";
  const goesOn = hasFillBalls ? ball < 3 && (new_rack || isCleared) : new_rack && !isCleared;
  if (!goesOn) return startOf(frame + 1);
  if (isCleared) return startOf(frame, ball + 1);
  const standing = typeof roll === "object" && pins > 0 ? (roll.standing ?? undefined) : undefined;
  return { frame, ball: ball + 1, pins_standing: pins_standing - pins, new_rack: false, standing };
}

/** The balls on the sheets, in the order that they are usually bowled. @param {Game} game @param {Orders} orders */
export function savedBalls(game, orders) {
  return game.players
    .flatMap((player) => {
      let next = startOf(1);
      return player.sheet.frames.flatMap(({ rolls }) =>
        rolls.flatMap(({ pins, standing, mark }) => {
          if (!next) return [];
          const turn = { ...next, player: player.player, isEarly: false };
          /** @type {RollEntry} */
          const roll = "X/GF".includes(mark) ? mark : standing ? { standing } : pins;
          next = after(game, player, next, roll);
          return { turn, roll, order: orders[placeOf(turn)] };
        }),
      );
    })
    .sort((a, b) => a.turn.frame - b.turn.frame);
}

/** On a pair, the teams face each other and swap lanes after each frame. So one ball places all the others. @param {Game} game @param {Place} place */
export function laneAt({ pair, lane, up, undo, players }, { player, frame }) {
  const known = up ?? undo;
  if (!pair || !lane || !known?.lane || !known.frame) return null;
  const [team, knownTeam] = [player, known.player].map(
    (own) => players.find((it) => it.player === own)?.team,
  );
  const isAlongside = (team === knownTeam) === (frame % 2 === known.frame % 2);
  return isAlongside ? known.lane : 2 * lane + 1 - known.lane;
}

/** Whether it was stopped with balls left to bowl. @param {Game} game */
export function hasEndedEarly({ status, players }) {
  return status === "finished" && players.some((it) => it.sheet.next && !it.paused && it.blind === undefined);
}

/**
 * Each bowler's next ball on a lane, in bowling order.
 * @param {Game} game @param {Ball[]} balls @param {number | null} lane
 * @param {boolean} withPaused whether to count those who were paused when the game was last seen
 * @returns {Turn[]}
 */
export function turnsOn(game, balls, lane, withPaused = false) {
  if (game.closed || game.next_game || hasEndedEarly(game)) return [];
  const rolls = new Map(balls.map(({ turn, roll }) => [placeOf(turn), roll]));
  const bowlers = game.players.filter(({ blind, paused }) => blind === undefined && (withPaused || !paused));
  return bowlers.flatMap((player) => {
    let isEarly = false;
    for (let next = startOf(1); next;) {
      const turn = { ...next, player: player.player, isEarly };
      const roll = rolls.get(placeOf(turn));
      if (roll === undefined && (laneAt(game, turn) ?? lane) === lane) return turn;
      isEarly ||= roll === undefined;
      next = roll === undefined ? startOf(next.frame + 1) : after(game, player, next, roll);
    }
    return [];
  });
}

/**
 * The balls that count, and who is first in line on each of the `lanes`. A step gives the same result
 * whether or not the game has it yet.
 * @param {Game} game @param {Orders} orders @param {Step[]} steps @param {(number | null)[]} lanes
 */
export function foresee(game, orders, steps, lanes) {
  /** @type {Ball[]} */
  let balls = savedBalls(game, orders);
  /** @param {number | null} lane @param {Place | null | undefined} up */
  const firstInLine = (lane, up) => {
    const turns = turnsOn(game, balls, lane);
    // On a pair, whoever is up stays up, although somebody who comes over may be further behind.
    const held = game.pair && turns.find((turn) => up && !turn.isEarly && placeOf(turn) === placeOf(up));
    return held || turns.sort(byPlaceInLine)[0];
  };
  let ups = lanes.map((lane) =>
    firstInLine(
      lane,
      game.up_by_lane?.find((up) => up.lane === lane),
    ),
  );
  for (const step of steps) {
    balls = balls.filter(({ turn }) => placeOf(turn) !== placeOf(step.turn));
    if (!step.isUndo) balls.push(step);
    ups = lanes.map((lane, side) =>
      firstInLine(lane, lane === step.lane || ups[side]?.isEarly ? null : ups[side]),
    );
  }
  return { balls, ups };
}

/** Whoever is in mid-frame, or else furthest behind, with early turns last. @param {Turn} a @param {Turn} b */
function byPlaceInLine(a, b) {
  return (
    Number(a.ball === 1) - Number(b.ball === 1) || Number(a.isEarly) - Number(b.isEarly) || a.frame - b.frame
  );
}

/** Each bowler's last ball among these. @param {Ball[]} balls */
export function lastOfEach(balls) {
  const inOrder = [...balls].sort((a, b) => a.turn.frame - b.turn.frame || a.turn.ball - b.turn.ball);
  return [...new Map(inOrder.map((ball) => [ball.turn.player, ball])).values()];
}

/** @param {Ball[]} balls */
export function latestOf(balls) {
  return last(lastOfEach(balls).sort((a, b) => a.order - b.order));
}
