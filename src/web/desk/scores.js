// A game's totals with handicap, team by team if it has teams.

import { h } from "../shared/dom.js";
import { noteOn } from "../shared/sheet.js";

/** @import { AnyGame } from "./state.js" */

/** @typedef {{ name: string, total_with_handicap: number, series_total: number }} Scorer */

/** In a tile, a larger party puts two names on a line where they fit. */
const ONE_COLUMN = 4;
/** A name too long for a tile's whole line keeps at least this many letters. */
const LETTERS_KEPT = 8;

/** Everyone's game and series. @param {AnyGame} game */
export function scores(game) {
  const hasSeries = game.series_game > 1;
  const heads = hasSeries && tally("", "heads", "", "Game", "Series");
  const groups = groupsOf(game).map(({ team, players }) =>
    h(
      "span",
      {},
      team && line(team, "of-team", "", hasSeries),
      ...players.map((player) => playerLine(game, player, hasSeries)),
    ),
  );
  return h("span.tallies", {}, heads, ...groups);
}

/** For a tile, where only teams have room for their series. @param {AnyGame} game */
export function briefScores(game) {
  const groups = groupsOf(game).map(({ team, players }) =>
    h(
      "span",
      { class: players.length > ONE_COLUMN && !team && "packed" },
      team && line(team, "of-team", "", false),
      team && game.series_game > 1 && tally("Series", "of-series", "", team.series_total),
      ...players.map((player) => playerLine(game, player, false)),
    ),
  );
  const isUncut = startAlike(game.players) || startAlike(game.teams ?? []);
  return h("span.tallies", { class: isUncut && "uncut" }, ...groups);
}

/** Each team, and then the players who are in none. @param {AnyGame} game */
function groupsOf({ teams = [], players }) {
  return [...teams, undefined]
    .map((team) => ({ team, players: players.filter((player) => player.team === team?.name) }))
    .filter(({ players }) => players.length > 0);
}

/** @param {AnyGame} game @param {AnyGame["players"][number]} player @param {boolean} hasSeries */
function playerLine({ up, up_by_lane }, player, hasSeries) {
  const isDue = (up_by_lane ?? [up]).some((turn) => turn?.player === player.player);
  return line(player, isDue && "due", noteOn(player), hasSeries);
}

/** @param {Scorer} scorer @param {string | false} kind @param {string} note @param {boolean} hasSeries */
function line({ name, total_with_handicap, series_total }, kind, note, hasSeries) {
  return tally(name, kind, note, total_with_handicap, ...(hasSeries ? [series_total] : []));
}

/** @param {string} name @param {string | false} kind @param {string} note @param {(string | number)[]} figures */
function tally(name, kind, note, ...figures) {
  return h(
    "span.tally",
    { class: kind },
    h("bdi", { title: name }, name),
    h("span.hint", {}, note),
    ...figures.map((figure) => h("span.pins", {}, figure)),
  );
}

/** Whether two of the names could look the same if they were cut short. @param {{ name: string }[]} named */
function startAlike(named) {
  return new Set(named.map(({ name }) => name.slice(0, LETTERS_KEPT))).size < named.length;
}
