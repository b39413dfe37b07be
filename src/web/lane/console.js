// The controls that a token adds to a scoreboard.

import { change } from "../shared/api.js";
import { pinDeck } from "../shared/deck.js";
import { patch } from "../shared/dom.js";
import { keypad, listenForBalls } from "../shared/keypad.js";
import { allow, button, div, el, field, fill, marksInput } from "./elements.js";
import { clearErrors, errorSlot, showError } from "./feedback.js";
import { name } from "./scoreboard.js";

/** @import { Game, Player, RollEntry } from "api-types" */
/** @import { Answer } from "../shared/api.js" */

/**
 * @param {{ path: string, token: string, signal: AbortSignal, onGame: (game: Game) => void }} options
 */
export function laneConsole({ path, token, signal, onGame }) {
  /** @type {Game | null} */
  let game = null;
  let isSending = false;
  let hasDropped = false;
  const error = errorSlot();
  /** @type {number[]} */
  let standing = [];
  const onBall = (/** @type {RollEntry} */ roll) => send("POST", "rolls", { roll });
  const keys = el("div");
  const deck = el("div");
  listenForBalls(onBall, signal);
  const undo = button("Undo", () => send("POST", "undo"));
  const finish = button("End game", () => send("POST", "finish"));
  const next = button("Next game", () => send("POST", "next"), { className: "primary" });
  const dialog = el("dialog");
  const isWide = matchMedia("(min-width: 60rem)").matches;
  const leave = el("details", { open: isWide }, el("summary", {}, "Pin deck"), deck);
  const element = el(
    "aside",
    { className: "card console" },
    keys,
    error,
    div("row even", undo, finish, next),
    leave,
    dialog,
  );

  // The second half of a double click would be the next ball, perhaps the next player's.
  /** @param {MouseEvent} event */
  const dropDouble = (event) =>
    event.detail > 1 &&
    !(event.target instanceof Element && event.target.closest(".triangle")) &&
    event.stopPropagation();
  element.addEventListener("click", dropDouble, { capture: true });

  function offer() {
    const ready = isSending ? null : game;
    const onChoose = (/** @type {number[]} */ pins) => {
      standing = pins;
      offer();
    };
    patch(keys, keypad(ready?.up ?? null, onBall));
    patch(deck, pinDeck(ready?.up ?? null, standing, { onChoose, onBall }));
    allow(undo, ready !== null);
    allow(finish, ready?.status === "in_progress");
    allow(next, ready?.status === "finished");
  }

  /**
   * One change at a time, and only to the version on screen.
   * @param {string} method @param {string} route @param {object} [body] @param {HTMLElement} [slot]
   */
  async function send(method, route, body, slot = error) {
    hasDropped = isSending;
    if (!game || isSending) return false;
    const headers = { "If-Match": `"${game.id}-${game.version}"` };
    const onRetry = () => fill(slot, "Not saved yet, and still trying. It will count once.");
    isSending = true;
    offer();
    /** @type {Answer<Game>} */
    const answer = await change(method, `${path}/${route}`, {
      body,
      secret: token,
      headers,
      signal,
      onRetry,
    });
    isSending = false;
    clearErrors(element);
    if (answer.ok) onGame(answer.value);
    else if (answer.problem.status === 412)
      fill(slot, "The game changed first, so this was not entered. Check the sheet and try again.");
    else showError(slot, answer.problem);
    if (hasDropped) error.append(" What was typed while saving was not entered. Check the sheet.");
    offer();
    return answer.ok;
  }

  /** @param {Player} player @param {number} frame */
  function correct(player, frame) {
    const [marks, slot] = [marksInput("X, 7/, 9- or (8)1"), errorSlot()];
    const current = () => game?.players[player.player - 1].sheet.marks.split(" ")[frame - 1] ?? "";
    let written = current();
    marks.value = written;
    const form = el(
      "form",
      { className: "stack" },
      el("h1", {}, name(player), `, frame ${frame}`),
      field("Marks", marks),
      slot,
      div(
        "row even",
        button("Cancel", () => dialog.close()),
        el("button", { className: "primary" }, "Save"),
      ),
    );
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (current() !== written) {
        marks.value = written = current();
        return fill(slot, "This frame has just changed. Check it, and save again.");
      }
      // Saving the same marks would lose which pins were standing.
      const isDone =
        marks.value === written ||
        (await send("PUT", `players/${player.player}/frames/${frame}`, { marks: marks.value }, slot));
      if (isDone) dialog.close();
    };
    fill(dialog, form);
    dialog.showModal();
    marks.select();
  }

  offer();
  return {
    element,
    correct,
    /** @param {Game | null} shown */
    show(shown) {
      if (shown?.id !== game?.id) dialog.close();
      if (JSON.stringify(shown?.up) !== JSON.stringify(game?.up)) standing = [];
      game = shown;
      offer();
    },
  };
}
