// A party that is being typed in, and the game that it asks for.

import { wholeNumber } from "../shared/controls.js";
import { RULES } from "../shared/rules.js";
import { ifAllowed } from "../shared/saving.js";
import { memoize } from "../shared/util.js";
import { laneTrouble, numberTrouble } from "./forms.js";

/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Trouble } from "./state.js" */

/** @typedef {{ side: number, name: string, handicap: string, noTap: string, member: string, blind: string }} Bowler */
/** @typedef {{ isMatch: boolean, lane: string, limit: string, rules: string, teams: string[], bowlers: Bowler[] }} Draft */

const STORED_AS = "alley/desk-draft";

export const TEAM_NAMES = ["Team 1", "Team 2"];

/** A bowler's field in the form, for each one in the API. */
const FIELDS = { name: "name", handicap: "handicap", no_tap: "noTap", ref: "member", blind: "blind" };

/** @type {Draft} */
export const EMPTY_DRAFT = {
  isMatch: false,
  lane: "",
  limit: "",
  rules: RULES[0][0],
  teams: ["", ""],
  bowlers: [0, 0, 1, 1].map(emptyBowler),
};

/** @returns {Draft} */
export function storedDraft() {
  return ifAllowed(() => JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null")) ?? EMPTY_DRAFT;
}

/** The effect that lets a draft outlast a reload. @returns {Effect<Desk>} */
export function storingDraft() {
  const store = memoize((/** @type {Draft} */ draft) =>
    ifAllowed(() =>
      draft === EMPTY_DRAFT
        ? sessionStorage.removeItem(STORED_AS)
        : sessionStorage.setItem(STORED_AS, JSON.stringify(draft)),
    ),
  );
  return ({ draft }) => store(draft);
}

/** @param {number} side @returns {Bowler} */
export function emptyBowler(side) {
  return { side, name: "", handicap: "", noTap: "", member: "", blind: "" };
}

/**
 * The rows that are not empty, in bowling order. Only a match has blinds.
 * @param {Draft} draft
 */
function entrants({ isMatch, bowlers }) {
  return bowlers
    .map((bowler, row) => ({ ...bowler, row, blind: isMatch ? bowler.blind : "" }))
    .filter(({ name, handicap, noTap, member, blind }) => (name + handicap + noTap + member + blind).trim())
    .sort((a, b) => (isMatch ? a.side - b.side : 0));
}

/** @param {Draft} draft @returns {Trouble | undefined} */
export function draftTrouble(draft) {
  const bowlers = entrants(draft);
  const troubles = [
    laneTrouble(draft.lane),
    numberTrouble("limit", draft.limit),
    bowlers.length ? null : { field: "0/name", words: "Type at least one bowler's name." },
    ...bowlers.flatMap(({ row, name, handicap, blind }) => [
      name.trim() ? null : { field: `${row}/name`, words: "Type this bowler's name." },
      numberTrouble(`${row}/handicap`, handicap),
      numberTrouble(`${row}/blind`, blind),
    ]),
  ];
  return troubles.find(Boolean) ?? undefined;
}

/** @param {Draft} draft */
export function newGame(draft) {
  return {
    lane: Number(wholeNumber(draft.lane)),
    pair: draft.isMatch,
    max_games: wholeNumber(draft.limit),
    rules: draft.rules,
    players: entrants(draft).map(({ side, name, handicap, noTap, member, blind }) => ({
      name,
      handicap: wholeNumber(handicap),
      no_tap: wholeNumber(noTap),
      ref: member.trim() || null,
      blind: wholeNumber(blind),
      team: draft.isMatch ? draft.teams[side].trim() || TEAM_NAMES[side] : null,
    })),
  };
}

/**
 * The form's field for each pointer into `newGame`.
 * @param {Draft} draft
 */
export function fieldsOf(draft) {
  const ofBowlers = entrants(draft).flatMap(({ row, side }, index) => [
    [`#/players/${index}/team`, `team/${side}`],
    ...Object.entries(FIELDS).map(([sent, field]) => [`#/players/${index}/${sent}`, `${row}/${field}`]),
  ]);
  return { "#/lane": "lane", "#/max_games": "limit", ...Object.fromEntries(ofBowlers) };
}
