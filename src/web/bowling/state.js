// The bowling playground's state, and the events that change it.

import { NO_TAP, RULES } from "../shared/rules.js";
import { last } from "../shared/util.js";
import { rollsOf, score } from "./score.js";

/** @import { RollEntry, Sheet } from "api-types" */
/** @import { Problem } from "../shared/api.js" */
/** @import { Game, Scored } from "./score.js" */

/** @typedef {{ ball: RollEntry } | "undo"} Tap */
/** @typedef {{ game: Game } & ({ tap: Tap, sheet: Sheet } | { tap?: never, sheet?: never })} Question */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Tap[]} taps those that the API has yet to accept, oldest first
 * @property {number[]} standing the pins chosen on the deck
 * @property {{ game: Game, by: string } | null} replaced the game that Undo brings back while the marks are `by`
 * @property {{ game: Game, answer: Scored } | null} scored the latest answer, and the game that it answers
 * @property {Sheet | null} sheet of the latest game that was legal
 * @property {{ taps: Tap[], reason: string } | null} refused
 * @property {Problem | null} outage
 * @property {boolean} isLinked whether the game came from a link, and is not the user's own
 * @property {string} copied
 */

const CORRECT_FIRST = "Correct the marks first.";

/**
 * @param {Record<string, any>} saved
 * @returns {State}
 */
export function initial({ marks = "", rolls, rules, no_tap, taps, replaced, isLinked }) {
  /** @param {string[][]} options @param {string} wanted */
  const chosen = (options, wanted) => (options.find(([value]) => value === wanted) ?? options[0])[0];
  return {
    game: {
      marks,
      rolls: Array.isArray(rolls) ? rolls : undefined,
      rules: chosen(RULES, rules),
      noTap: chosen(NO_TAP, no_tap),
    },
    taps: Array.isArray(taps) ? taps : [],
    standing: [],
    replaced: replaced?.game ? replaced : null,
    isLinked,
    scored: null,
    sheet: null,
    refused: null,
    outage: null,
    copied: "",
  };
}

/** @param {State} state */
export function toSave({ game: { marks, rolls, rules, noTap }, taps, replaced }) {
  return { marks, rolls, rules: rules === "ten_pin" ? "" : rules, no_tap: noTap, taps, replaced };
}

/**
 * The answer to everything entered, if it has come.
 * @param {State} state
 */
export function currentAnswer({ game, taps, scored }) {
  return scored?.game === game && !taps.length ? scored.answer : null;
}

/**
 * @param {State} state @param {string} marks
 * @returns {State}
 */
export function typeMarks(state, marks) {
  return { ...withGame(state, { marks, rolls: undefined }), taps: [] };
}

/**
 * The game is scored again from its sheet's marks, which keep to their frames. As counts, a new
 * no-tap strike would shift every later ball.
 * @param {State} state @param {{ rules?: string, noTap?: string }} choice
 */
export function chooseRules(state, choice) {
  const answer = currentAnswer(state);
  // Under no-tap the sheet has X for a 9, which would be lost on the way back.
  const isKept = !answer?.ok || (state.game.noTap && /[x/]/i.test(state.game.marks));
  const marks = isKept ? state.game.marks : answer.value.marks;
  return withGame(state, { ...choice, marks, rolls: undefined });
}

/**
 * Puts other marks in the game's place, in a way that can be undone.
 * @param {State} state @param {string} marks
 * @returns {State}
 */
export function replaceMarks(state, marks) {
  return { ...typeMarks(state, marks), replaced: { game: state.game, by: marks } };
}

/**
 * @param {State} state @param {RollEntry} ball
 * @returns {State}
 */
export function tapBall(state, ball) {
  const next = { ...state, taps: [...state.taps, { ball }], standing: [], refused: null };
  return currentAnswer(state)?.ok === false ? refuseTaps(next, CORRECT_FIRST) : next;
}

/** @param {State} state */
export function canUndo(state) {
  const hasBalls = state.game.marks.trim() !== "" && currentAnswer(state)?.ok !== false;
  return hasBalls || state.taps.length > 0 || state.replaced?.by === state.game.marks;
}

/**
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  const { game, taps, replaced } = state;
  if (typeof last(taps) === "object") return { ...state, taps: taps.slice(0, -1) };
  if (!taps.length && replaced?.by === game.marks)
    return { ...withGame(state, { rolls: undefined, ...replaced.game }), replaced: null };
  return { ...state, taps: [...taps, "undo"], standing: [], refused: null };
}

/**
 * First the game as it stands, and then each tap in turn.
 * @param {State} state
 * @returns {Question | null}
 */
export function question({ game, taps, scored }) {
  if (scored?.game !== game) return { game };
  return taps.length && scored.answer.ok ? { game, tap: taps[0], sheet: scored.answer.value } : null;
}

/** @param {Question} question */
export function ask(question) {
  return score(gameAsked(question));
}

/**
 * @param {State} state @param {Question} question @param {Scored} answer
 * @returns {State}
 */
export function answered(state, question, answer) {
  const { game, tap } = question;
  if (!answer.ok) {
    if (tap) return refuseTaps(state, answer.problem.detail);
    return refuseTaps({ ...state, scored: { game, answer } }, CORRECT_FIRST);
  }
  const sheet = answer.value;
  if (!tap) return { ...state, sheet, scored: { game, answer } };
  const next = { ...gameAsked(question), marks: sheet.marks };
  return { ...state, sheet, game: next, scored: { game: next, answer }, taps: state.taps.slice(1) };
}

/**
 * @param {Question} question
 * @returns {Game}
 */
function gameAsked({ game, tap, sheet }) {
  if (!tap) return game;
  const rolls = rollsOf(sheet);
  return { ...game, rolls: tap === "undo" ? rolls.slice(0, -1) : [...rolls, tap.ball] };
}

/**
 * Entry stops at a refusal, or the taps after it would land on the wrong balls.
 * @param {State} state @param {string} reason
 * @returns {State}
 */
function refuseTaps(state, reason) {
  return state.taps.length ? { ...state, taps: [], refused: { taps: state.taps, reason } } : state;
}

/**
 * @param {State} state @param {Partial<Game>} fields
 * @returns {State}
 */
function withGame(state, fields) {
  return { ...state, game: { ...state.game, ...fields }, standing: [], refused: null };
}
