// How a game or a night ended: the winner, and then everyone in rank order. All of it is drawn from
// the series, so that a correction or an erasure reaches every part at once.

import { h } from "../dom.js";
import { PERFECT, isPerfect } from "../sheet.js";
import { counted } from "../util.js";
import { fitted } from "./fitted.js";
import { teamColour } from "./standings.js";

/** @import { Game, Series, SeriesRow } from "api-types" */
/** @import { Child } from "../dom.js" */

/** @typedef {{ name: string, total_with_handicap: number }} Scorer */
/** @typedef {{ names: Child[], words: string }} Verdict */

/** A larger tie is only counted. */
const MOST_NAMED = 3;

/** The recap's letters. @type {[string, string, (row: SeriesRow) => unknown][]} */
const MARKS = [
  ["b", "blind", (row) => row.blind !== undefined],
  ["n", "no-tap", (row) => row.no_tap && row.blind === undefined && !row.sat_out],
  ["u", "unfinished", (row) => row.unfinished],
];

/** @param {Game} game @param {Series} series @param {boolean} hasLinks to each game's scores */
export function results(game, series, hasLinks) {
  const { games, people, teams = [] } = series;
  const index = games.findIndex(({ id, status }) => id === game.id && status === "finished");
  const ofGame = index >= 0 && gameInSeries(series, index);
  const ofSeries = (!ofGame || games.length > 1) && seriesResult(series);
  const [verdict, second] = (series.complete ? [ofSeries, ofGame] : [ofGame, ofSeries]).flatMap(
    (it) => it || [],
  );
  const heads = games.map(({ id, series_game }) => {
    const label = games.length > 5 ? series_game : `Game ${series_game}`;
    return h("th", { scope: "col" }, hasLinks ? h("a", { href: `#/game/${id}?stay` }, label) : label);
  });
  const rows = [
    ...byRank(teams).map((team) => row(team, team.games, teamColour(game, team.name), "of-team")),
    ...byRank(people).map((person) => row(person, person.games.map(score), teamColour(game, person.team))),
  ];
  const bowled = people.flatMap((person) => person.games.flatMap((row) => row ?? []));
  const notes = [
    ...(people.some((it) => it.total !== it.total_with_handicap) ? ["With handicap"] : []),
    ...MARKS.filter(([, , applies]) => bowled.some(applies)).map(([letter, words]) => `${letter}: ${words}`),
  ];
  return h(
    "section.results",
    { "aria-label": "Results", style: `--rows: ${rows.length + 1}; --games: ${games.length}` },
    h(
      "div.verdict",
      { role: "status" },
      fitted("strong", ...verdict.names),
      fitted("p", verdict.words),
      second && fitted("p.lead", ...second.names, ` ${second.words}`),
    ),
    h(
      "div.ranking",
      {},
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("td", { colspan: 2 }, notes.join(" · ")),
            ...heads,
            h("th", { scope: "col" }, "Series"),
          ),
        ),
        h("tbody", {}, ...rows),
      ),
    ),
  );
}

/**
 * @template {{ rank: number }} Ranked
 * @param {Ranked[]} ranked
 */
function byRank(ranked) {
  return [...ranked].sort((a, b) => a.rank - b.rank);
}

/** @param {SeriesRow | null} row */
function score(row) {
  if (!row || row.sat_out) return null;
  const letters = MARKS.filter(([, , applies]) => applies(row)).map(([letter]) => letter);
  return h("span", {}, h("small", {}, ...letters), row.total_with_handicap);
}

/** @param {Scorer & { rank: number }} scorer @param {Child[]} totals @param {string} [style] @param {string} [kind] */
function row({ rank, name, total_with_handicap }, totals, style, kind) {
  return h(
    "tr",
    { class: kind, style },
    h("td", {}, rank),
    h("th", { scope: "row" }, fitted("div", h("bdi", {}, name))),
    ...totals.map((total) => h("td", {}, total ?? "–")),
    h("td", {}, total_with_handicap),
  );
}

/** For the banner above a finished game's sheets. @param {Game} game */
export function gameResult({ teams = [], winning_teams, winners, players }) {
  const bestTeams = teams.filter(({ name }) => winning_teams?.includes(name));
  const best = players.filter(({ player }) => winners.includes(player));
  return victory(bestTeams, best, players.length, "");
}

/** @param {Series} series @param {number} index of a finished game */
function gameInSeries({ games, people, teams = [] }, index) {
  const { winners, winning_teams, series_game } = games[index];
  const bestTeams = teams
    .filter(({ name }) => winning_teams?.includes(name))
    .map(({ name, games }) => ({ name, total_with_handicap: games[index] ?? 0 }));
  const players = people.flatMap(({ person, name, games: { [index]: row } }) =>
    row ? { ...row, person, name } : [],
  );
  const best = players.filter(({ person }) => winners.includes(person));
  return victory(bestTeams, best, players.length, games.length > 1 ? ` game ${series_game}` : "");
}

/**
 * @param {Scorer[]} teams those that won @param {(Scorer & { total?: number, sheet?: { total: number } })[]} players likewise
 * @param {number} count of all its players @param {string} which game it was, if that needs saying
 * @returns {Verdict}
 */
function victory(teams, players, count, which) {
  const best = teams.length ? teams : players;
  if (!best.length) return { names: ["Nobody"], words: `won${which || " this game"}` };
  const pins = best[0].total_with_handicap;
  const result = `${best.length > 1 ? "tied" : "won"}${which} with ${pins}`;
  const words = count > 1 ? result : `scored ${pins}${which && ` in${which}`}`;
  const wasPerfect = !teams.length && players.every((it) => isPerfect(it.sheet ?? it));
  return { names: names(best, best === teams), words: wasPerfect ? `${words} · ${PERFECT}` : words };
}

/** @param {Series} series @returns {Verdict} */
function seriesResult({ complete, people, teams = [], leaders, leading_teams }) {
  const best = leading_teams
    ? teams.filter(({ name }) => leading_teams.includes(name))
    : people.filter(({ person }) => leaders.includes(person));
  if (!best.length) return { names: ["Nobody"], words: complete ? "won the series" : "leads yet" };
  const [alone, tied] = complete ? ["won", "tied"] : ["ahead in", "level in"];
  const how = people.length > 1 ? `${best.length > 1 ? tied : alone} the series with` : "has a series of";
  return { names: names(best, Boolean(leading_teams)), words: `${how} ${best[0].total_with_handicap}` };
}

/** @param {Scorer[]} named @param {boolean} areTeams */
function names(named, areTeams) {
  if (named.length > MOST_NAMED) return [counted(named.length, areTeams ? "team" : "player")];
  const before = (/** @type {number} */ index) => index > 0 && (index < named.length - 1 ? ", " : " and ");
  return named.flatMap(({ name }, index) => [before(index), h("bdi", {}, name)]);
}
