// The dialogs that end a game early, and start the next.

import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { arrows, footer } from "./parts.js";
import { show } from "./state.js";
import { blindNote, name } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Send, State } from "./state.js" */

/** @typedef {"Bowls" | "Sits out" | "Leaves"} Plan */
/**
 * Only what was chosen in the dialog, because another console can change the players while it is open.
 * @typedef {{ kind: "next", order: number[], plans: Record<number, Plan> }} NextGame
 */

/** @type {NextGame} */
export const NEXT_GAME = { kind: "next", order: [], plans: {} };

/** Whether the open dialog is to end a game that is over, or to follow one that is not. @param {State} state */
export function isOvertaken({ dialog, game }) {
  return dialog?.kind === (game?.status === "finished" ? "finish" : "next");
}

/** @param {State} state @param {Send} send @param {Game} game @returns {Content} */
export function finishDialog(state, send, game) {
  return {
    title: `End game ${game.series_game} early?`,
    onClose: () => send(show, null),
    body: footer(state, send, {
      hint: "There are still balls to bowl. The scores will stand as they are now.",
      leave: "Keep bowling",
      action: "End the game",
      onAction: () => send(save, { method: "POST", route: "finish" }),
    }),
  };
}

/**
 * Nobody is left out unasked. A paused bowler goes on paused, and so keeps their place and their series.
 * @param {Game} game @param {NextGame} next
 */
function lineUpOf({ players }, { order, plans }) {
  /** @param {Player} player @returns {Plan} */
  const planOf = ({ paused, blind }) => {
    if (!paused) return "Bowls";
    return blind === undefined ? "Sits out" : "Leaves";
  };
  const placeOf = (/** @type {Player} */ { player }) =>
    order.includes(player) ? order.indexOf(player) : order.length;
  return [...players]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((player) => ({ player, plan: plans[player.player] ?? planOf(player) }));
}

/** @param {Game} game */
function rosterOf({ players }) {
  return JSON.stringify(players.map(({ player, paused }) => [player, paused]));
}

/** @param {State} state @param {Send} send @param {Game} game @param {NextGame} next @returns {Content} */
export function nextGameDialog(state, send, game, next) {
  const lineUp = lineUpOf(game, next);
  /** @param {Partial<NextGame>} chosen */
  const change = (chosen) => send(set, { dialog: { ...next, ...chosen }, error: "" });
  /** @param {{ player: Player, plan: Plan }} entry @param {number} index */
  const row = ({ player, plan }, index) => {
    const onMove = (/** @type {number} */ to) => {
      const others = lineUp.map((entry) => entry.player.player).filter((other) => other !== player.player);
      change({ order: [...others.slice(0, to), player.player, ...others.slice(to)] });
    };
    const plans = player.blind === undefined ? ["Bowls", "Sits out", "Leaves"] : ["Bowls", "Leaves"];
    const onchange = (/** @type {{ target: { value: Plan } }} */ event) =>
      change({ plans: { ...next.plans, [player.player]: event.target.value } });
    return h(
      "li",
      {},
      h("span", {}, name(player.name), blindNote(player), player.paused && " (paused)"),
      h(
        "select",
        { "aria-label": player.name, value: plan, onchange },
        ...plans.map((value) => h("option", { value }, value)),
      ),
      ...arrows(player.name, index, lineUp.length, onMove),
    );
  };
  const numbers = (/** @type {Plan[]} */ ...plans) =>
    lineUp.filter(({ plan }) => plans.includes(plan)).map(({ player }) => player.player);
  const body = { players: numbers("Bowls", "Sits out"), sitting_out: numbers("Sits out") };
  const isStillRight = (/** @type {Game} */ latest) => rosterOf(latest) === rosterOf(game);
  const canStart = numbers("Bowls").length > 0;
  const paused = lineUp.filter(({ player, plan }) => player.paused && plan !== "Bowls");
  const warning =
    paused.length > 0 && `Paused, and will not bowl: ${paused.map(({ player }) => player.name).join(", ")}.`;
  return {
    title: `Who bowls game ${game.series_game + 1}?`,
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...lineUp.map(row)),
      ...footer(state, send, {
        hint: "Sitting out keeps a bowler's series. Add new players once the game starts.",
        error: canStart ? warning || "" : "Choose somebody who will bowl.",
        action: "Start the game",
        isAllowed: canStart,
        onAction: () => send(save, { method: "POST", route: "next", body, isStillRight }),
      }),
    ],
  };
}
