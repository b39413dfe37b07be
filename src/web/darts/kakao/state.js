// The Kakao puzzle's state, and the events that change it. A tap only writes in the marks, so
// it never waits for an answer.

import { call } from "../../shared/api.js";
import { range } from "../../shared/util.js";

/** @import { DartsScore } from "api-types" */
/** @import { Answer, Problem } from "../../shared/api.js" */

/**
 * @typedef {object} State
 * @property {string} marks the text in the field, which may end with points that still need a zone
 * @property {string} cleared the marks before New game, which Undo brings back
 * @property {{ marks: string, answer: Answer<DartsScore> } | null} scored the latest answer, and its marks
 * @property {DartsScore | null} table of the latest marks that were legal
 * @property {Problem | null} outage
 * @property {boolean} isLinked whether the game came from a link, and is not the user's own
 * @property {string} copied
 */

export const POINTS = range(0, 10).map(String);

/**
 * @param {Record<string, any>} saved
 * @returns {State}
 */
export function initial({ marks = "", cleared = "", isLinked }) {
  return { marks, cleared, isLinked, scored: null, table: null, outage: null, copied: "" };
}

/** @param {State} state */
export function toSave({ marks, cleared }) {
  return { marks, cleared };
}

/**
 * The marks of whole throws, and the points of a throw that has no zone yet.
 * @param {State} state
 */
export function entered({ marks }) {
  const [digits] = marks.match(/\d+$/) ?? [""];
  const points = POINTS.includes(digits) ? digits : "";
  return { throws: marks.slice(0, marks.length - points.length), points };
}

/** @param {State} state */
export function currentAnswer(state) {
  return state.scored?.marks === entered(state).throws ? state.scored.answer : null;
}

/** @param {State} state @param {string} points */
export function tapPoints(state, points) {
  return { ...state, marks: entered(state).throws + points };
}

/** @param {State} state @param {string} sign a zone's or an award's */
export function tapSign(state, sign) {
  return { ...state, marks: state.marks.replace(/[\s,]+$/, "") + sign };
}

/**
 * Takes back one tap: points, a zone, an award or New game.
 * @param {State} state
 */
export function undo(state) {
  if (!state.marks) return { ...state, marks: state.cleared, cleared: "" };
  return { ...state, marks: state.marks.replace(/(\d+|[^\s,]|^)[\s,]*$/u, "") };
}

/** @param {State} state */
export function newGame(state) {
  return { ...state, marks: "", cleared: state.marks };
}

/** @param {string} marks */
export function requestOf(marks) {
  return { path: "darts/score", body: { marks } };
}

/** @param {State} state */
export function question(state) {
  return currentAnswer(state) ? null : { marks: entered(state).throws };
}

/**
 * @param {{ marks: string }} question
 * @returns {Promise<Answer<DartsScore>>}
 */
export function ask({ marks }) {
  const { path, body } = requestOf(marks);
  return call("POST", path, { body });
}

/**
 * @param {State} state @param {{ marks: string }} question @param {Answer<DartsScore>} answer
 * @returns {State}
 */
export function answered(state, { marks }, answer) {
  return { ...state, scored: { marks, answer }, table: answer.ok ? answer.value : state.table };
}
