// The bowling playground.

import { call, inOrder } from "./api.js";
import { allow, button, choice, counted, div, el, field, fill, marksInput, span } from "./dom.js";
import { clearErrors, curlPanel, errorSlot, showError } from "./feedback.js";
import { keypad, pinDeck } from "./keypad.js";
import { NO_TAP, RULES, cheer, frames } from "./sheet.js";

/** @import { Answer, Entry, Roll, Sheet } from "./types.js" */

const PATH = "bowling/score";

/** @param {AbortSignal} signal */
export function bowlingView(signal) {
  /** @type {Entry[]} */
  let rolls = [];
  let written = "";
  let chosen = { rules: "ten_pin", noTap: "" };
  const queue = inOrder();
  const errors = { keys: errorSlot(), deck: errorSlot(), marks: errorSlot(), rules: errorSlot() };

  const keys = keypad((entry) => queue(() => score({ rolls: [...rolls, entry] }, errors.keys)), signal);
  const deck = pinDeck((entry) => queue(() => score({ rolls: [...rolls, entry] }, errors.deck)));
  const undo = button("Undo", () => queue(() => score({ rolls: rolls.slice(0, -1) }, errors.keys)));
  const restart = button("New game", () => queue(() => score({ rolls: [] }, errors.keys)));
  const marks = marksInput("X 7/ 9- (8)1");
  marks.oninput = () => queue(() => score({ marks: marks.value }, errors.marks));
  const [rules, noTap] = [choice(RULES), choice(NO_TAP)];
  rules.onchange = () => queue(() => score({ rolls }, errors.rules));
  // As marks, which keep to their frames: as rolls, a new no-tap strike would shift every later ball.
  noTap.onchange = () => queue(() => score({ marks: written }, errors.rules));

  const summary = el("div", { className: "summary", role: "status" });
  const paper = div("paper");
  const curl = curlPanel();

  /** @param {{ rolls?: Entry[], marks?: string }} balls @param {HTMLElement} slot */
  async function score(balls, slot) {
    const sent = { rules: rules.value, noTap: noTap.value };
    const body = {
      ...balls,
      rules: sent.rules === "ten_pin" ? undefined : sent.rules,
      no_tap: Number(sent.noTap) || undefined,
    };
    /** @type {Answer<Sheet>} */
    const answer = await call("POST", PATH, { body });
    clearErrors(view);
    if (!answer.ok) {
      [rules.value, noTap.value] = [chosen.rules, chosen.noTap];
      return showError(slot, answer.problem, balls.marks);
    }
    chosen = sent;
    if (balls.rolls) marks.value = answer.value.marks;
    curl.show(PATH, body);
    show(answer.value);
  }

  /** @param {Sheet} sheet */
  function show(sheet) {
    const { next, total, max_possible } = sheet;
    written = sheet.marks;
    rolls = sheet.frames.flatMap((frame) => frame.rolls.map(asEntry));
    const state = next
      ? `Frame ${next.frame}, ball ${next.ball}, ${counted(next.pins_standing, "pin")} standing. At most ${max_possible}.`
      : "Final score";
    fill(summary, span("figure", String(total)), span("hint", state), span("cheer", cheer(sheet)));
    fill(paper, frames(sheet, { isUp: true }));
    keys.offer(next);
    deck.offer(next);
    [undo, restart].forEach((control) => allow(control, rolls.length > 0));
  }

  const view = div(
    "playground",
    div("card", summary, paper),
    div(
      "columns",
      div("card", el("h2", {}, "Bowl a ball"), keys.element, errors.keys, div("row", undo, restart)),
      div("card", el("h2", {}, "Or show the leave"), deck.element, errors.deck),
      div(
        "card",
        field("Or type the marks", marks),
        errors.marks,
        div("row", field("Rules", rules), field("No-tap", noTap)),
        errors.rules,
      ),
    ),
    curl.element,
  );
  queue(() => score({ rolls }, errors.keys));
  return view;
}

/**
 * The shortest entry that gives this roll again.
 * @param {Roll} roll
 * @returns {Entry}
 */
function asEntry({ pins, mark, foul, gutter, split, standing }) {
  if (foul || gutter) return mark;
  if (standing) return { standing };
  return split ? { pins, split } : pins;
}
