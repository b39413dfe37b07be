// The bowling playground.

import { asking } from "../shared/asking.js";
import { button, codeField, selectField } from "../shared/controls.js";
import { curlPanel } from "../shared/curl.js";
import { pinDeck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { keypad, listenForBalls } from "../shared/keypad.js";
import { explain, message, summary } from "../shared/messages.js";
import { NO_TAP, RULES } from "../shared/rules.js";
import { leaveLink, linkNotice, restore, saving } from "../shared/saving.js";
import { cheer, frames } from "../shared/sheet.js";
import { counted } from "../shared/util.js";
import { runView, set } from "../shared/view.js";
import { requestOf } from "./score.js";
import * as bowling from "./state.js";

/** @import { Sheet } from "api-types" */
/** @import { Offer } from "../shared/keypad.js" */
/** @import { Surplus } from "./score.js" */
/** @import { State, Tap } from "./state.js" */
/** @typedef {import("../shared/view.js").Send<State>} Send */

const IN_ADDRESS = ["marks", "rules", "no_tap"];
const ABOUT = "alley keeps the score of bowling and darts, and finds the best start on a pinball board.";
/** It opens as a link does, so the user's own game is kept. */
const SAMPLE = "X 7/ 9- X -8 8/ -6 X X X81";
const KEYPAD_HINT = "A keyboard works too. – is a miss, G a gutter ball and F a foul.";
const MARKS_HINT =
  "X is a strike, / a spare, - a miss and (8) a split. Plain counts work too: 10, 7, 3 or [[10], [7, 3]].";

/** @param {Element} root @param {AbortSignal} signal */
export function view(root, signal) {
  const send = runView(root, signal, {
    state: bowling.initial(restore("bowling", IN_ADDRESS)),
    draw,
    effects: [saving(signal, "bowling", bowling, IN_ADDRESS), asking(signal, bowling)],
  });
  listenForBalls((ball) => send(bowling.tapBall, ball), signal);
}

/** @param {State} state @param {Send} send */
function draw(state, send) {
  const answer = bowling.currentAnswer(state);
  const next = !answer ? "unknown" : answer.ok ? answer.value.next : null;
  const deck = pinDeck(next, state.standing, {
    onChoose: (standing) => send(set, { standing }),
    onBall: (ball) => send(bowling.tapBall, ball),
  });
  return h(
    "div.playground",
    {},
    state.isLinked
      ? linkNotice("bowling")
      : h(
          "div.row.spread",
          {},
          h("p", {}, ABOUT),
          button("Try a sample game", () =>
            location.assign(`#/bowling?${new URLSearchParams({ marks: SAMPLE })}`),
          ),
        ),
    sheetCard(state),
    h(
      "div.columns",
      {},
      keypadCard(state, next, send),
      h("div.card", {}, h("h2", {}, "Or show the pins left"), deck),
      marksCard(state, send),
    ),
    curlPanel(requestOf(state.game), state.copied, (copied) => send(set, { copied })),
  );
}

/** @param {State} state */
function sheetCard(state) {
  const answer = state.scored?.answer;
  const current = bowling.currentAnswer(state);
  const result = answer?.ok
    ? { figure: answer.value.total, words: progress(answer.value), cheer: cheer(answer.value) }
    : { words: answer ? "Not scored. See the message under the marks." : "" };
  return h(
    "div.card",
    {},
    summary({ ...result, isStale: !current, outage: state.outage }),
    h("div.paper", { class: !current?.ok && "stale" }, frames(state.sheet, { isUp: true })),
  );
}

/** @param {Sheet} sheet */
function progress({ next, max_possible }) {
  if (!next) return "Final score";
  const standing = counted(next.pins_standing, "pin");
  return `Frame ${next.frame}, ball ${next.ball}, ${standing} standing. At most ${max_possible}.`;
}

/** @param {State} state @param {Offer} next @param {Send} send */
function keypadCard(state, next, send) {
  const { game, taps, refused, outage } = state;
  const anew = (/** @type {State} */ state) => bowling.replaceMarks(state, "");
  return h(
    "div.card",
    { class: !game.marks && "start-here" },
    h("h2", {}, game.marks ? "Bowl a ball" : "Start here: tap how many pins fell"),
    keypad(next, (ball) => send(bowling.tapBall, ball)),
    h(
      "div.row.even",
      {},
      button("Undo", () => send(bowling.undo), { isAllowed: bowling.canUndo(state) }),
      button("New game", () => (state.isLinked ? leaveLink("bowling", bowling, anew) : send(anew)), {
        isAllowed: !!game.marks || taps.length > 0,
      }),
    ),
    message(
      { lines: 3, hint: KEYPAD_HINT },
      refused && `Not entered: ${named(refused.taps)}. ${refused.reason}`,
      outage && taps.length > 0 && `Waiting to be entered: ${named(taps)}.`,
    ),
  );
}

/** @param {Tap[]} taps */
function named(taps) {
  /** @param {Tap} tap */
  const name = (tap) => {
    if (tap === "undo") return "Undo";
    if (typeof tap.ball !== "object") return tap.ball || "–";
    return `${counted(tap.ball.standing?.length ?? 0, "pin")} left`;
  };
  return taps.map(name).join(", ");
}

/** @param {State} state @param {Send} send */
function marksCard(state, send) {
  const { marks, rules, noTap } = state.game;
  return h(
    "div.card.marks",
    {},
    h(
      "div.row",
      {},
      selectField("Rules", RULES, rules, (rules) => send(bowling.chooseRules, { rules })),
      selectField("No-tap", NO_TAP, noTap, (noTap) => send(bowling.chooseRules, { noTap })),
    ),
    codeField("Or type the marks", marks, (text) => send(bowling.typeMarks, text), {
      placeholder: "X 7/ 9- (8)1",
    }),
    message(
      { lines: 8, hint: MARKS_HINT, isStale: state.scored?.game !== state.game },
      ...marksError(state, send),
    ),
  );
}

/** @param {State} state @param {Send} send */
function marksError({ game, scored }, send) {
  if (!scored || scored.answer.ok) return [];
  const { problem, surplus } = scored.answer;
  if (!surplus) return explain(problem, scored.game.marks);
  const label = `Drop ${counted(surplus.balls.length, "ball")}`;
  return [
    button(label, () => send(bowling.replaceMarks, surplus.marks), { isAllowed: scored.game === game }),
    h("p", {}, `Under these rules, ${listed(surplus)} would not be thrown.`),
  ];
}

/** @param {Surplus} surplus */
function listed({ balls }) {
  const names = balls.map(({ frame, mark }) => `the ${mark === "-" ? "miss" : mark} in frame ${frame}`);
  return new Intl.ListFormat("en-GB").format(names);
}
