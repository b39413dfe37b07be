// The dialogs that list, add, edit, replace and remove players.

import { playerOf } from "../shared/board/state.js";
import * as form from "../shared/arrival.js";
import { button, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { save, saveInTurn } from "./changes.js";
import { NEXT_GAME } from "./ending.js";
import { arrows, footer } from "./parts.js";
import { canGoOn, show } from "./state.js";
import { name, remarkOn } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Typed } from "../shared/arrival.js" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { NextGame } from "./ending.js" */
/** @import { Dialog, Send, State } from "./state.js" */

/** @typedef {{ kind: "player" | "rename", player: number, edits: Typed }} PlayerForm */
/** For `player`'s place, or for the `next` game, or else for this one. @typedef {{ kind: "arrival", arrival: Typed, player?: number, withBalls?: boolean, next?: NextGame }} ArrivalForm */

/** @type {Dialog} */
export const PLAYERS = { kind: "players" };

/** @param {State} state @param {Send} send @param {Game} game @returns {Content} */
export function playersDialog(state, send, game) {
  const isOver = game.status === "finished";
  /** @param {Player} player @param {number} index */
  const row = (player, index) => {
    const edit = (/** @type {object} */ body) =>
      send(saveInTurn, { method: "PATCH", route: `players/${player.player}`, body, then: PLAYERS });
    const pausing = player.paused ? "Resume" : "Pause";
    const wouldReopen = isOver && player.paused && player.sheet.next && player.blind === undefined;
    const onPausing = () =>
      wouldReopen ? send(show, { kind: "reopen", player: player.player }) : edit({ paused: !player.paused });
    return h(
      "li",
      { class: player.paused && "paused" },
      button(
        h("span", {}, name(player.name), remarkOn(player)),
        () => send(show, { kind: "player", player: player.player, edits: {} }),
        {
          class: "edit",
          "aria-label": `Edit ${player.name}`,
        },
      ),
      button(pausing, onPausing, {
        class: "pausing",
        "aria-label": `${pausing} ${player.name}`,
      }),
      ...arrows(player.name, index, game.players.length, (to) => edit({ position: to + 1 })),
    );
  };
  return {
    title: "Players",
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...inOrder(state, game).map(row)),
      ...footer(state, send, {
        hint: "Tap a name to edit, replace or remove that player. Pausing skips their turns.",
        leave: "Done",
        action: isOver ? "Add to the next game" : "Add a player",
        isAllowed: !isOver || canGoOn(state),
        onAction: () => send(show, { kind: "arrival", arrival: {}, next: isOver ? NEXT_GAME : undefined }),
      }),
    ],
  };
}

/** With the moves that are on their way, so that quick taps move the same player. @param {State} state @param {Game} game */
function inOrder({ pending, inTurn }, game) {
  const players = [...game.players];
  for (const { route, body = {} } of pending ? [pending, ...inTurn] : []) {
    const from = players.findIndex(({ player }) => route === `players/${player}`);
    if (from >= 0 && "position" in body)
      players.splice(Number(body.position) - 1, 0, ...players.splice(from, 1));
  }
  return players;
}

/** Enter in any of the fields saves them. @param {() => void} onSave @param {Child[]} fields */
function entering(onSave, ...fields) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onSave();
  };
  return h("div.stack", { onkeydown }, ...fields);
}

/** @param {State} state @param {Send} send @param {Game} game @param {ArrivalForm} open @returns {Content} */
export function arrivalDialog(state, send, game, open) {
  const { arrival, withBalls, next } = open;
  const place = {
    game,
    series: state.series,
    leaver: playerOf(game, open.player),
    withBalls,
    joining: next?.joining,
  };
  const { title, action, hint } = form.wordsFor(place, arrival);
  const onSave = () => {
    const error = form.faultIn(form.fieldsOf(place, arrival));
    if (error) return send(set, { error });
    if (next) return send(show, { ...next, joining: [...next.joining, { ...arrival, doubt: undefined }] });
    const route = open.player ? `players/${open.player}/substitute` : "players";
    send(save, { method: "POST", route, body: form.arrivalOf(place, arrival), then: PLAYERS });
  };
  const onChange = (/** @type {Typed} */ arrival) => send(set, { dialog: { ...open, arrival }, error: "" });
  return {
    title,
    onClose: () => send(show, next ?? PLAYERS),
    body: [
      entering(onSave, ...form.arrivalFields(place, arrival, onChange)),
      ...footer(state, send, { hint, back: next ?? PLAYERS, action, onAction: onSave }),
    ],
  };
}

/** @param {State} state @param {Send} send @param {Game} game @param {PlayerForm} open @returns {Content} */
export function playerDialog(state, send, game, open) {
  const player = playerOf(game, open.player);
  if (!player) return playersDialog(state, send, game);
  const place = { game, series: state.series, leaver: player };
  const own = { person: player.person, blind: String(player.blind ?? ""), isVacant: Boolean(player.vacant) };
  const before = form.fieldsOf(place, own);
  const fields = { ...before, ...open.edits };
  const withBalls = form.takesBalls(game, player);
  const isRenamed = fields.name.trim() !== player.name;
  const substitute = (/** @type {Typed} */ arrival) =>
    send(show, { kind: "arrival", player: player.player, withBalls, arrival });
  const onSame = () => {
    // Only what the user changed, so that nobody else's edit is put back.
    const terms = Object.entries(form.termsOf(fields)).filter(
      ([field, value]) => Reflect.get(form.termsOf(before), field) !== value,
    );
    const patch = (/** @type {object} */ body) => ({
      method: "PATCH",
      route: `players/${player.player}`,
      body,
      then: PLAYERS,
    });
    if (state.pending) return;
    if (isRenamed) send(save, patch({ name: fields.name, all_games: true }));
    if (terms.length) send(saveInTurn, patch(Object.fromEntries(terms)));
    if (!isRenamed && !terms.length) send(show, PLAYERS);
  };
  if (open.kind === "rename") {
    const { name, handicap, noTap } = open.edits;
    const onOther = () => substitute({ name, ...(handicap && { handicap }), ...(noTap && { noTap }) });
    const { title, body } = form.renamingQuestion(place, fields.name, { onSame, onOther });
    const back = { ...open, kind: /** @type {const} */ ("player") };
    return { title, onClose: () => send(show, back), body: [...body, ...footer(state, send, { back })] };
  }
  const edit = (/** @type {Typed} */ edits) =>
    send(set, { dialog: { ...open, edits: { ...open.edits, ...edits } }, error: "" });
  const onSave = () => {
    const error = form.faultIn(fields);
    if (error) return send(set, { error });
    return isRenamed ? send(show, { ...open, kind: "rename" }) : onSame();
  };
  const hasBowled = form.hasBowled(player);
  return {
    title: name(player.name),
    onClose: () => send(show, PLAYERS),
    body: [
      entering(
        onSave,
        textField("Name", fields.name, (name) => edit({ name })),
        ...form.termFields(game, fields, edit, hasBowled ? "handicap" : "all"),
      ),
      h(
        "div.row.even",
        {},
        !(withBalls && player.blind !== undefined) &&
          button(withBalls ? "Wrong person" : "Substitute", () => substitute({})),
        !hasBowled &&
          button("Remove from the game", () => send(show, { kind: "remove", player: player.player })),
      ),
      ...footer(state, send, {
        hint: `A new handicap changes no other game that has begun.${hasBowled ? " If they have left, pause them." : ""}`,
        back: PLAYERS,
        action: "Save",
        onAction: onSave,
      }),
    ],
  };
}

/** @param {State} state @param {Send} send @param {Game} game @param {number} player @returns {Content} */
export function reopeningDialog(state, send, game, player) {
  return {
    title: h("span", {}, "Resume ", name(playerOf(game, player)?.name), ` in game ${game.series_game}?`),
    onClose: () => send(show, PLAYERS),
    body: footer(state, send, {
      hint: "This game is over, and that can reopen it for their last frames. To bring them back for the next game, use Next game.",
      back: PLAYERS,
      action: "Resume them here",
      onAction: () => send(save, { method: "PATCH", route: `players/${player}`, body: { paused: false } }),
    }),
  };
}

/** @param {State} state @param {Send} send @param {Game} game @param {number} player @returns {Content} */
export function removalDialog(state, send, game, player) {
  return {
    title: h("span", {}, "Remove ", name(playerOf(game, player)?.name), "?"),
    onClose: () => send(show, PLAYERS),
    body: footer(state, send, {
      hint: "They leave this game, and keep their total from any earlier ones.",
      back: PLAYERS,
      action: "Remove",
      onAction: () => send(save, { method: "DELETE", route: `players/${player}`, then: PLAYERS }),
    }),
  };
}
