// The pinball playground.

import { asking } from "../shared/asking.js";
import { button, codeField, selectField } from "../shared/controls.js";
import { curlPanel } from "../shared/curl.js";
import { h } from "../shared/dom.js";
import { message, summary } from "../shared/messages.js";
import { restore, saving } from "../shared/saving.js";
import { listen, runView, set } from "../shared/view.js";
import { animating, runOf } from "./animation.js";
import { emptyBoard, parse, randomBoard, write } from "./board.js";
import * as pinball from "./state.js";
import { DARK, table } from "./table.js";
import { BRUSHES, LAUNCHERS } from "./tools.js";

/** @import { Play } from "./path.js" */
/** @import { State } from "./state.js" */
/** @import { Tool } from "./tools.js" */
/** @typedef {import("../shared/view.js").Send<State>} Send */

const SIDES = pinball.SIDES.map((side) => [side, side]);
const HINT = "Choose a tool, and then a cell.";
const GOAL =
  "Find the start that scores most. Each block or wall that the ball hits scores 1, until it is back at its start or falls into a black hole ●. A slope ◣ turns it, a flat side ■ sends it back, and a wormhole moves it to the other one with the same number.";

/** @param {Element} root @param {AbortSignal} signal */
export function view(root, signal) {
  const send = runView(root, signal, {
    state: pinball.initial(restore("pinball")),
    draw,
    effects: [saving(signal, "pinball", pinball), asking(signal, pinball), animating()],
  });
  listen(DARK, "change", () => send(set, {}), signal);
}

/** @param {State} state @param {Send} send */
function draw(state, send) {
  return h(
    "div.playground",
    {},
    h("p", {}, GOAL),
    answerCard(state),
    h("div.columns.wide-first", {}, boardCard(state, send), toolsCard(state, send)),
    curlPanel(pinball.requestOf(state.input), state.copied, (copied) => send(set, { copied })),
  );
}

/** @param {State} state */
function answerCard(state) {
  const answer = state.played?.answer;
  const run = runOf(state);
  const result = answer?.ok
    ? { figure: run.isOver ? scoreOf(answer.value) : run.score, words: told(answer.value) }
    : { words: answer ? "Not scored." : "" };
  const isStale = !pinball.currentPlay(state);
  return h(
    "div.card.answer",
    {},
    summary({ ...result, isStale, isCounting: !run.isOver, outage: state.outage }),
  );
}

/** @param {State} state @param {Send} send */
function boardCard(state, send) {
  const answer = state.played?.answer;
  const isStale = !pinball.currentPlay(state);
  const { boards } = state.input;
  const hint = boards > 1 ? `This is the first of the ${boards} boards that you pasted.` : HINT;
  return h(
    "div.card.pinball",
    {},
    message({ lines: 3, hint, isStale }, answer && !answer.ok && answer.problem.detail),
    table(state, runOf(state).legs, send),
  );
}

/** @param {Play} play */
function scoreOf(play) {
  return "max_score" in play ? play.max_score : play.score;
}

/** @param {Play} play */
function told(play) {
  const { start, end } = play;
  if (!start) return "There is no empty cell to start from.";
  const opening = "max_score" in play ? "Best: from" : "From";
  const ending = end === "returned" ? "back to the start" : "into a black hole";
  return `${opening} row ${start.row}, column ${start.col}, going ${start.direction}, ${ending}.`;
}

/** @param {State} state @param {Send} send */
function toolsCard({ input, past, tool: chosen, side }, send) {
  /** @param {Tool} tool */
  const toolButton = (tool) =>
    button(
      h("span", {}, h("span.glyph", { "aria-hidden": true }, tool.glyph), tool.name),
      () => send(set, { tool }),
      { "aria-pressed": tool === chosen },
    );

  /**
   * A whole board replaces the old one, wherever the caret is.
   * @param {ClipboardEvent} event
   */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    if (parse(text).length < 2 && !text.includes("[[")) return;
    event.preventDefault();
    send(pinball.edit, text);
  }

  return h(
    "div.card",
    {},
    button("Find the best start", () => send(pinball.launch, null), { class: "primary" }),
    h("h2", {}, "Launch from a cell"),
    h("div.keypad.tools", {}, ...LAUNCHERS.map(toolButton)),
    h("h2", {}, "Paint"),
    h("div.keypad.tools", {}, ...BRUSHES.map(toolButton)),
    button("Undo", () => send(pinball.undo), { isAllowed: past.length > 0 }),
    h(
      "div.row",
      {},
      selectField("New size", SIDES, side, (side) => send(set, { side })),
      button("Random", () => send(pinball.edit, write(randomBoard(Number(side))))),
      button("Empty", () => send(pinball.edit, write(emptyBoard(Number(side))))),
    ),
    codeField("Or paste rows of numbers, or JSON", input.text, (text) => send(pinball.edit, text, "typing"), {
      tag: "textarea",
      rows: 4,
      wrap: "off",
      onpaste,
    }),
  );
}
