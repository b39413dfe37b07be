// The pinball playground's state, and the events that change it.

import { call } from "../shared/api.js";
import { last } from "../shared/util.js";
import { FIRST_WORMHOLE, boardsIn, painted, randomBoard, sizeOf, write } from "./board.js";
import { legsOf } from "./path.js";
import { LAUNCHERS } from "./tools.js";

/** @import { Cell, Start } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Rows } from "./board.js" */
/** @import { Leg, Play } from "./path.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @typedef {object} Input
 * @property {string} text
 * @property {Rows} rows of the first board in the text
 * @property {number} boards how many the text holds
 * @property {Start | null} start with none, the best is wanted
 */

/**
 * @typedef {object} State
 * @property {Input} input
 * @property {string[]} past the texts that Undo brings back, oldest first
 * @property {"typing" | "stroke" | null} gesture the edit in progress, which is undone as one
 * @property {Tool} tool
 * @property {Cell} cursor
 * @property {string} side of a new board
 * @property {{ input: Input, answer: Answer<Play>, legs: Leg[] } | null} played the latest answer, and its input
 * @property {number} elapsed how long the ball has run, in ms
 * @property {Problem | null} outage
 * @property {string} copied
 */

export const SIDES = ["6", "12", "20", "50", "100"];

const UNDO_STEPS = 100;
/** A command with more cells than this is too long to read, and soon too long for a shell. */
const MOST_CELLS_INLINE = 400;

/**
 * @param {Record<string, any>} saved
 * @returns {State}
 */
export function initial({ text = write(randomBoard(12)), start, side }) {
  return {
    input: inputOf(text, start?.direction ? start : null),
    past: [],
    gesture: null,
    tool: LAUNCHERS[0],
    cursor: { row: 0, col: 0 },
    side: SIDES.includes(side) ? side : "12",
    played: null,
    elapsed: 0,
    outage: null,
    copied: "",
  };
}

/**
 * @param {string} text @param {Start | null} start
 * @returns {Input}
 */
function inputOf(text, start) {
  const boards = boardsIn(text);
  return { text, rows: boards[0], boards: boards.length, start };
}

/** @param {State} state */
export function toSave({ input: { text, start }, side }) {
  return { text, start, side };
}

/** @param {State} state */
export function currentPlay({ input, played }) {
  return played?.input === input ? played : null;
}

/**
 * @param {State} state @param {string} text @param {State["gesture"]} [gesture]
 * @returns {State}
 */
export function edit(state, text, gesture = null) {
  const goesOn = gesture !== null && gesture === state.gesture;
  const past = goesOn ? state.past : [...state.past, state.input.text].slice(-UNDO_STEPS);
  return moveCursor({ ...state, input: inputOf(text, null), past, gesture }, state.cursor);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  return { ...edit(state, last(state.past) ?? state.input.text), past: state.past.slice(0, -1) };
}

/**
 * @param {State} state @param {Start | null} start
 * @returns {State}
 */
export function launch(state, start) {
  return { ...state, input: { ...state.input, start } };
}

/**
 * @param {State} state @param {Cell} to which may be off the board
 * @returns {State}
 */
export function moveCursor(state, to) {
  const { rows, cols } = sizeOf(state.input.rows);
  /** @param {number} index @param {number} count */
  const within = (index, count) => Math.max(0, Math.min(count - 1, index));
  return { ...state, cursor: { row: within(to.row, rows), col: within(to.col, cols) } };
}

/**
 * Uses the tool at the cursor.
 * @param {State} state
 */
export function useTool(state) {
  const { tool, cursor } = state;
  if ("direction" in tool) return launch(state, { ...cursor, direction: tool.direction });
  return paint({ ...state, gesture: null }, tool.cell);
}

/**
 * Carries a stroke on to the cursor. Wormholes come in pairs, so they are placed one by one.
 * @param {State} state
 */
export function dragTool(state) {
  const { tool } = state;
  return "cell" in tool && tool.cell !== FIRST_WORMHOLE ? paint(state, tool.cell) : state;
}

/** @param {State} state @param {number} brush */
function paint(state, brush) {
  const rows = painted(state.input.rows, state.cursor, brush);
  return rows === state.input.rows ? state : edit(state, write(rows), "stroke");
}

/** @param {Input} input */
export function requestOf({ rows: board, start }) {
  const { rows, cols } = sizeOf(board);
  const file = rows * cols > MOST_CELLS_INLINE ? "board.json" : undefined;
  return start
    ? { path: "pinball/play", body: { board, start }, file }
    : { path: "pinball/max", body: { board }, file };
}

/** @param {State} state */
export function question(state) {
  return currentPlay(state) ? null : { input: state.input };
}

/**
 * @param {{ input: Input }} question
 * @returns {Promise<Answer<Play>>}
 */
export function ask({ input }) {
  const { path, body } = requestOf(input);
  return call("POST", path, { body });
}

/**
 * @param {State} state @param {{ input: Input }} question @param {Answer<Play>} answer
 * @returns {State}
 */
export function answered(state, { input }, answer) {
  return { ...state, played: { input, answer, legs: answer.ok ? legsOf(answer.value) : [] }, elapsed: 0 };
}
