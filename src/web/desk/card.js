// A bowler's statistics, on the screen and on paper.

import { triangle } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";

/** @import { BowlerStats } from "api-types" */
/** @import { Bowler } from "./bowlers.js" */

const COMMONEST = 8;

/** @param {Bowler} bowler @param {boolean} isCurrent */
export function bowlerCard({ member, names, stats, unreadable }, isCurrent) {
  return h(
    "article.card.bowler",
    { class: !isCurrent && "stale" },
    h("header", {}, h("h2", {}, h("bdi", {}, names[0])), h("p.hint", {}, "Member ", h("bdi", {}, member))),
    ...(stats.games ? statistics(stats) : [h("p", {}, "None of their games counts towards a card yet.")]),
    stats.skipped > 0 &&
      h(
        "p.hint",
        {},
        `${counted(stats.skipped, "game")} left out. The card counts only complete ten-pin games without no-tap.`,
      ),
    unreadable > 0 && h("p.error", {}, `The server cannot read ${counted(unreadable, "game")} of theirs.`),
  );
}

/** @param {BowlerStats} stats */
function statistics(stats) {
  return [
    h(
      "dl.figures",
      {},
      figure("Average", stats.average?.toFixed(2)),
      figure("Games", stats.games),
      figure("High", stats.high),
      figure("Low", stats.low),
      figure("First ball", stats.first_ball_average?.toFixed(2)),
      figure("Clean games", stats.clean_games),
    ),
    h(
      "dl.rates",
      {},
      rate("Strikes", stats.strikes),
      rate("Spares", stats.spares),
      rate("Single pins", stats.single_pins),
      rate("Splits", stats.splits),
    ),
    h("h3.label", {}, "Commonest leaves"),
    stats.leaves.length
      ? h("ol.leaves", {}, ...stats.leaves.slice(0, COMMONEST).map(leave))
      : h("p.hint", {}, "None is known. Leaves come from balls that are entered on the console's pin deck."),
  ];
}

/** @param {string} label @param {string | number | null | undefined} value */
function figure(label, value) {
  return h("div", {}, h("dt.label", {}, label), h("dd", {}, value ?? "–"));
}

/** @param {string} label @param {BowlerStats["strikes"]} tally */
function rate(label, { made, chances }) {
  const percent = chances ? Math.round((100 * made) / chances) : null;
  return h(
    "div",
    {},
    h("dt.label", {}, label),
    h(
      "dd",
      {},
      h("strong", {}, percent === null ? "–" : `${percent}%`),
      h("span.hint", {}, chances ? ` ${made} of ${chances}` : " no chances"),
      h("div.gauge", {}, h("div", { style: `width: ${percent ?? 0}%` })),
    ),
  );
}

/** @param {BowlerStats["leaves"][number]} leave */
function leave({ standing, made, chances }) {
  return h(
    "li",
    {},
    triangle((pin) => h("span", { class: standing.includes(pin) && "standing" })),
    h("strong", {}, standing.join("-")),
    h("span.hint", {}, `made ${made} of ${chances}`),
  );
}
