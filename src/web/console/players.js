// The dialogs that list, add, edit and remove players.

import { playerOf } from "../scoreboard/state.js";
import { button, checkField, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { NO_TAP } from "../shared/rules.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { arrows, footer } from "./parts.js";
import { show } from "./state.js";
import { blindNote, name } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Dialog, Send, State } from "./state.js" */

/** @typedef {{ name: string, handicap: string, team: string, noTap: string, blind: string, isVacant: boolean }} Fields */
/** @typedef {{ kind: "player", player?: number, fields: Fields, before: Fields }} PlayerForm */

/** @type {Dialog} */
export const PLAYERS = { kind: "players" };

/** @param {Game} game @param {Player} [player] @returns {PlayerForm} */
function formFor(game, player) {
  const fields = {
    name: player?.name ?? "",
    handicap: String(player?.handicap || ""),
    team: player?.team ?? (game.pair ? (game.teams?.[0].name ?? "") : ""),
    noTap: String(player?.sheet.no_tap ?? ""),
    blind: String(player?.blind ?? ""),
    isVacant: Boolean(player?.vacant),
  };
  return { kind: "player", player: player?.player, fields, before: fields };
}

/** @param {Fields} fields */
function valuesOf({ name, handicap, team, noTap, blind, isVacant }) {
  return {
    name: name.trim(),
    handicap: wholeNumber(handicap) ?? 0,
    team: team || null,
    no_tap: wholeNumber(noTap),
    blind: wholeNumber(blind),
    vacant: isVacant && wholeNumber(blind) !== null,
  };
}

/** @param {State} state @param {Send} send @param {Game} game @returns {Content} */
export function playersDialog(state, send, game) {
  /** @param {Player} player @param {number} index */
  const row = (player, index) => {
    const edit = (/** @type {object} */ body) =>
      send(save, { method: "PATCH", route: `players/${player.player}`, body, then: PLAYERS });
    const pausing = player.paused ? "Resume" : "Pause";
    return h(
      "li",
      { class: player.paused && "paused" },
      button(h("span", {}, name(player.name), blindNote(player)), () => send(show, formFor(game, player)), {
        class: "edit",
        "aria-label": `Edit ${player.name}`,
      }),
      button(pausing, () => edit({ paused: !player.paused }), {
        class: "pausing",
        isAllowed: !state.pending,
        "aria-label": `${pausing} ${player.name}`,
      }),
      ...arrows(player.name, index, game.players.length, (to) => edit({ position: to + 1 }), !state.pending),
    );
  };
  return {
    title: "Players",
    onClose: () => send(show, null),
    body: [
      h("ol.line-up", {}, ...game.players.map(row)),
      ...footer(state, send, {
        hint: "Tap a name to edit or remove that player. Pausing skips their turns.",
        leave: "Done",
        action: "Add a player",
        onAction: () => send(show, formFor(game)),
      }),
    ],
  };
}

/** @param {State} state @param {Send} send @param {Game} game @param {PlayerForm} form @returns {Content} */
export function playerDialog(state, send, game, form) {
  const { fields } = form;
  const player = playerOf(game, form.player);
  const hasBowled = Boolean(player?.sheet.frames.length);
  /** @param {keyof Fields} field */
  const change = (field) => (/** @type {string | boolean} */ value) =>
    send(set, { dialog: { ...form, fields: { ...fields, [field]: value } }, error: "" });
  const onSave = () => {
    const values = valuesOf(fields);
    if (!values.name) return send(set, { error: "Give the player a name." });
    if (Number.isNaN(values.handicap))
      return send(set, { error: "A handicap is a whole number, such as 20." });
    if (Number.isNaN(values.blind))
      return send(set, { error: "A blind score is a whole number, such as 150." });
    if (!form.player) return send(save, { method: "POST", route: "players", body: values, then: PLAYERS });
    // Only what the user changed, so that nobody else's edit is put back.
    const before = valuesOf(form.before);
    const edits = Object.entries(values).filter(([field, value]) => Reflect.get(before, field) !== value);
    if (!edits.length) return send(show, PLAYERS);
    const body = Object.fromEntries(edits);
    send(save, { method: "PATCH", route: `players/${form.player}`, body, then: PLAYERS });
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onSave();
  };
  const teams = game.teams?.map((team) => [team.name, team.name]);
  const teamChoices = teams && (game.pair ? teams : [["", "None"], ...teams]);
  return {
    title: form.player ? name(form.before.name) : "Add a player",
    onClose: () => send(show, PLAYERS),
    body: [
      textField("Name", fields.name, change("name"), { onkeydown }),
      h(
        "div.row",
        {},
        numberField("Handicap", fields.handicap, change("handicap"), { onkeydown, placeholder: "0" }),
        !hasBowled && selectField("No-tap", NO_TAP, fields.noTap, change("noTap")),
      ),
      !hasBowled &&
        (teamChoices || form.before.blind) &&
        h(
          "div.row",
          {},
          teamChoices && selectField("Team", teamChoices, fields.team, change("team")),
          numberField("Blind score, if absent", fields.blind, change("blind"), { onkeydown }),
        ),
      fields.blind && checkField("This place is vacant", fields.isVacant, change("isVacant")),
      player &&
        !hasBowled &&
        button("Remove from the game", () => send(show, { kind: "remove", player: player.player })),
      ...footer(state, send, {
        hint: formHint(game, player),
        back: PLAYERS,
        action: form.player ? "Save" : "Add",
        onAction: onSave,
      }),
    ],
  };
}

/** @param {Game} game @param {Player | undefined} player */
function formHint(game, player) {
  if (player?.sheet.frames.length)
    return "A player who has bowled stays on the sheet. If they have left, pause them.";
  if (!player && game.status === "finished")
    return "This game is over. To add somebody to the next one, start it first.";
  return "";
}

/** @param {State} state @param {Send} send @param {Game} game @param {number} player @returns {Content} */
export function removalDialog(state, send, game, player) {
  return {
    title: h("span", {}, "Remove ", name(playerOf(game, player)?.name), "?"),
    onClose: () => send(show, PLAYERS),
    body: footer(state, send, {
      hint: "They leave this game, and their total from any earlier games does not come back if you add them again.",
      back: PLAYERS,
      action: "Remove",
      onAction: () => send(save, { method: "DELETE", route: `players/${player}`, then: PLAYERS }),
    }),
  };
}
