// Asks the API about a game.

import { call } from "../shared/api.js";
import { NO_TAP } from "../shared/rules.js";

/** @import { Roll, RollEntry, Sheet } from "api-types" */
/** @import { Answer } from "../shared/api.js" */

/**
 * @typedef {object} Game
 * @property {string} marks the text in the field
 * @property {RollEntry[]} [rolls] the same balls when they were tapped, which also know their leaves
 * @property {string} rules
 * @property {string} noTap
 */

/**
 * The balls that would not be thrown under a game's rules, and its marks without them.
 * @typedef {{ balls: { frame: number, mark: string }[], marks: string }} Surplus
 */
/** @typedef {Answer<Sheet> & { surplus?: Surplus }} Scored */

/** @param {Game} game */
export function requestOf({ marks, rolls, rules, noTap }) {
  const body = {
    ...(rolls ? { rolls } : ballsIn(marks)),
    rules: rules === "ten_pin" ? undefined : rules,
    no_tap: Number(noTap) || undefined,
  };
  return { path: "bowling/score", body };
}

/**
 * Apps keep a game as a JSON list, of balls or of frames.
 * @param {string} marks
 */
function ballsIn(marks) {
  try {
    const list = JSON.parse(marks);
    if (Array.isArray(list)) return list.some(Array.isArray) ? { frames: list } : { rolls: list };
  } catch {
    // Most marks are not JSON.
  }
  return { marks };
}

/**
 * @param {Game} game
 * @returns {Promise<Scored>}
 */
export async function score(game) {
  const answer = await post(game);
  if (!isRefusedMark(answer)) return answer;
  // Marks that make a game under rules with more balls have no typo, just balls to spare.
  for (const other of rulesWithMoreBalls(game)) {
    const full = await post({ ...game, ...other });
    if (full.ok) return findSurplus({ ...game, marks: full.value.marks }, answer);
    if (!isRefusedMark(full)) return full;
  }
  return answer;
}

/**
 * The shortest entries that give a sheet's balls again.
 * @param {Sheet} sheet
 */
export function rollsOf(sheet) {
  /** @type {(roll: Roll) => RollEntry} */
  const entry = ({ pins, mark, foul, gutter, split, standing }) => {
    if (foul || gutter) return mark;
    if (standing) return { standing };
    return split ? { pins, split } : pins;
  };
  return sheet.frames.flatMap((frame) => frame.rolls.map(entry));
}

/**
 * @param {Game} game
 * @returns {Promise<Answer<Sheet>>}
 */
function post(game) {
  const { path, body } = requestOf(game);
  return call("POST", path, { body });
}

/** @param {Answer<Sheet>} answer */
function isRefusedMark(answer) {
  return !answer.ok && Boolean(answer.problem.position);
}

/** @param {Game} game */
function rulesWithMoreBalls({ rules, noTap }) {
  const choices = NO_TAP.map(([value]) => ({ rules: "ten_pin", noTap: value }));
  const own = choices.findIndex((choice) => choice.noTap === noTap);
  return choices.slice(0, rules === "ten_pin" ? own : own + 1);
}

/**
 * Takes out each ball that the API refuses, until it accepts the rest.
 * @param {Game} game with marks in the standard form: a space between frames, and splits as `(8)`
 * @param {Answer<Sheet>} refusal
 * @returns {Promise<Scored>}
 */
async function findSurplus(game, refusal) {
  const balls = [];
  let { marks } = game;
  for (;;) {
    const answer = await post({ ...game, marks });
    if (answer.ok) return balls.length ? { ...refusal, surplus: { balls, marks } } : refusal;
    if (!answer.problem.position) return answer;
    const before = marks.slice(0, answer.problem.position - 1);
    const [mark] = marks.slice(before.length).match(/^(\(\d\)|\S)/) ?? [];
    if (!mark) return refusal;
    balls.push({ frame: before.split(" ").length, mark });
    marks = before + marks.slice(before.length + mark.length);
  }
}
