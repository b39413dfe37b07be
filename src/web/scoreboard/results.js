// How a game or a night ended: the winner, and then everyone in rank order.

import { h } from "../shared/dom.js";
import { sheetPath } from "../shared/printing.js";
import { PERFECT, isPerfect } from "../shared/sheet.js";
import { counted } from "../shared/util.js";
import { fitted } from "./fitted.js";
import { teamColour } from "./standings.js";
import { playerOf } from "./state.js";

/** @import { Game, Series } from "api-types" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Board } from "./state.js" */

/** @typedef {{ name: string, total_with_handicap: number }} Scorer */
/** @typedef {{ names: Child[], words: string }} Verdict */

/** A larger tie is only counted. */
const MOST_NAMED = 3;

/**
 * @param {Board} board @param {Game} game @param {Series} series
 * @param {boolean} hasLinks to each game's scores and to the recap
 */
export function results({ zone }, game, series, hasLinks) {
  const isGameOver = game.status === "finished" && (!series.complete || series.games.length === 1);
  const verdict = isGameOver ? gameResult(game) : seriesResult(series);
  const lead = isGameOver && series.games.length > 1 && seriesResult(series);
  const teams = series.teams ?? [];
  const heads = series.games.map(({ id, series_game }) => {
    const label = series.games.length > 5 ? series_game : `Game ${series_game}`;
    return h("th", { scope: "col" }, hasLinks ? h("a", { href: `#/game/${id}?stay` }, label) : label);
  });
  const rows = [
    ...byRank(teams).map((team) => row(team, team.games, teamColour(game, team.name), "of-team")),
    ...byRank(series.people).map((person) => {
      const totals = person.games.map((row) => (row && !row.sat_out ? row.total_with_handicap : null));
      const wasBlind = !person.vacant && person.games.some((row) => row?.blind !== undefined);
      return row({ ...person, note: wasBlind && " (blind)" }, totals, teamColour(game, person.team));
    }),
  ];
  return h(
    "section.results",
    { "aria-label": "Results", style: `--rows: ${rows.length + 1}; --games: ${series.games.length}` },
    h(
      "div.verdict",
      { role: "status" },
      fitted("strong", ...verdict.names),
      fitted("p", verdict.words),
      lead && fitted("p.lead", ...lead.names, ` ${lead.words}`),
    ),
    h(
      "div.ranking",
      {},
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, h("td", { colspan: 2 }), ...heads, h("th", { scope: "col" }, "Series"))),
        h("tbody", {}, ...rows),
      ),
    ),
    hasLinks &&
      h("a.way-out", { href: sheetPath(game.id, zone, "/series"), target: "_blank" }, "Recap to print"),
  );
}

/**
 * @template {{ rank: number }} Ranked
 * @param {Ranked[]} ranked
 */
function byRank(ranked) {
  return [...ranked].sort((a, b) => a.rank - b.rank);
}

/**
 * @param {Scorer & { rank: number, note?: Child }} scorer @param {(number | null)[]} totals
 * @param {string | undefined} style @param {string} [kind]
 */
function row({ rank, name, note, total_with_handicap }, totals, style, kind) {
  return h(
    "tr",
    { class: kind, style },
    h("td", {}, rank),
    h("th", { scope: "row" }, fitted("div", h("bdi", {}, name), note)),
    ...totals.map((total) => h("td", {}, total ?? "–")),
    h("td", {}, total_with_handicap),
  );
}

/** @param {Game} game a finished one @returns {Verdict} */
export function gameResult(game) {
  const { teams = [], winning_teams, winners, players } = game;
  const bestTeams = teams.filter(({ name }) => winning_teams?.includes(name));
  const bestPlayers = winners.flatMap((number) => playerOf(game, number) ?? []);
  const best = bestTeams.length ? bestTeams : bestPlayers;
  if (!best.length) return { names: ["Game over"], words: "Nobody won this one" };
  const alone = bestTeams.length ? "won" : players.length > 1 ? "wins" : "finished";
  const words = `${best.length > 1 ? "tie for first" : alone} with ${best[0].total_with_handicap}`;
  const wasPerfect = !bestTeams.length && bestPlayers.every(({ sheet }) => isPerfect(sheet));
  return { names: names(best, best === bestTeams), words: wasPerfect ? `${words} · ${PERFECT}` : words };
}

/** @param {Series} series @returns {Verdict} */
function seriesResult({ complete, people, teams = [], leaders, leading_teams }) {
  const best = leading_teams
    ? teams.filter(({ name }) => leading_teams.includes(name))
    : people.filter(({ person }) => leaders.includes(person));
  if (!best.length) return { names: ["Nobody"], words: complete ? "won the series" : "leads yet" };
  const [alone, tied] = complete ? ["won", "tied"] : ["ahead in", "level in"];
  const words = `${best.length > 1 ? tied : alone} the series with ${best[0].total_with_handicap}`;
  return { names: names(best, Boolean(leading_teams)), words };
}

/** @param {Scorer[]} named @param {boolean} areTeams */
function names(named, areTeams) {
  if (named.length > MOST_NAMED) return [counted(named.length, areTeams ? "team" : "player")];
  const before = (/** @type {number} */ index) => index > 0 && (index < named.length - 1 ? ", " : " and ");
  return named.flatMap(({ name }, index) => [before(index), h("bdi", {}, name)]);
}
