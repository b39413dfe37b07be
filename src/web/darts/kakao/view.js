// Scores the Kakao puzzle's game.

import { asking } from "../../shared/asking.js";
import { button, codeField } from "../../shared/controls.js";
import { curlPanel } from "../../shared/curl.js";
import { h } from "../../shared/dom.js";
import { explain, message, summary } from "../../shared/messages.js";
import { leaveLink, linkNotice, restore, saving } from "../../shared/saving.js";
import { last, range } from "../../shared/util.js";
import { runView, set } from "../../shared/view.js";
import * as darts from "./state.js";

/** @import { DartsScore, Throw } from "api-types" */
/** @import { State } from "./state.js" */
/** @typedef {import("../../shared/view.js").Send<State>} Send */

const ZONES = {
  single: { name: "Single", sign: "S", power: "¹" },
  double: { name: "Double", sign: "D", power: "²" },
  triple: { name: "Triple", sign: "T", power: "³" },
};
const AWARDS = { star: { name: "Star *", sign: "*" }, oops: { name: "Oops #", sign: "#" } };
const IN_ADDRESS = ["marks"];
const HEADINGS = ["Throw", "Mark", "Base", "Awards", "Score", "Total"];
const HINT =
  "This is the Kakao puzzle's game. Double squares the points, and Triple cubes them. " +
  "Star doubles a throw and the one before it, and Oops makes a throw negative.";

/** @param {Element} root @param {AbortSignal} signal */
export function kakaoView(root, signal) {
  runView(root, signal, {
    state: darts.initial(restore("darts", IN_ADDRESS)),
    draw,
    effects: [saving(signal, "darts", darts, IN_ADDRESS), asking(signal, darts)],
  });
}

/** @param {State} state @param {Send} send */
function draw(state, send) {
  const request = darts.requestOf(darts.entered(state).throws);
  return h(
    "div.playground",
    {},
    state.isLinked && linkNotice("darts"),
    h("div.columns", {}, scoreCard(state), entryCard(state, send)),
    curlPanel(request, state.copied, (copied) => send(set, { copied })),
  );
}

/** @param {State} state */
function scoreCard(state) {
  const answer = state.scored?.answer;
  const current = darts.currentAnswer(state);
  const result = answer?.ok
    ? { figure: answer.value.total, words: progress(answer.value, darts.entered(state).points) }
    : { words: answer ? "Not scored. See the message under the throws." : "" };
  const rows = range(1, 3).map((number) => row(number, state.table?.throws[number - 1]));
  return h(
    "div.card",
    {},
    summary({ ...result, isStale: !current, outage: state.outage }),
    h(
      "table.throws",
      { class: !current?.ok && "stale" },
      h("thead", {}, h("tr", {}, ...HEADINGS.map((text) => h("th", {}, text)))),
      h("tbody", {}, ...rows),
    ),
  );
}

/** @param {DartsScore} score @param {string} points */
function progress({ complete, throws }, points) {
  if (complete) return points ? `The game is over, so the last ${points} does not count.` : "Final score";
  return points ? `Now choose the zone for the ${points}.` : `Throw ${throws.length + 1} is next.`;
}

/** @param {number} number @param {Throw | undefined} thrown */
function row(number, thrown) {
  const cells = thrown
    ? [
        `${thrown.points}${ZONES[thrown.zone].sign}${thrown.award ? AWARDS[thrown.award].sign : ""}`,
        `${thrown.points}${ZONES[thrown.zone].power} = ${thrown.base}`,
        `× ${thrown.multiplier}`,
        thrown.score,
        thrown.running_total,
      ]
    : Array(5).fill("");
  return h("tr", {}, ...[number, ...cells].map((cell) => h("td", {}, cell)));
}

/** @param {State} state @param {Send} send */
function entryCard(state, send) {
  const { marks, cleared, scored } = state;
  const { points } = darts.entered(state);
  const answer = darts.currentAnswer(state);
  // Until the API has said what is legal, the keys are offered, so that no tap is lost.
  const canThrow = !answer || (answer.ok && !answer.value.complete);
  const canAward = !answer || (answer.ok && last(answer.value.throws)?.award === null);
  const pointKeys = darts.POINTS.map((value) =>
    button(value, () => send(darts.tapPoints, value), {
      isAllowed: canThrow,
      "aria-pressed": value === points,
    }),
  );
  /** @param {Record<string, { name: string, sign: string }>} keys @param {boolean} isAllowed */
  const signKeys = (keys, isAllowed) =>
    Object.values(keys).map(({ name, sign }) => button(name, () => send(darts.tapSign, sign), { isAllowed }));
  const error = scored && !scored.answer.ok ? explain(scored.answer.problem, scored.marks) : [];
  return h(
    "div.card",
    {},
    h("h2", {}, "Tap the points"),
    h("div.keypad.points", {}, ...pointKeys),
    h("h2", {}, "Then the zone, and any award"),
    h("div.row.even", {}, ...signKeys(ZONES, canThrow && points !== "")),
    h("div.row.even", {}, ...signKeys(AWARDS, canAward && points === "")),
    h(
      "div.row.even",
      {},
      button("Undo", () => send(darts.undo), { isAllowed: Boolean(marks || cleared) }),
      button(
        "New game",
        () => (state.isLinked ? leaveLink("darts", darts, darts.newGame) : send(darts.newGame)),
        { isAllowed: Boolean(marks) },
      ),
    ),
    codeField("Or type the throws", marks, (marks) => send(set, { marks }), { placeholder: "1S2D*3T" }),
    message({ lines: 6, hint: HINT, isStale: !answer }, ...error),
  );
}
