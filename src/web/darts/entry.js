// Where darts and totals go in.

import { button, codeField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { counted } from "../shared/util.js";
import { set } from "../shared/view.js";
import { dartboard } from "./board.js";
import { canCorrect } from "./correction.js";
import * as darts from "./state.js";

/** @import { Send } from "./scorer.js" */
/** @import { State } from "./state.js" */

/** @param {State} state @param {Send} send */
export function entryCard(state, send) {
  const { kind, game, input, previous, typed } = state;
  const isTotals = input === "totals";
  // Until the API has said that the game is over, taps are taken, so that none is lost.
  const canThrow = !darts.settledScore(state)?.complete;
  const isFull = darts.isVisitFull(state) && !game.queue.includes(darts.END);
  const answer = darts.currentAnswer(state);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(isTotals ? darts.enterTypedTotal : darts.enterTypedDarts);
  };
  const field = codeField(
    isTotals ? "The visit's total" : "Or type a visit",
    typed,
    (typed) => send(set, { typed, refusal: "" }),
    isTotals ? { inputmode: "none", placeholder: "Total" } : { placeholder: "T20 5 D16" },
  );
  // Two visits are never half a second apart.
  const ending = { isAllowed: canThrow, "data-once": true };
  const tap = (/** @type {string | number} */ entry) => send(darts.tap, entry, Date.now());
  const onEnd = () => (typed.trim() && !isTotals ? send(darts.enterTypedDarts) : tap(darts.END));
  const form = h("form", { onsubmit }, field);
  return h(
    "div.card.darts-entry",
    {},
    h(
      "div.darts-input",
      { "data-expected": true },
      isTotals ? keypad(state, send, form, canThrow) : dartboard(tap, canThrow && !isFull),
    ),
    h(
      "div.row.darts-keys",
      {},
      !isTotals && button("Miss", () => tap("0"), { isAllowed: canThrow }),
      isTotals && !darts.isVisitOpen(state)
        ? button("No score", () => tap(0), ending)
        : button(darts.END, onEnd, { ...ending, class: "primary" }),
      button("Undo", () => send(darts.undo), {
        isAllowed:
          darts.hasBegun(game) || Boolean(game.unedited || game.choices?.length || previous || typed),
      }),
      button("Visits", () => send(set, { isListing: true }), {
        isAllowed: game.visits.length > 0 && canCorrect(state),
      }),
      kind === "x01" && button(isTotals ? "Board" : "Totals", () => send(darts.swapInput)),
    ),
    h(
      "div.darts-notes",
      {},
      message({ lines: 3, hint: hint(state) }, answer && !answer.ok && answer.problem.detail),
      !isTotals && form,
    ),
  );
}

/** @param {State} state */
function hint(state) {
  const { game, previous, input, outage } = state;
  if (game.held) {
    return `Enter what ${darts.spelled([game.held.after])} should have been. Waiting behind it: ${darts.spelled(game.held.entries)}.`;
  }
  if (game.queue.length > (outage ? 0 : 1)) return `Waiting to be scored: ${darts.spelled(game.queue)}.`;
  if (game.unedited) return "Undo brings back the game as it was before that change.";
  if (darts.settledScore(state)?.complete) return "Press New game to play again, or Undo to go back.";
  if (previous && !darts.hasBegun(game)) return "Undo brings back the game before this one.";
  if (input === "board")
    return "Tap where each dart lands, and then End visit. The coloured rings are doubles (outer) and trebles.";
  return darts.isVisitOpen(state)
    ? darts.STILL_OPEN
    : "Enter counts three darts. If a finish or a bust took fewer, press 1 dart or 2 darts instead.";
}

/** @param {State} state @param {Send} send @param {import("../shared/dom.js").Child} field @param {boolean} canThrow */
function keypad({ typed }, send, field, canThrow) {
  const digit = (/** @type {string} */ digit) =>
    button(digit, () => send(darts.tapDigit, digit), { isAllowed: canThrow });
  const isAllowed = canThrow && typed !== "";
  const fewer = (/** @type {number} */ count) =>
    button(counted(count, "dart"), () => send(darts.enterTypedTotal, count), { isAllowed, class: "word" });
  return h(
    "div.totals-pad",
    {},
    field,
    ...[..."123"].map(digit),
    button("⌫", () => send(darts.eraseDigit), { isAllowed: typed !== "", "aria-label": "Erase" }),
    ...[..."456"].map(digit),
    fewer(1),
    ...[..."789"].map(digit),
    fewer(2),
    h("span"),
    digit("0"),
    button("Enter", () => send(darts.enterTypedTotal), { isAllowed, class: "primary" }),
  );
}

/**
 * Stops the scorer, who has gone on past a refused entry and may not be reading messages.
 * @param {State} state @param {Send} send
 */
export function heldDialog({ game: { held } }, send) {
  if (!held || held.isSeen) return null;
  const onClose = () => send(darts.keepHeld);
  return {
    title: "An entry was refused",
    onClose,
    body: [
      h("p", {}, held.reason),
      h(
        "p",
        {},
        `These came after it, and will follow once you put it right: ${darts.spelled(held.entries)}.`,
      ),
      button("Put it right", onClose, { class: "primary" }),
    ],
  };
}
