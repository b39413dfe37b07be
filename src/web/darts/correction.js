// Correcting an earlier visit. Nothing changes until the API has scored the whole game again, every
// later visit is still its player's, and the scorer has seen what else it changes.

import { wholeNumber } from "../shared/controls.js";
import { counted, range } from "../shared/util.js";
import { edited, settledScore, spelled, visitsOf } from "./state.js";

export { ask } from "./state.js";

/** @import { Answer } from "../shared/api.js" */
/** @import { Question, Score, State, Visit } from "./state.js" */

/** @typedef {{ darts: string[] } | { total: string, count: string }} Fields */

/**
 * @typedef {{ is: "typing" }
 *   | { is: "asking" }
 *   | { is: "refused", reason: string }
 *   | { is: "misfit", index: number, reason: string, canCorrect: boolean }
 *   | { is: "confirming", effects: string[] }} Step
 */

/**
 * @typedef {object} Correction
 * @property {Visit[]} visits the game's, with the changes so far
 * @property {number} index of the visit in the fields
 * @property {Fields} fields
 * @property {Step} step
 */

/** Taps that are still waiting were made for the game as it is. @param {State} state */
export function canCorrect(state) {
  return settledScore(state) !== null && state.game.held === null;
}

/** @param {State} state @param {number} index @returns {State} */
export function pickVisit(state, index) {
  if (!canCorrect(state)) return state;
  const visits = state.correction?.visits ?? state.game.visits;
  const correction = { visits, index, fields: fieldsOf(visits[index]) };
  return { ...state, correction: { ...correction, step: { is: "typing" } } };
}

/** @param {Visit} visit @returns {Fields} */
function fieldsOf(visit) {
  if (Array.isArray(visit)) return { darts: range(0, 2).map((index) => visit[index] ?? "") };
  const { score, darts } = typeof visit === "number" ? { score: visit, darts: 3 } : visit;
  return { total: String(score), count: String(darts) };
}

/** @param {Fields} fields @returns {Visit | null} */
function visitOf(fields) {
  if ("darts" in fields) {
    const darts = fields.darts.map((dart) => dart.trim()).filter(Boolean);
    return darts.length > 0 ? darts : null;
  }
  const score = wholeNumber(fields.total) ?? NaN;
  if (!Number.isSafeInteger(score)) return null;
  return fields.count === "3" ? score : { score, darts: Number(fields.count) };
}

/** @param {State} state @param {Partial<Correction>} changes @returns {State} */
function withCorrection(state, changes) {
  return { ...state, correction: state.correction && { ...state.correction, ...changes } };
}

/** @param {State} state @param {Fields} fields */
export function edit(state, fields) {
  if (!state.correction) return state;
  // Visits that were to be taken back may fit after all.
  const { visits } = state.correction;
  const whole = [...visits, ...state.game.visits.slice(visits.length)];
  return withCorrection(state, { visits: whole, fields, step: { is: "typing" } });
}

/** @param {State} state */
export function propose(state) {
  if (!state.correction) return state;
  const { visits, index, fields } = state.correction;
  const visit = visitOf(fields);
  if (visit === null) {
    const reason = "darts" in fields ? "Type at least one dart." : "The total must be a whole number.";
    return withCorrection(state, { step: { is: "refused", reason } });
  }
  return withCorrection(state, {
    visits: visits.map((old, at) => (at === index ? visit : old)),
    step: { is: "asking" },
  });
}

/** @param {State} state @param {number} index of the first visit to go */
export function takeBackFrom(state, index) {
  return withCorrection(state, { visits: state.correction?.visits.slice(0, index), step: { is: "asking" } });
}

/** @param {State} state @returns {State} */
export function confirm(state) {
  if (!state.correction) return state;
  const { visits } = state.correction;
  const isOpen = state.game.isOpen && visits.length === state.game.visits.length;
  const closed = { ...state, correction: null, isListing: false, typed: "", refusal: "" };
  return edited(closed, { visits, isOpen });
}

/** @param {State} state @returns {Question | null} */
export function question({ kind, game, correction }) {
  return correction?.step.is === "asking" ? { kind, rules: game.rules, visits: correction.visits } : null;
}

/** @param {State} state @param {Question} _ @param {Answer<Score>} answer @returns {State} */
export function answered(state, _, answer) {
  if (!state.correction || !state.score) return state;
  const step = stepAfter(state.correction, state.score, answer);
  const isPlain = step.is === "confirming" && step.effects.length === 0;
  return isPlain ? confirm(state) : withCorrection(state, { step });
}

/** @param {Correction} correction @param {Score} before @param {Answer<Score>} answer @returns {Step} */
function stepAfter(correction, before, answer) {
  const old = summaries(before);
  if (!answer.ok) {
    const { pointer, detail, code } = answer.problem;
    const index = Number(pointer?.match(/^#\/visits\/(\d+)/)?.[1] ?? correction.index);
    if (index <= correction.index) return { is: "refused", reason: detail };
    const canCorrect = code !== "game_over";
    const why = canCorrect ? `would no longer fit. ${detail}` : "would come after the end of the game.";
    return { is: "misfit", index, canCorrect, reason: `${old[index].title} ${why}` };
  }
  const now = summaries(answer.value);
  const moved = now.findIndex(({ player, leg }, at) => player !== old[at].player || leg !== old[at].leg);
  if (moved >= 0) {
    const reason = `A leg would end elsewhere, so ${old[moved].title} would pass to another player or leg.`;
    return { is: "misfit", index: moved, canCorrect: false, reason };
  }
  return { is: "confirming", effects: effectsOf(before, answer.value) };
}

/** What a correction changes besides the points. @param {Score} before @param {Score} after */
function effectsOf(before, after) {
  const now = summaries(after);
  const effects = summaries(before).flatMap(({ title, isBust, isFinish }, at, all) => {
    const visit = now[at];
    if (at === now.length)
      return [`${counted(all.length - at, "visit")} will go, from ${title} on. Undo brings them back.`];
    if (!visit) return [];
    if (visit.isFinish !== isFinish) return [`${title} ${isFinish ? "no longer wins" : "wins"} the leg.`];
    if (visit.isBust !== isBust) return [`${title} ${isBust ? "is no longer" : "becomes"} a bust.`];
    return [];
  });
  if (after.winner === before.winner) return effects;
  const winner = after.winner && after.players[after.winner - 1].name;
  return [...effects, winner ? `${winner} wins the game.` : "The game is no longer over."];
}

/** Every visit of either game, in the order thrown. @param {Score} score */
export function summaries(score) {
  const legs = "legs" in score ? score.legs.flatMap(({ leg, visits }) => visits.map(() => leg)) : [];
  return visitsOf(score).map((visit, index) => {
    const isX01 = "bust" in visit;
    const name = score.players[visit.player - 1].name;
    const thrown = visit.darts
      ? spelled(visit.darts)
      : `a total${isX01 && !visit.bust ? ` of ${visit.score}` : ""}`;
    return {
      visit,
      thrown,
      title: `${name}'s visit (${thrown})`,
      player: visit.player,
      leg: legs[index],
      isBust: isX01 && visit.bust,
      isFinish: isX01 && visit.remaining === 0,
    };
  });
}
