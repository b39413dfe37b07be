// The players' sheets and totals, team by team.

import { h } from "../dom.js";
import { PERFECT, frames, isPerfect } from "../sheet.js";
import { range } from "../util.js";
import { fitted } from "./fitted.js";
import { turnsHere } from "./state.js";

/** @import { Game, Player, Team } from "api-types" */

/** @typedef {(player: Player, frame: number) => void} PickFrame */
/** @typedef {{ label: string, of: (player: Player) => string | number }} Column */

/** More teams than this have no room for their series. */
const MOST_WITH_SERIES = 4;

/** @type {WeakMap<Element, Element | null>} */
const revealed = new WeakMap();

/** @param {Game} game @param {PickFrame} [onPickFrame] */
export function standings(game, onPickFrame) {
  const columns = columnsOf(game);
  const players = [...game.players].sort((a, b) => teamIndex(game, a.team) - teamIndex(game, b.team));
  return h(
    "div.standings",
    { style: `--columns: ${columns.length}`, ref: revealWhoIsUp },
    h(
      "div.column-heads",
      { "aria-hidden": true },
      h("div.frames", {}, ...range(1, 10).map((number) => h("span", {}, number))),
      h("div.totals", {}, ...columns.map(({ label }) => h("span", {}, label))),
    ),
    ...players.map((player) => row(game, player, columns, onPickFrame)),
  );
}

/** @param {Game} game @param {Team[]} teams */
export function teamTotals(game, teams) {
  const items = teams.map(({ name, total_with_handicap, series_total }) =>
    h(
      "div.team-total",
      { class: game.winning_teams?.includes(name) && "winner", style: teamColour(game, name) },
      fitted("div.team-name", h("bdi", {}, name)),
      game.series_game > 1 &&
        teams.length <= MOST_WITH_SERIES &&
        h("span.hint", {}, `Series ${series_total}`),
      h("strong", {}, total_with_handicap),
    ),
  );
  return h("section.team-totals", { "aria-label": "Teams", style: `--teams: ${teams.length}` }, ...items);
}

/** @param {Game} game @returns {Column[]} */
function columnsOf({ players, series_game }) {
  /** @type {Column[]} */
  const columns = [{ label: "Total", of: (player) => player.total_with_handicap }];
  if (series_game > 1) columns.unshift({ label: "Series", of: (player) => player.series_total });
  if (players.some(({ handicap }) => handicap)) {
    columns.unshift({ label: "Hcp", of: handicapOf });
  }
  return columns;
}

/** A player who sits out has a total of 0, and so gets no handicap. @param {Player} player */
function handicapOf({ handicap, total_with_handicap }) {
  return handicap && total_with_handicap ? `+${handicap}` : "";
}

/** @param {Game} game @param {Player} player @param {Column[]} columns @param {PickFrame} [onPickFrame] */
function row(game, player, columns, onPickFrame) {
  const isUp = turnsHere(game).some((up) => up.player === player.player);
  const onPick = onPickFrame && ((/** @type {number} */ frame) => onPickFrame(player, frame));
  const notes = notesOn(game, player).flatMap((note) => [" ", h("small", {}, note)]);
  const totals = columns.map(({ label, of }) =>
    h("p", {}, of(player) !== "" && h("small", {}, `${label} `), h("strong", {}, of(player))),
  );
  return h(
    "section.player",
    {
      class: player.paused
        ? "paused"
        : !game.winning_teams && game.winners.includes(player.player) && "winner",
      style: teamColour(game, player.team),
      "aria-current": isUp,
      "aria-label": player.team ? `${player.name}, ${player.team}` : player.name,
    },
    fitted("div.who", h("bdi", {}, player.name), ...notes),
    player.blind === undefined
      ? frames(player.sheet, { isUp, onPick })
      : h("p.blind-score", {}, `${player.vacant ? "Vacancy" : "Blind"} score ${player.blind}`),
    h("div.totals", {}, ...totals),
  );
}

/** @param {Game} game @param {Player} player */
function notesOn(game, { player, paused, vacant, sheet }) {
  const { winners, players, up_by_lane, via_lane } = game;
  const lane = up_by_lane?.find((up) => up.player === player)?.lane;
  return [
    winners.includes(player) && players.length > 1 && titleOfBest(game),
    isPerfect(sheet) && PERFECT,
    via_lane && lane && lane !== via_lane && `Up on lane ${lane}`,
    vacant && "Vacant",
    paused && "Paused",
    sheet.no_tap && `${sheet.no_tap}-pin no-tap`,
  ].filter(Boolean);
}

/** A match is won by a team, which need not have the best player. @param {Game} game */
function titleOfBest({ winners, winning_teams }) {
  if (winning_teams) return "High game";
  return winners.length > 1 ? "Joint winner" : "Winner";
}

/** @param {Game} game @param {string | undefined} team */
function teamIndex({ teams = [] }, team) {
  return team ? teams.findIndex(({ name }) => name === team) : teams.length;
}

/**
 * Steps of the golden angle keep any number of hues apart.
 * @param {Game} game @param {string | undefined} team
 */
export function teamColour(game, team) {
  return team && `--team: hsl(${40 + 137.5 * teamIndex(game, team)}, 75%, 48%)`;
}

/**
 * Scrolls only when the turn passes, so that a reader can look at other rows meanwhile.
 * @param {HTMLElement} list
 */
function revealWhoIsUp(list) {
  const row = /** @type {HTMLElement | null} */ (list.querySelector(".player[aria-current=true]"));
  if (row === revealed.get(list)) return;
  revealed.set(list, row);
  if (!row) return;
  requestAnimationFrame(() => {
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop);
  });
}
