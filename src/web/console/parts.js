// What the console's dialogs share.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { show } from "./state.js";

/** @import { Dialog, Send, State } from "./state.js" */

/**
 * Room for a message, and the buttons that leave a dialog and save it.
 * @param {State} state @param {Send} send
 * @param {object} parts
 * @param {string} [parts.action] @param {() => void} [parts.onAction] @param {boolean} [parts.isAllowed]
 * @param {string} [parts.hint] @param {string} [parts.error]
 * @param {string} [parts.leave] @param {Dialog} [parts.back] where leaving goes
 */
export function footer(
  state,
  send,
  { action, onAction, isAllowed = true, hint, error, leave = "Cancel", back },
) {
  return [
    message({ lines: 3, hint: savingHint(state) || hint }, state.error || error),
    h(
      "div.row.even",
      {},
      button(state.pending ? "Close" : leave, () => send(show, back ?? null)),
      onAction && button(action, onAction, { class: "primary", isAllowed: isAllowed && !state.pending }),
    ),
  ];
}

/** @param {State} state */
export function savingHint({ pending, isLate }) {
  if (!pending) return "";
  return isLate ? "No answer to that change yet. Trying again…" : "Saving…";
}

/**
 * The buttons that move a player up and down a list.
 * @param {string} name @param {number} index @param {number} length @param {(index: number) => void} onMove
 */
export function arrows(name, index, length, onMove) {
  return [
    button("↑", () => onMove(index - 1), {
      isAllowed: index > 0,
      "aria-label": `Move ${name} up`,
    }),
    button("↓", () => onMove(index + 1), {
      isAllowed: index < length - 1,
      "aria-label": `Move ${name} down`,
    }),
  ];
}
