// The dialogs that end a game early, and start the next.

import { playerOf } from "../scoreboard/state.js";
import { checkField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { arrows, footer } from "./parts.js";
import { show } from "./state.js";
import { name } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Send, State } from "./state.js" */

/** @typedef {{ kind: "next", order: number[], leaving: number[] }} NextGame */

/** @param {State} state @param {Send} send @param {Game} game @returns {Content} */
export function finishDialog(state, send, game) {
  return {
    title: `End game ${game.series_game} early?`,
    onClose: () => send(show, null),
    body: footer(state, send, {
      hint: "There are still balls to bowl. The scores will stand as they are now.",
      leave: "Keep bowling",
      action: "End the game",
      onAction: () => save(state, send, { method: "POST", route: "finish" }),
    }),
  };
}

/**
 * A paused bowler keeps their place in a team, so that it is not one short by mistake.
 * @param {Player | undefined} player
 */
function sitsOut(player) {
  return Boolean(player?.paused && player.team && player.blind === undefined);
}

/** @param {Game} game @returns {NextGame} */
export function nextGameOf({ players }) {
  const leaving = players.filter((player) => player.paused && !sitsOut(player)).map(({ player }) => player);
  return { kind: "next", order: players.map(({ player }) => player), leaving };
}

/** @param {State} state @param {Send} send @param {Game} game @param {NextGame} next @returns {Content} */
export function nextGameDialog(state, send, game, next) {
  const { order, leaving } = next;
  const change = (/** @type {Partial<NextGame>} */ fields) =>
    send(set, { dialog: { ...next, ...fields }, error: "" });
  /** @param {number} player @param {number} index */
  const row = (player, index) => {
    const who = playerOf(game, player)?.name ?? "";
    const label = h("span", {}, name(who), sitsOut(playerOf(game, player)) && " (stays paused)");
    const without = (/** @type {number[]} */ players) => players.filter((other) => other !== player);
    const moved = (/** @type {number} */ to) => [
      ...without(order).slice(0, to),
      player,
      ...without(order).slice(to),
    ];
    return h(
      "li",
      {},
      checkField(label, !leaving.includes(player), (goesOn) =>
        change({ leaving: goesOn ? without(leaving) : [...leaving, player] }),
      ),
      ...arrows(who, index, order.length, (to) => change({ order: moved(to) })),
    );
  };
  const players = order.filter((player) => !leaving.includes(player));
  const body = { players, sitting_out: players.filter((player) => sitsOut(playerOf(game, player))) };
  const canStart = players.length > body.sitting_out.length;
  return {
    title: `Who bowls game ${game.series_game + 1}?`,
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...order.map(row)),
      ...footer(state, send, {
        hint: canStart
          ? "Tick everybody who goes on. You can add new players once the game has started."
          : "Tick somebody who will bowl. To resume a player who stays paused, go back and press Players.",
        action: "Start the game",
        isAllowed: canStart,
        onAction: () => save(state, send, { method: "POST", route: "next", body }),
      }),
    ],
  };
}
