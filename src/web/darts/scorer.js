// Keeps the score of x01 or cricket.

import { asking } from "../shared/asking.js";
import { button } from "../shared/controls.js";
import { curlPanel } from "../shared/curl.js";
import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { restore, saving } from "../shared/saving.js";
import { listen, runView, set } from "../shared/view.js";
import * as correcting from "./correction.js";
import { entryCard, heldDialog } from "./entry.js";
import { openSetup, rulesInWords, setupDialog } from "./setup.js";
import { sheet, statistics } from "./sheets.js";
import * as darts from "./state.js";
import { turnCard } from "./turn.js";
import { correctionDialog, visitsDialog } from "./visits.js";

/** @import { Kind, State } from "./state.js" */
/** @typedef {import("../shared/view.js").Send<State>} Send */

/** @param {Element} root @param {AbortSignal} signal @param {Kind} kind */
export function scorerView(root, signal, kind) {
  const other = restore(kind === "x01" ? "darts/cricket" : "darts/x01");
  const initial = (/** @type {Record<string, any>} */ saved) =>
    darts.initial(kind, saved, other.game?.rules.players);
  runView(root, signal, {
    state: initial(restore(`darts/${kind}`)),
    draw,
    effects: [
      saving(signal, `darts/${kind}`, { initial, toSave: darts.toSave }),
      asking(signal, darts),
      asking(signal, correcting),
    ],
  });
  listen(document, "keydown", typeAnywhere, signal);
}

/**
 * Sends typing to the field, wherever the focus is.
 * @param {KeyboardEvent} event
 */
function typeAnywhere({ key, ctrlKey, metaKey, altKey }) {
  if (!/^[a-z\d]$/i.test(key) || ctrlKey || metaKey || altKey) return;
  if (document.querySelector("dialog[open]")) return;
  const field = /** @type {HTMLInputElement} */ (document.querySelector(".darts-entry input"));
  field.focus();
  // A click in a dialog takes the caret away, and the focus comes back without it.
  field.setSelectionRange(field.selectionStart, field.selectionEnd);
}

/** @param {State} state @param {Send} send */
function draw(state, send) {
  const { kind, game, score, copied } = state;
  return h(
    "div.playground.darts",
    { style: `--players: ${game.rules.players.length}` },
    h(
      "div.row.darts-rules",
      {},
      h("span.hint", {}, rulesInWords(game.rules)),
      button("Players and rules", () => send(openSetup)),
      button("New game", () => send(darts.newGame), { isAllowed: darts.hasBegun(game) }),
    ),
    h(
      "div.darts-table",
      { class: `of-${kind}` },
      turnCard(state, send),
      entryCard(state, send),
      sheet(state, send),
    ),
    score && "legs" in score && statistics(score),
    curlPanel(darts.requestOf({ kind, ...game }), copied, (copied) => send(set, { copied })),
    dialog(
      setupDialog(state, send) ??
        correctionDialog(state, send) ??
        visitsDialog(state, send) ??
        heldDialog(state, send),
    ),
  );
}
