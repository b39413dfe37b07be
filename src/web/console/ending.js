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
/** @typedef {{ kind: "next", lineUp: { player: Player, plan: Plan }[] }} NextGame */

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
 * @param {Game} game @returns {NextGame}
 */
export function nextGameOf({ players }) {
  /** @param {Player} player @returns {Plan} */
  const planOf = ({ paused, blind }) => {
    if (!paused) return "Bowls";
    return blind === undefined ? "Sits out" : "Leaves";
  };
  return { kind: "next", lineUp: players.map((player) => ({ player, plan: planOf(player) })) };
}

/** @param {State} state @param {Send} send @param {Game} game @param {NextGame} next @returns {Content} */
export function nextGameDialog(state, send, game, next) {
  const { lineUp } = next;
  /** @param {NextGame["lineUp"][number]} entry @param {number} index */
  const row = ({ player, plan }, index) => {
    /** @param {Plan} chosen @param {number} to */
    const change = (chosen, to) => {
      const others = lineUp.filter((other) => other.player !== player);
      const changed = [...others.slice(0, to), { player, plan: chosen }, ...others.slice(to)];
      send(set, { dialog: { ...next, lineUp: changed }, error: "" });
    };
    const plans = player.blind === undefined ? ["Bowls", "Sits out", "Leaves"] : ["Bowls", "Leaves"];
    const onchange = (/** @type {{ target: { value: Plan } }} */ event) => change(event.target.value, index);
    return h(
      "li",
      {},
      h("span", {}, name(player.name), blindNote(player), player.paused && " (paused)"),
      h(
        "select",
        { "aria-label": player.name, value: plan, onchange },
        ...plans.map((value) => h("option", { value }, value)),
      ),
      ...arrows(player.name, index, lineUp.length, (to) => change(plan, to)),
    );
  };
  const numbers = (/** @type {Plan[]} */ ...plans) =>
    lineUp.filter(({ plan }) => plans.includes(plan)).map(({ player }) => player.player);
  const body = { players: numbers("Bowls", "Sits out"), sitting_out: numbers("Sits out") };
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
        onAction: () => send(save, { method: "POST", route: "next", body }),
      }),
    ],
  };
}
