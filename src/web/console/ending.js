// The dialogs that end a game early, and start the next.

import { button, selectField, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { arrows, footer } from "./parts.js";
import { show } from "./state.js";
import { name, remarkOn } from "./words.js";

/** @import { Game, Arrival, Player } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Send, State } from "./state.js" */

/** @typedef {"Bowls" | "Sits out" | "Leaves"} Plan */
/**
 * Only what was chosen in the dialog, because another console can change the players while it is open.
 * @typedef {{ kind: "next", order: number[], plans: Record<number, Plan>, joining: Arrival[] }} NextGame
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
    if (!paused) return "Bowls";
    return blind === undefined ? "Sits out" : "Leaves";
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

/**
 * A row for each person who joins, and buttons for those who could.
 * @param {State} state @param {Game} game @param {Arrival[]} joining @param {(joining: Arrival[]) => void} onChange
 */
function joiners({ series }, game, joining, onChange) {
  const teams = game.teams?.map((team) => [team.name, team.name]);
  /** @param {Arrival} joiner @param {number} index */
  const row = (joiner, index) => {
    const edit = (/** @type {Partial<Arrival>} */ fields) =>
      onChange(joining.map((old) => (old === joiner ? { ...old, ...fields } : old)));
    return h(
      "div.row",
      {},
      textField(`New bowler ${index + 1}`, joiner.name ?? "", (name) => edit({ name, person: null })),
      teams && selectField("Team", teams, joiner.team ?? "", (team) => edit({ team })),
      button("×", () => onChange(joining.filter((old) => old !== joiner)), {
        "aria-label": `Remove new bowler ${index + 1}`,
      }),
    );
  };
  const away = (series?.away ?? []).filter(({ person }) => !joining.some((it) => it.person === person));
  const add = () => {
    onChange([...joining, { name: "", team: teams?.[0][0] }]);
    /** @type {HTMLElement | null} */ (document.querySelector(".joiners > :last-child input"))?.focus();
  };
  return [
    h("div.stack.joiners", {}, ...joining.map(row)),
    h(
      "div.row.wrapping",
      {},
      button("Add a bowler", add),
      ...away.map((person) =>
        button(h("span", {}, "Bring back ", name(person.name)), () =>
          onChange([...joining, { person: person.person, name: person.name, team: person.team }]),
        ),
      ),
    ),
  ];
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
  const joining = next.joining
    .filter((joiner) => joiner.name?.trim())
    .map((joiner) => (joiner.person ? { ...joiner, name: null } : joiner));
  const body = { players: numbers("Bowls", "Sits out"), sitting_out: numbers("Sits out"), joining };
  // If another console has begun the game, it was without the people who were to join.
  const isStillRight = (/** @type {Game} */ latest) =>
    rosterOf(latest) === rosterOf(game) && !(latest.next_game && joining.length);
  const canStart = numbers("Bowls").length + joining.length > 0;
  const paused = lineUp.filter(({ player, plan }) => player.paused && plan !== "Bowls");
  const warning =
    paused.length > 0 && `Paused, and will not bowl: ${paused.map(({ player }) => player.name).join(", ")}.`;
  return {
    title: `Who bowls game ${game.series_game + 1}?`,
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...lineUp.map(row)),
      ...joiners(state, game, next.joining, (joining) => change({ joining })),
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
