// The state of a game of x01 or cricket, and the events that change it.
//
// Only the API knows where a visit ends. So a tap joins a queue, and the queue is sent one entry at
// a time: the answer to each says whether the next dart belongs to the same visit.

import { call } from "../shared/api.js";
import { counted, last, memoize } from "../shared/util.js";

/** @import { CricketGame, CricketVisit, X01Match, X01Visit } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Correction } from "./correction.js" */

/** @typedef {"x01" | "cricket"} Kind */
/** @typedef {X01Match | CricketGame} Score */
/** @typedef {number | { score: number, darts: number }} Total */
/** @typedef {string | Total} Entry a dart, or a whole visit */
/** @typedef {Entry | { inSameVisit: string }} Queued the second is a dart that was typed as one visit with the one before */
/** @typedef {string[] | Total} Visit */
/** @typedef {{ players: string[], start?: number, in?: string, out?: string, legs?: number, starters?: number[], scoring?: string }} Rules */
/** @typedef {Omit<Rules, "start" | "legs"> & { start?: string, legs?: string }} Draft */
/** @typedef {{ rules: Rules, keepsVisits: boolean }} Proposal */
/** @typedef {{ kind: Kind, rules: Rules, visits: Visit[], entry?: Entry, proposal?: Proposal }} Question */

/**
 * @typedef {object} Setup
 * @property {Draft} draft
 * @property {boolean} hasLostPlayer whether one of the game's players was removed from the draft
 * @property {Proposal | null} proposal
 * @property {string} error
 */

/**
 * Entries that came after a refused one. They wait for its replacement, or they would go to the
 * wrong players.
 * @typedef {{ entries: Queued[], after: Entry, reason: string, isSeen: boolean }} Held
 */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {Visit[]} visits those that the API has accepted
 * @property {Queued[]} queue
 * @property {Held | null} held
 * @property {Visit[] | null} [uncorrected] what Undo brings back, just after a correction that took something out
 */

/**
 * @typedef {object} State
 * @property {Kind} kind
 * @property {Game} game
 * @property {Game | null} previous the game before New game, which Undo brings back
 * @property {"board" | "totals"} input
 * @property {string} typed
 * @property {string} refusal why the latest entry was not kept
 * @property {{ rules: Rules, visits: Visit[], answer: Answer<Score> } | null} scored
 * @property {Score | null} score the latest that was legal
 * @property {Setup | null} setup
 * @property {boolean} isListing whether the list of visits is open
 * @property {Correction | null} correction
 * @property {Problem | null} outage
 * @property {string} copied
 */

export const MID_VISIT = "This visit began dart by dart. Finish it on the board, or undo its darts.";

/** @type {Visit[]} */
const NO_VISITS = [];

const DEFAULT_RULES = {
  x01: { start: 501, in: "straight", out: "double", legs: 1 },
  cricket: { scoring: "standard" },
};

/**
 * @param {Kind} kind @param {Record<string, any>} saved @param {string[]} [players] for a first game
 * @returns {State}
 */
export function initial(kind, saved, players = ["Player 1", "Player 2"]) {
  const { game = emptyGame({ players, ...DEFAULT_RULES[kind] }) } = saved;
  const { previous = null, input = "board", typed = "" } = saved;
  const unsaved = { refusal: "", scored: null, score: null, outage: null, copied: "" };
  const dialogs = { setup: null, isListing: false, correction: null };
  return { kind, game, previous, input, typed, ...unsaved, ...dialogs };
}

/** @param {State} state */
export function toSave({ game, previous, input, typed }) {
  return { game, previous, input, typed };
}

/** @param {Rules} rules @returns {Game} */
function emptyGame(rules) {
  return { rules, visits: [], queue: [], held: null };
}

/** @param {State} state @param {Partial<Game>} fields @returns {State} */
function withGame(state, fields) {
  return { ...state, game: { ...state.game, ...fields } };
}

/** @param {Game} game */
export function hasBegun({ visits, queue, held }) {
  return visits.length > 0 || queue.length > 0 || held !== null;
}

/** The answer about the accepted visits, if it has come. @param {State} state */
export function currentAnswer({ scored, game }) {
  return scored?.rules === game.rules && scored.visits === game.visits ? scored.answer : null;
}

/** The score, if it counts every tap. @param {State} state */
export function settledScore(state) {
  const answer = currentAnswer(state);
  return answer?.ok && state.game.queue.length === 0 ? answer.value : null;
}

/** @param {Score} score @returns {(X01Visit | CricketVisit)[]} */
export function visitsOf(score) {
  return "legs" in score ? score.legs.flatMap((leg) => leg.visits) : score.visits;
}

/** @param {Score | null} score */
export function isMidVisit(score) {
  return (score?.next?.dart ?? 1) > 1;
}

/**
 * Whatever was half typed goes, or it would join the next entry.
 * @param {State} state @param {Queued[]} entries
 */
export function enter(state, ...entries) {
  const queue = [...state.game.queue, ...entries];
  return withGame({ ...state, typed: "", refusal: "" }, { queue, uncorrected: null });
}

/** @param {Queued} queued @returns {Entry} */
function entryOf(queued) {
  return typeof queued === "object" && "inSameVisit" in queued ? queued.inSameVisit : queued;
}

/** Before a leg's first dart, it gives the first throw to `player`. @param {State} state @param {X01Match} match @param {number} player */
export function chooseStarter(state, { legs }, player) {
  const starters = [...legs.slice(0, -1).map(({ starter }) => starter), player];
  return withGame(state, { rules: { ...state.game.rules, starters } });
}

/** @param {State} state */
export function enterTypedDarts(state) {
  const text = state.typed.replace(/[;；，、]/g, ",").replace(/[–—−ー－]/g, "-");
  // The API gets these darts one at a time, so it cannot see that the dashes have two readings.
  const dashed = /([^\s,-]+)\s+-\s+([^\s,-]+)\s+-\s+([^\s,-]+)/.exec(text)?.slice(1);
  if (dashed) {
    const refusal = `Type ${dashed.join(" ")} for three darts, or ${dashed.join(" 0 ")} if the dashes are misses.`;
    return { ...state, refusal };
  }
  const darts = text.split(/[\s,]+/).filter(Boolean);
  const isOneVisit = darts.length <= 3;
  return enter(
    state,
    ...darts.map((dart, index) => (isOneVisit && index > 0 ? { inSameVisit: dart } : dart)),
  );
}

/** @param {State} state @param {number} [darts] for a finish or a bust that took fewer than three */
export function enterTypedTotal(state, darts) {
  const digits = state.typed.normalize("NFKC").trim();
  if (!digits) return state;
  if (!/^\d{1,3}$/.test(digits)) return { ...state, refusal: "A total has one to three digits, such as 60." };
  const score = Number(digits);
  return enter(state, darts ? { score, darts } : score);
}

/** @param {State} state @param {string} digit */
export function tapDigit(state, digit) {
  return { ...state, typed: state.typed + digit, refusal: "" };
}

/** @param {State} state */
export function eraseDigit(state) {
  return { ...state, typed: state.typed.slice(0, -1), refusal: "" };
}

/**
 * Takes back what is half typed, or else the latest dart or total, or New game.
 * @param {State} before
 * @returns {State}
 */
export function undo(before) {
  const state = { ...before, refusal: "" };
  const { visits, queue, held, uncorrected } = state.game;
  if (state.typed) return { ...state, typed: "" };
  if (uncorrected) return withGame(state, { visits: uncorrected, queue: [], held: null, uncorrected: null });
  if (queue.length > 0) return withGame(state, { queue: queue.slice(0, -1) });
  if (held) {
    const entries = held.entries.slice(0, -1);
    return withGame(state, { held: entries.length > 0 ? { ...held, entries } : null });
  }
  const visit = last(visits);
  if (visit === undefined) return { ...state, game: state.previous ?? state.game, previous: null };
  const rest = Array.isArray(visit) && visit.length > 1 ? [visit.slice(0, -1)] : [];
  return withGame(state, { visits: [...visits.slice(0, -1), ...rest] });
}

/** @param {State} state @param {Rules} [rules] @returns {State} */
export function newGame(state, rules = state.game.rules) {
  const previous = hasBegun(state.game) ? state.game : state.previous;
  return { ...state, game: emptyGame({ ...rules, starters: undefined }), previous, typed: "", refusal: "" };
}

/** @param {State} state */
export function keepHeld(state) {
  const { held } = state.game;
  return withGame({ ...state, refusal: "" }, { held: held && { ...held, isSeen: true } });
}

/** @param {{ kind: Kind, rules: Rules, visits: Visit[] }} question */
export function requestOf({ kind, rules, visits }) {
  return { path: `darts/${kind}`, body: { ...rules, visits } };
}

/**
 * @param {State} state
 * @returns {Question | null}
 */
export function question(state) {
  const { kind, game, setup } = state;
  const { rules, visits, queue } = game;
  const answer = currentAnswer(state);
  if (!answer) return { kind, rules, visits };
  if (answer.ok && queue.length > 0) {
    const entry = entryOf(queue[0]);
    return { kind, rules, visits: withEntry(visits, entry, isMidVisit(answer.value)), entry };
  }
  if (!setup?.proposal) return null;
  const { proposal } = setup;
  return { kind, rules: proposal.rules, visits: proposal.keepsVisits ? visits : NO_VISITS, proposal };
}

// Remembered, because a question is the same only if it holds the very same list.
const withEntry = memoize(
  /** @param {Visit[]} visits @param {Entry} entry @param {boolean} isOpen @returns {Visit[]} */
  (visits, entry, isOpen) => {
    if (typeof entry !== "string") return [...visits, entry];
    const open = last(visits);
    return isOpen && Array.isArray(open) ? [...visits.slice(0, -1), [...open, entry]] : [...visits, [entry]];
  },
);

/**
 * @param {Question} question
 * @returns {Promise<Answer<Score>>}
 */
export function ask(question) {
  const { path, body } = requestOf(question);
  return call("POST", path, { body });
}

/**
 * @param {State} state @param {Question} question @param {Answer<Score>} answer
 * @returns {State}
 */
export function answered(state, { rules, visits, entry, proposal }, answer) {
  const scored = { ...state, scored: { rules, visits, answer }, score: answer.ok ? answer.value : null };
  if (proposal) {
    const error = answer.ok ? objection(state, proposal, answer.value) : whyNot(answer.problem);
    if (error) return { ...state, setup: state.setup && { ...state.setup, proposal: null, error } };
    const changed = { ...scored, setup: null, refusal: "" };
    return withGame(proposal.keepsVisits ? changed : newGame(changed), { rules, visits, uncorrected: null });
  }
  if (entry === undefined) return scored;
  return answer.ok ? accepted(scored, visits) : refused(state, entry, answer.problem);
}

/** @param {State} state @param {Visit[]} visits */
function accepted(state, visits) {
  const { held } = state.game;
  const isReplaced = held && (typeof held.after === "string" || !isMidVisit(state.score));
  const queue = [...(isReplaced ? held.entries : []), ...state.game.queue.slice(1)];
  const after = withGame(state, { visits, queue, held: isReplaced ? null : held });

  const visit = state.score?.next && last(visitsOf(state.score));
  if (!visit || !("bust" in visit) || !(visit.bust || visit.remaining === 0)) return after;
  const spare = [...queue, ""].findIndex((queued) => entryOf(queued) === queued);
  if (!spare) return after;
  const refusal = `That was ${visit.bust ? "a bust" : "the leg"}, so ${spelled(queue.slice(0, spare))} did not count.`;
  return withGame({ ...after, refusal }, { queue: queue.slice(spare) });
}

/** @param {State} state @param {Entry} entry @param {Problem} problem */
function refused(state, entry, problem) {
  const entries = [...(state.game.held?.entries ?? []), ...state.game.queue.slice(1)];
  if (state.score?.complete) {
    const refusal = `The game was over, so ${spelled([entry, ...entries])} did not count.`;
    return withGame({ ...state, refusal }, { queue: [], held: null });
  }
  const isLateTotal = typeof entry !== "string" && isMidVisit(state.score);
  const reason = `${spelled([entry])} was not kept. ${isLateTotal ? MID_VISIT : problem.detail}`;
  const held = entries.length > 0 ? { entries, after: entry, reason, isSeen: false } : null;
  return withGame({ ...state, refusal: reason }, { queue: [], held });
}

/**
 * Other rules can end a leg elsewhere, and so change who threw the later visits.
 * @param {State} state @param {Proposal} proposal @param {Score} rescored
 */
function objection({ score }, { keepsVisits }, rescored) {
  const throwers = (/** @type {Score} */ score) => String(visitsOf(score).map(({ player }) => player));
  const movesVisits = keepsVisits && score && throwers(score) !== throwers(rescored);
  return movesVisits ? "That would give some visits of this game to other players." : "";
}

/** The API speaks of one visit, but here it is the rules that are at fault. @param {Problem} problem */
function whyNot({ pointer, detail }) {
  return pointer?.startsWith("#/visits")
    ? "The darts so far do not fit these rules. Start anew, or cancel."
    : detail;
}

const DART_NAMES = new Map([
  ["0", "Miss"],
  ["S25", "25"],
  ["D25", "Bull"],
]);

/** Darts and totals as players say them. @param {Queued[]} entries */
export function spelled(entries) {
  const name = (/** @type {Entry} */ entry) => {
    if (typeof entry === "string") return DART_NAMES.get(entry) ?? entry;
    return typeof entry === "number" ? entry : `${entry.score} with ${counted(entry.darts, "dart")}`;
  };
  return entries.map(entryOf).map(name).join(", ");
}
