// The dialogs that end a game early, and start the next.

import { arrivalOf, fieldsOf } from "../shared/arrival.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { arrows, footer } from "./parts.js";
import { show } from "./state.js";
import { name, remarkOn } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Typed } from "../shared/arrival.js" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Send, State } from "./state.js" */

/** @typedef {"Bowls" | "Blind" | "Sits out" | "Leaves"} Plan */
/**
 * Only what was chosen in the dialog, because another console can change the players while it is open.
 * @typedef {{ kind: "next", order: number[], plans: Record<number, Plan>, joining: Typed[] }} NextGame
 */

/** @type {NextGame} */
export const NEXT_GAME = { kind: "next", order: [], plans: {}, joining: [] };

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
 * Nobody is left out unasked. A paused bowler goes on paused, and so keeps their place.
 * @param {Game} game @param {NextGame} next
 */
function lineUpOf({ players }, { order, plans }) {
  /** @param {Player} player @returns {Plan} */
  const planOf = ({ paused, blind }) => {
    if (blind === undefined) return paused ? "Sits out" : "Bowls";
    return paused ? "Leaves" : "Blind";
  };
  const positionOf = (/** @type {Player} */ { player }) =>
    order.includes(player) ? order.indexOf(player) : order.length;
  return [...players]
    .sort((a, b) => positionOf(a) - positionOf(b))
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
    const plans = [
      ...(player.vacant ? [] : ["Bowls"]),
      player.blind === undefined ? "Sits out" : "Blind",
      "Leaves",
    ];
    const onchange = (/** @type {{ target: { value: Plan } }} */ event) =>
      change({ plans: { ...next.plans, [player.player]: event.target.value } });
    return h(
      "li",
      {},
      h("span", {}, name(player.name), remarkOn(player)),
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
  const place = { game, series: state.series, joining: next.joining };
  /** @param {Typed} typed */
  const joiner = (typed) => {
    const fields = fieldsOf(place, typed);
    const terms = [
      fields.team,
      fields.handicap && `handicap ${fields.handicap}`,
      fields.noTap && "no-tap",
      fields.blind && "blind",
    ];
    const remove = () => change({ joining: next.joining.filter((other) => other !== typed) });
    const words = h(
      "span",
      {},
      name(fields.name),
      ...terms.map((term) => term && h("small", {}, " · ", name(term))),
    );
    return h("li", {}, words, button("×", remove, { "aria-label": `Remove ${fields.name}` }));
  };
  // A blind goes on as a blind, unless they are also brought in.
  const arriving = lineUp.filter(({ player, plan }) => player.blind !== undefined && plan === "Bowls");
  const joining = [
    ...next.joining.map((typed) => arrivalOf(place, typed)),
    ...arriving.map(({ player: { person } }) => ({ person })),
  ];
  const body = { players: numbers("Bowls", "Blind", "Sits out"), sitting_out: numbers("Sits out"), joining };
  // If another console has begun the game, it was without the people who were to join.
  const isStillRight = (/** @type {Game} */ latest) =>
    rosterOf(latest) === rosterOf(game) && !(latest.next_game && joining.length);
  const canStart = numbers("Bowls").length + joining.length > 0;
  const paused = lineUp.filter(({ player, plan }) => player.paused && plan !== "Bowls" && plan !== "Blind");
  const warning =
    paused.length > 0 && `Paused, and will not bowl: ${paused.map(({ player }) => player.name).join(", ")}.`;
  return {
    title: `Who bowls game ${game.series_game + 1}?`,
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...lineUp.map(row), ...next.joining.map(joiner)),
      button("Add a bowler", () => send(show, { kind: "arrival", arrival: {}, next })),
      ...footer(state, send, {
        hint: "Somebody who leaves keeps their series, and can come back for a later game.",
        error: canStart ? warning || "" : "Choose somebody who will bowl.",
        action: "Start the game",
        isAllowed: canStart,
        onAction: () => send(save, { method: "POST", route: "next", body, isStillRight }),
      }),
    ],
  };
}
