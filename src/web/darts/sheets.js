// The chalkboard, the cricket grid and the statistics. Every figure in them is the API's.

import { h } from "../shared/dom.js";
import { range } from "../shared/util.js";
import { settledScore } from "./state.js";
import { decimal, nameOf, showPlayerUp } from "./turn.js";

/** @import { CricketGame, X01Match } from "api-types" */
/** @import { Score, State } from "./state.js" */

const MARKS = ["", "/", "X", "Ⓧ"];

/** @type {[string, (player: X01Match["players"][number]) => string | number | null | undefined][]} */
const STATISTICS = [
  ["Legs", (player) => player.legs_won],
  ["Darts", (player) => player.darts],
  ["Average", (player) => decimal(player.average)],
  ["First nine", (player) => decimal(player.first_nine_average)],
  ["100+", (player) => player.visits_100_plus],
  ["140+", (player) => player.visits_140_plus],
  ["180", (player) => player.visits_180],
  ["Highest finish", (player) => player.highest_finish],
  ["Best leg", (player) => player.best_leg],
];

/** The score that each slate last scrolled for, so that it stays where a reader puts it. */
const scrolledFor = new WeakMap();

/** @param {State} state */
export function sheet(state) {
  const { score, kind } = state;
  const ref = (/** @type {HTMLElement} */ slate) => {
    if (scrolledFor.get(slate) === score) return;
    scrolledFor.set(slate, score);
    slate.scrollTop = slate.scrollHeight;
    showPlayerUp(slate);
  };
  const label = kind === "x01" ? "Chalkboard" : "Cricket grid";
  const parts = score ? ("legs" in score ? chalkboard(score) : grid(score)) : [];
  return h(
    "div.slate",
    { ref, tabindex: 0, role: "region", "aria-label": label },
    h(
      "table",
      {
        class: `${kind} ${settledScore(state) ? "" : "stale"}`,
        style: `--players: ${score?.players.length ?? 1}`,
      },
      ...parts,
    ),
  );
}

/** @param {Score} score @param {number} colspan */
function names(score, colspan) {
  return score.players.map((_, index) =>
    h(
      "th",
      { colspan, scope: "col", class: score.next?.player === index + 1 && "up" },
      nameOf(score, index + 1),
    ),
  );
}

/** @param {X01Match} match */
function chalkboard(match) {
  const legs = match.legs.map(({ leg, winner, visits }) => {
    const columns = match.players.map(({ player }) => visits.filter((visit) => visit.player === player));
    const rounds = Math.max(...columns.map((column) => column.length));
    const rows = range(0, rounds - 1).map((round) =>
      h("tr", {}, ...columns.flatMap((column) => chalked(column[round]))),
    );
    const title = [`Leg ${leg}`, ...(winner ? [", won by ", nameOf(match, winner)] : [])];
    return h(
      "tbody",
      {},
      h("tr", {}, h("td.leg", { colspan: 2 * columns.length }, h("span", {}, ...title))),
      ...rows,
    );
  });
  return [h("thead", {}, h("tr", {}, ...names(match, 2))), ...legs];
}

/** @param {X01Match["legs"][number]["visits"][number] | undefined} visit */
function chalked(visit) {
  return [
    h("td.scored", { title: visit?.darts?.join(" ") }, visit?.bust ? "Bust" : visit?.score),
    h("td.left", {}, visit?.remaining),
  ];
}

/** @param {CricketGame} game */
function grid(game) {
  const rows = [20, 19, 18, 17, 16, 15, 25].map((number) => {
    const counts = game.players.map(({ marks }) => Reflect.get(marks, number));
    return h(
      "tr",
      { class: counts.every((count) => count === 3) && "closed" },
      h("th", { scope: "row" }, number === 25 ? "Bull" : number),
      ...counts.map((count) => h("td", { "aria-label": `${count} of 3 marks` }, MARKS[count])),
    );
  });
  return [h("thead", {}, h("tr", {}, h("th"), ...names(game, 1))), h("tbody", {}, ...rows)];
}

/** @param {X01Match} match */
export function statistics(match) {
  const rows = STATISTICS.map(([label, figure]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      ...match.players.map((player) => h("td", {}, figure(player) ?? "–")),
    ),
  );
  return h(
    "div.card.darts-statistics",
    { tabindex: 0, role: "region", "aria-label": "Statistics" },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), ...names(match, 1))), h("tbody", {}, ...rows)),
  );
}
