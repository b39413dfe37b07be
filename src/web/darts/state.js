// The state of a game of x01 or cricket, and the events that change it.
//
// The scorer ends each visit, so a dart too many or too few never reaches the next player. Only the API
// knows whether a visit has room for another dart. So a tap joins a queue, which is sent one entry at a time.

import { call } from "../shared/api.js";
import { counted, last, memoize } from "../shared/util.js";

/** @import { CricketGame, CricketVisit, X01Match, X01Visit } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Correction } from "./correction.js" */

/** @typedef {"x01" | "cricket"} Kind */
/** @typedef {X01Match | CricketGame} Score */
/** @typedef {number | { score: number, darts: number }} Total */
/** @typedef {string[] | Total} Visit */
/** @typedef {string | Visit} Entry a dart, `END`, or a whole visit */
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
 * @typedef {{ entries: Entry[], after: Entry, reason: string, isSeen: boolean }} Held
 */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {Visit[]} visits those that the API has accepted
 * @property {boolean} [isOpen] the scorer has yet to end the last of them
 * @property {number[]} [typedAt] the indexes of those that were typed, which Undo takes back whole
 * @property {{ at: number, starters?: number[] }[]} [choices] the starters before each choice of one, and how many visits came before it
 * @property {Entry[]} queue
 * @property {Held | null} held
 * @property {string[]} [strays] darts that came when the open visit was full
 * @property {boolean} [areStraysLate] they came after a pause
 * @property {Partial<Game> | null} [unedited] what Undo brings back, just after a correction or a change of rules
 */

/**
 * @typedef {object} State
 * @property {Kind} kind
 * @property {Game} game
 * @property {Game | null} previous the game before New game, which Undo brings back
 * @property {"board" | "totals"} input
 * @property {string} typed
 * @property {{ at: number, isAfterPause: boolean }} tapped the latest dart
 * @property {string} refusal why the latest entry was not kept
 * @property {{ rules: Rules, visits: Visit[], answer: Answer<Score> } | null} scored
 * @property {Score | null} score the latest that was legal
 * @property {Setup | null} setup
 * @property {boolean} isListing whether the list of visits is open
 * @property {Correction | null} correction
 * @property {Problem | null} outage
 * @property {string} copied
 */

export const END = "End visit";
export const STILL_OPEN = "A visit is still open. Press End visit, or undo its darts.";
/** To the API it is a miss, as `0` is. */
const UNTHROWN = "-";
const DARTS_IN_VISIT = 3;
/** The next player takes longer than this to step up and throw. */
const WALK_MS = 3000;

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
  const unsaved = {
    tapped: { at: 0, isAfterPause: false },
    refusal: "",
    scored: null,
    score: null,
    outage: null,
    copied: "",
  };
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

/** A change that Undo takes back whole. @param {State} state @param {Partial<Game>} fields */
export function edited(state, fields) {
  const { rules, visits, isOpen } = state.game;
  return withGame(state, { ...fields, unedited: { rules, visits, isOpen } });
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
function isMidVisit(score) {
  return (score?.next?.dart ?? 1) > 1;
}

/** @param {State} state */
export function isVisitOpen({ game, score }) {
  return isMidVisit(score) || Boolean(game.isOpen && score?.next);
}

/** Whether the visit can take no more darts, and only waits to be ended. @param {State} state */
export function isVisitFull(state) {
  return isVisitOpen(state) && !isMidVisit(state.score);
}

/** @param {State} state @param {Entry} entry */
function enter(state, entry) {
  const queue = [...state.game.queue, entry];
  return withGame({ ...state, typed: "", refusal: "" }, { queue, unedited: null });
}

/**
 * What is typed may be a whole visit whose Enter was forgotten. So a tap joins it in the field, where it stays in sight.
 * @param {State} state @param {string} tapped @returns {State | null}
 */
function stoppedByTyping(state, tapped) {
  const refusal = "What was typed has not been entered. Put it right, or press Undo to clear it.";
  return state.typed.trim() ? { ...state, typed: `${state.typed} ${tapped} `, refusal } : null;
}

/** @param {State} state @param {Entry} entry @param {number} at in milliseconds @returns {State} */
export function tap(state, entry, at) {
  const tapped = entry === END ? state.tapped : { at, isAfterPause: at - state.tapped.at > WALK_MS };
  return stoppedByTyping(state, spelled([entry])) ?? enter({ ...state, tapped }, entry);
}

/** @param {State} state @returns {State} */
export function swapInput(state) {
  const input = state.input === "board" ? "totals" : "board";
  return stoppedByTyping(state, input) ?? { ...state, input };
}

/** Before a leg's first dart, it gives the first throw to `player`. @param {State} state @param {X01Match} match @param {number} player */
export function chooseStarter(state, { legs }, player) {
  const { rules, visits, choices = [] } = state.game;
  const starters = [...legs.slice(0, -1).map(({ starter }) => starter), player];
  const choice = { at: visits.length, starters: rules.starters };
  return withGame(state, { rules: { ...rules, starters }, choices: [...choices, choice], unedited: null });
}

/** @param {State} state */
export function enterTypedDarts(state) {
  const text = state.typed.replace(/[;；，、]/g, ",").replace(/[–—−ー－]/g, "-");
  // The API gets these darts as a list, so it cannot see that the dashes have two readings.
  const dashed = /([^\s,-]+)\s+-\s+([^\s,-]+)\s+-\s+([^\s,-]+)/.exec(text)?.slice(1);
  if (dashed) {
    const refusal = `Type ${dashed.join(" ")} for three darts, or ${dashed.join(" 0 ")} if the dashes are misses.`;
    return { ...state, refusal };
  }
  const darts = text.split(/[\s,]+/).filter(Boolean);
  if (darts.length > DARTS_IN_VISIT)
    return { ...state, refusal: "Type one visit at a time, with up to three darts." };
  return darts.length ? enter(state, darts) : state;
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
 * Takes back what is half typed, or else the latest entry, choice of who throws first, or New game.
 * @param {State} before
 * @returns {State}
 */
export function undo(before) {
  const state = { ...before, refusal: "" };
  const { rules, visits, isOpen, typedAt, choices = [], queue, held, unedited } = state.game;
  if (state.typed) return { ...state, typed: "" };
  if (unedited) return withGame(state, { ...unedited, unedited: null });
  if (queue.length > 0) return withGame(state, { queue: queue.slice(0, -1) });
  if (held) {
    const entries = held.entries.slice(0, -1);
    return withGame(state, { held: entries.length > 0 ? { ...held, entries } : null });
  }
  const choice = last(choices);
  if (choice?.at === visits.length)
    return withGame(state, { rules: { ...rules, starters: choice.starters }, choices: choices.slice(0, -1) });
  const visit = last(visits);
  if (visit === undefined) return { ...state, game: state.previous ?? state.game, previous: null };
  const tapped = Array.isArray(visit) && !typedAt?.includes(visits.length - 1) ? visit : [];
  const rest = isOpen ? tapped.slice(0, -1) : tapped.filter((dart) => dart !== UNTHROWN);
  return withGame(state, {
    visits: [...visits.slice(0, -1), ...(rest.length ? [rest] : [])],
    isOpen: rest.length > 0,
    strays: [],
  });
}

/** @param {State} state @param {Rules} [rules] @returns {State} */
export function newGame(state, rules = state.game.rules) {
  const previous = hasBegun(state.game) ? state.game : state.previous;
  return { ...state, game: emptyGame({ ...rules, starters: undefined }), previous, typed: "", refusal: "" };
}

/** Darts too many may be the next player's visit, unless a doubled tap explains them. Later taps wait for the answer. @param {Game} game */
export function mayHaveMissedEnd({ visits, queue, strays = [], areStraysLate }) {
  const tapped = [last(visits), strays].flat();
  const doubled = !areStraysLate && tapped.some((dart, at) => dart === tapped[at + 1]) ? 1 : 0;
  return queue[0] === END && strays.length > doubled;
}

/** @param {State} state @param {boolean} areNextVisit */
export function settleStrays(state, areNextVisit) {
  const { queue, strays = [] } = state.game;
  const kept = areNextVisit ? [END, ...strays] : [];
  return withGame({ ...state, refusal: "" }, { queue: [...kept, ...queue], strays: [] });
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
  if (answer.ok && queue.length > 0 && !mayHaveMissedEnd(game)) {
    const [entry] = queue;
    return { kind, rules, visits: withEntry(visits, entry, isVisitOpen(state), isVisitFull(state)), entry };
  }
  if (!setup?.proposal) return null;
  const { proposal } = setup;
  return { kind, rules: proposal.rules, visits: proposal.keepsVisits ? visits : NO_VISITS, proposal };
}

// Remembered, because a question is the same only if it holds the very same list.
const withEntry = memoize(
  /** @param {Visit[]} visits @param {Entry} entry @param {boolean} isOpen @param {boolean} isFull @returns {Visit[]} */
  (visits, entry, isOpen, isFull) => {
    if (typeof entry !== "string") return isOpen ? visits : [...visits, entry];
    if (isFull) return visits;
    const thrown = isOpen ? /** @type {string[]} */ (last(visits)) : [];
    const added = entry === END ? Array(DARTS_IN_VISIT - thrown.length).fill(UNTHROWN) : [entry];
    return [...(isOpen ? visits.slice(0, -1) : visits), [...thrown, ...added]];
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
    return proposal.keepsVisits && visits.length
      ? edited(changed, { rules })
      : withGame(proposal.keepsVisits ? changed : newGame(changed), { rules, visits });
  }
  if (entry === undefined) return scored;
  if (!answer.ok && Array.isArray(entry)) {
    const thrown = Number(answer.problem.pointer?.split("/")[3]);
    const refusal = `The visit was over, so ${spelled(entry.slice(thrown))} did not count.`;
    const queue = [entry.slice(0, thrown), ...state.game.queue.slice(1)];
    if (thrown > 0 && answer.problem.code !== "invalid_dart")
      return withGame({ ...state, refusal }, { queue });
  }
  if (!answer.ok) return refused(state, entry, answer.problem);
  const hasNoRoom = visits === state.game.visits && entry !== END;
  return hasNoRoom ? turnedAway(state, entry) : accepted(scored, entry, visits);
}

/** @param {State} state @param {Entry} entry @param {Visit[]} visits */
function accepted(state, entry, visits) {
  const { held, queue, typedAt = [], choices, strays = [] } = state.game;
  // The press that ends the visit must not hide this.
  const refusal = strays.length ? `${spelled(strays)} did not count. That visit was over.` : state.refusal;
  const isOpen = typeof entry === "string" && entry !== END;
  const mustEnd = Array.isArray(entry) && isMidVisit(state.score);
  const isReplaced = held && !isOpen && !mustEnd;
  return withGame(
    { ...state, refusal },
    {
      visits,
      isOpen,
      strays: [],
      choices: choices?.filter(({ at }) => at <= state.game.visits.length),
      typedAt: [
        ...typedAt.filter((at) => at < state.game.visits.length),
        ...(Array.isArray(entry) ? [visits.length - 1] : []),
      ],
      queue: [...(mustEnd ? [END] : []), ...(isReplaced ? held.entries : []), ...queue.slice(1)],
      held: isReplaced ? null : held,
    },
  );
}

/** A dart too many goes alone. A whole visit takes those behind it, or they would be the wrong players'. @param {State} state @param {Entry} entry */
function turnedAway(state, entry) {
  const { queue, strays: earlier = [] } = state.game;
  if (typeof entry !== "string")
    return withGame({ ...state, refusal: `${spelled(queue)} did not count. ${STILL_OPEN}` }, { queue: [] });
  const count = [...queue, END].findIndex((it) => it === END || typeof it !== "string");
  const strays = [...earlier, ...queue.slice(0, count).map(String)];
  const refusal = `${spelled(strays)} did not count. That visit was over. End it first.`;
  return withGame(
    { ...state, refusal },
    { queue: queue.slice(count), strays, areStraysLate: state.tapped.isAfterPause },
  );
}

/** @param {State} state @param {Entry} entry @param {Problem} problem */
function refused(state, entry, problem) {
  const entries = [...(state.game.held?.entries ?? []), ...state.game.queue.slice(1)];
  if (state.score?.complete) {
    const late = [entry, ...entries].filter((it) => it !== END);
    const refusal = late.length ? `The game was over, so ${spelled(late)} did not count.` : state.refusal;
    return withGame({ ...state, refusal }, { queue: [], held: null });
  }
  const isTotalAsDart = state.kind === "x01" && Array.isArray(entry) && /^\d+$/.test(String(entry));
  const reason = `${spelled([entry])} was not kept. ${isTotalAsDart ? "For a total, press Totals." : problem.detail}`;
  const held = entries.length > 0 ? { entries, after: entry, reason, isSeen: false } : null;
  // It stays in the field, so that the next player's total cannot take its place unseen.
  const typed = (typeof entry === "number" && !held ? entry : "") + state.typed;
  return withGame(
    { ...state, refusal: typed ? `${reason} Erase it first.` : reason, typed },
    { queue: [], held },
  );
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
  [UNTHROWN, "Miss"],
  ["S25", "25"],
  ["D25", "Bull"],
]);

/** Darts and totals as players say them. @param {Entry[]} entries */
export function spelled(entries) {
  const name = (/** @type {string | Total} */ entry) => {
    if (typeof entry === "string") return DART_NAMES.get(entry) ?? entry;
    return typeof entry === "number" ? entry : `${entry.score} with ${counted(entry.darts, "dart")}`;
  };
  return entries.flat().map(name).join(", ");
}
