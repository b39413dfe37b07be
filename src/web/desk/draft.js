// A party that is being typed in, and the game that it asks for.

import { wholeNumber } from "../shared/controls.js";
import { RULES } from "../shared/rules.js";
import { laneTrouble, numberTrouble } from "./forms.js";

/** @import { Trouble } from "./state.js" */

/** @typedef {{ side: number, name: string, handicap: string, noTap: string, member: string, blind: string, isVacant: boolean }} Bowler */
/** @typedef {{ isMatch: boolean, lane: string, keptFrom: string, limit: string, rules: string, teams: string[], bowlers: Bowler[] }} Draft */

export const TEAM_NAMES = ["Team 1", "Team 2"];

/** A bowler's field in the form, for each one in the API. */
const FIELDS = { name: "name", handicap: "handicap", no_tap: "noTap", ref: "member", blind: "blind" };

/** @type {Draft} */
export const EMPTY_DRAFT = {
  isMatch: false,
  lane: "",
  keptFrom: "",
  limit: "",
  rules: RULES[0][0],
  teams: ["", ""],
  bowlers: [0, 0, 1, 1].map(emptyBowler),
};

/** @param {number} side @returns {Bowler} */
export function emptyBowler(side) {
  return { side, name: "", handicap: "", noTap: "", member: "", blind: "", isVacant: false };
}

/**
 * The rows that are not empty, in bowling order. Only a match has blinds, and only a blind can be vacant.
 * @param {Draft} draft
 */
function entrants({ isMatch, bowlers }) {
  return bowlers
    .map((bowler, row) => ({ ...bowler, row, blind: isMatch ? bowler.blind : "" }))
    .map((bowler) => ({ ...bowler, isVacant: bowler.isVacant && bowler.blind.trim() !== "" }))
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
    ...bowlers.flatMap(({ row, name, handicap, blind, isVacant }) => [
      name.trim() || isVacant ? null : { field: `${row}/name`, words: "Type this bowler's name." },
      numberTrouble(`${row}/handicap`, handicap),
      numberTrouble(`${row}/blind`, blind),
    ]),
  ];
  return troubles.find(Boolean) ?? undefined;
}

/** Uneven teams may bowl, but a league will not take their match. @param {Draft} draft */
export function unevenTeamsHint(draft) {
  const [lower, higher] = [0, 1].map((side) => entrants(draft).filter((row) => row.side === side).length);
  if (!draft.isMatch || !lower || !higher || lower === higher) return "";
  return `The teams have ${lower} and ${higher} places. For a league, even them with a blind or a vacant place.`;
}

/** @param {Draft} draft */
export function newGame(draft) {
  return {
    lane: Number(wholeNumber(draft.lane)),
    pair: draft.isMatch,
    max_games: wholeNumber(draft.limit),
    rules: draft.rules,
    players: entrants(draft).map(({ side, name, handicap, noTap, member, blind, isVacant }) => ({
      name: name.trim() || "Vacant",
      handicap: wholeNumber(handicap),
      no_tap: wholeNumber(noTap),
      ref: member.trim() || null,
      blind: wholeNumber(blind),
      vacant: isVacant,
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
