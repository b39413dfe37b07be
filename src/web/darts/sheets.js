// The chalkboard, the cricket grid and the statistics. Every figure in them is the API's.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { range } from "../shared/util.js";
import { pickVisit } from "./correction.js";
import { settledScore, visitsOf } from "./state.js";
import { decimal, nameOf, showPlayerUp } from "./turn.js";

/** @import { CricketGame, X01Match, X01Visit } from "api-types" */
/** @import { Send } from "./scorer.js" */
/** @import { Score, State } from "./state.js" */

const MARKS = ["", "/", "X", "⊗"];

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

/** @param {State} state @param {Send} send */
export function sheet(state, send) {
  const { score, kind } = state;
  const ref = (/** @type {HTMLElement} */ slate) => {
    if (scrolledFor.get(slate) === score) return;
    scrolledFor.set(slate, score);
    slate.scrollTop = slate.scrollHeight;
    showPlayerUp(slate);
  };
  const label = kind === "x01" ? "Chalkboard" : "Cricket grid";
  const parts = score ? ("legs" in score ? chalkboard(score, send) : grid(score)) : [];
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

/** @param {X01Match} match @param {Send} send */
function chalkboard(match, send) {
  const onPick = (/** @type {X01Visit} */ visit) => send(pickVisit, visitsOf(match).indexOf(visit));
  const legs = match.legs.map(({ leg, winner, visits }) => {
    const columns = match.players.map(({ player }) => visits.filter((visit) => visit.player === player));
    const rounds = Math.max(...columns.map((column) => column.length));
    const rows = range(0, rounds - 1).map((round) =>
      h("tr", {}, ...columns.flatMap((column) => chalked(column[round], onPick))),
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

/** @param {X01Visit | undefined} visit @param {(visit: X01Visit) => void} onPick */
function chalked(visit, onPick) {
  const scored =
    visit &&
    button(visit.bust ? "Bust" : visit.score, () => onPick(visit), { title: visit.darts?.join(" ") });
  return [h("td.scored", {}, scored), h("td.left", {}, visit?.remaining)];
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
