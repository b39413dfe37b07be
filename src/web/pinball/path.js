// A ball's path as straight stretches, and how much of it has been run after some time.

import { last } from "../shared/util.js";

/** @import { BestGame, Cell, PlayedGame } from "api-types" */

/** @typedef {BestGame | PlayedGame} Play */
/** @typedef {{ from: Cell, to: Cell, length: number, score: number }} Leg with the score at its end */

const MS_PER_CELL = 90;
const LONGEST_RUN_MS = 8000;

/**
 * Where the ball bounces back, it does so from the cell's face.
 * @param {Play} play
 * @returns {Leg[]}
 */
export function legsOf({ start, path, end, path_truncated }) {
  if (!start) return [];
  const home = { ...start, hit: "", to: null, score: last(path)?.score ?? 0 };
  const stops = end === "returned" && !path_truncated ? [...path, home] : path;
  /** @type {Cell} */
  let from = start;
  return stops.map((stop, index) => {
    const down = Math.sign(stop.row - from.row);
    const right = Math.sign(stop.col - from.col);
    const after = stops[index + 1] ?? stop;
    const bounces =
      stop.hit !== "wormhole" && (after.row - stop.row) * down + (after.col - stop.col) * right < 0;
    const to = bounces ? { row: stop.row - down / 2, col: stop.col - right / 2 } : stop;
    const leg = { from, to, score: stop.score, length: Math.hypot(to.row - from.row, to.col - from.col) };
    from = stop.to ?? to;
    return leg;
  });
}

/**
 * The legs run by `elapsed` ms, of which the last may be cut short, and the score so far.
 * @param {Leg[]} legs @param {number} elapsed
 */
export function runUntil(legs, elapsed) {
  const total = legs.reduce((sum, leg) => sum + leg.length, 0);
  let distance = elapsed * Math.max(1 / MS_PER_CELL, total / LONGEST_RUN_MS);
  for (const [index, leg] of legs.entries()) {
    if (distance < leg.length) {
      const part = distance / leg.length;
      const { from, to } = leg;
      const ball = { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
      const score = legs[index - 1]?.score ?? 0;
      return { legs: [...legs.slice(0, index), { ...leg, to: ball }], score, isOver: false };
    }
    distance -= leg.length;
  }
  return { legs, score: last(legs)?.score ?? 0, isOver: true };
}
