// The dialog that rewrites one frame with the keypad.

import { playerOf } from "../shared/board/state.js";
import { call } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { keypad } from "../shared/keypad.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { footer } from "./parts.js";
import { dialogOf, show } from "./state.js";
import { markOf, name, reasonFor } from "./words.js";

/** @import { Game, RollEntry, Sheet } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Offer } from "../shared/keypad.js" */
/** @import { Send, State } from "./state.js" */

/**
 * @typedef {object} Correction
 * @property {"correction"} kind
 * @property {number} player
 * @property {number} frame
 * @property {string} was the frame as the user saw it
 * @property {RollEntry[]} rolls
 */
/** @typedef {{ json: string }} Question the body that asks what the frame's balls make */

const CHANGED = "Somebody has just changed this frame. Check it, and save again if yours is right.";

/** @param {Game | null} game @param {number} player */
function framesOf(game, player) {
  return (game && playerOf(game, player)?.sheet.marks.match(/\S+/g)) ?? [];
}

/** @param {Game | null} game @param {{ player: number, frame: number }} place */
function written(game, { player, frame }) {
  return framesOf(game, player)[frame - 1] ?? "";
}

/** @param {State} state @param {number} player @param {number} frame */
export function pickFrame(state, player, frame) {
  return show(state, {
    kind: "correction",
    player,
    frame,
    was: written(state.game, { player, frame }),
    rolls: [],
  });
}

/** @param {State} state @param {RollEntry} roll @returns {State} */
export function addBall(state, roll) {
  const { dialog } = state;
  if (dialog?.kind !== "correction" || !offer(state, dialog)) return state;
  return { ...state, error: "", dialog: { ...dialog, rolls: [...dialog.rolls, roll] } };
}

/** @param {Game | null} game @param {Correction} correction */
function bodyOf(game, { player, frame, rolls }) {
  const frames = [...framesOf(game, player).slice(0, frame - 1), ...(rolls.length ? [rolls] : [])];
  return JSON.stringify({ frames, rules: game?.rules, no_tap: game && playerOf(game, player)?.sheet.no_tap });
}

/** @param {State} state @param {Correction} correction */
function currentAnswer({ game, scored }, correction) {
  return scored?.json === bodyOf(game, correction) ? scored.answer : null;
}

/** @param {State} state @param {Correction} correction @returns {Offer} */
function offer(state, correction) {
  const answer = currentAnswer(state, correction);
  if (!answer) return "unknown";
  return answer.ok && answer.value.next?.frame === correction.frame ? answer.value.next : null;
}

/** The steps that ask the API which ball may come next in the frame. */
export const checking = {
  /** @param {State} state @returns {Question | null} */
  question(state) {
    const dialog = dialogOf(state);
    return dialog?.kind === "correction" && !currentAnswer(state, dialog)
      ? { json: bodyOf(state.game, dialog) }
      : null;
  },
  /** @param {Question} question @returns {Promise<Answer<Sheet>>} */
  ask: ({ json }) => call("POST", "bowling/score", { body: JSON.parse(json) }),
  /** @param {State} state @param {Question} question @param {Answer<Sheet>} answer @returns {State} */
  answered: (state, { json }, answer) => ({ ...state, scored: { json, answer } }),
};

/**
 * @param {State} state @param {Send} send @param {Game} game @param {Correction} correction
 * @returns {Content}
 */
export function correctionDialog(state, send, game, correction) {
  const { player, frame, rolls, was } = correction;
  const now = written(game, correction);
  const answer = currentAnswer(state, correction);
  const onSave = () => {
    if (now !== was) return send(set, { dialog: { ...correction, was: now }, error: CHANGED });
    send(save, {
      method: "PUT",
      route: `players/${player}/frames/${frame}`,
      body: { rolls },
      isStillRight: (latest) => written(latest, correction) === was,
    });
  };
  const onErase = () => send(set, { dialog: { ...correction, rolls: rolls.slice(0, -1) }, error: "" });
  const isLast = frame === framesOf(game, player).length;
  /** @param {string} label @param {string} marks */
  const box = (label, marks) =>
    h("div", {}, h("span.label", {}, label), h("output", { "aria-label": label }, marks));
  return {
    title: h("span", {}, name(playerOf(game, player)?.name), `, frame ${frame}`),
    onClose: () => send(show, null),
    body: [
      h(
        "div.rewrite",
        {},
        box("On the sheet", now),
        box("Change to", rolls.map(markOf).join(" ")),
        button("Erase", onErase, { isAllowed: rolls.length > 0 }),
      ),
      keypad(offer(state, correction), (roll) => send(addBall, roll)),
      ...footer(state, send, {
        hint: "Tap the frame's balls as they should be.",
        error: answer && !answer.ok ? reasonFor(answer.problem) : "",
        action: "Save",
        isAllowed: rolls.length > 0 && answer?.ok !== false,
        onAction: onSave,
      }),
      isLast &&
        button("Empty the frame", onSave, {
          class: "quiet",
          isAllowed: !rolls.length && !state.pending,
        }),
    ],
  };
}
