// The dialogs that list, add, edit, replace and remove players.

import { playerOf } from "../scoreboard/state.js";
import { button, checkField, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { NO_TAP } from "../shared/rules.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { NEXT_GAME } from "./ending.js";
import { arrows, footer } from "./parts.js";
import { canGoOn, show } from "./state.js";
import { name, remarkOn } from "./words.js";

/** @import { Game, Player } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Dialog, Send, State } from "./state.js" */

/** @typedef {{ name: string, handicap: string, team: string, noTap: string, blind: string, isVacant: boolean }} Fields */
/** @typedef {{ kind: "player", player?: number, isSubstitute?: boolean, fields: Fields, before: Fields }} PlayerForm */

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
  const isOver = game.status === "finished";
  /** @param {Player} player @param {number} index */
  const row = (player, index) => {
    const edit = (/** @type {object} */ body) =>
      send(save, { method: "PATCH", route: `players/${player.player}`, body, then: PLAYERS });
    const pausing = player.paused ? "Resume" : "Pause";
    const wouldReopen = isOver && player.paused && player.sheet.next && player.blind === undefined;
    const onPausing = () =>
      wouldReopen ? send(show, { kind: "reopen", player: player.player }) : edit({ paused: !player.paused });
    return h(
      "li",
      { class: player.paused && "paused" },
      button(h("span", {}, name(player.name), remarkOn(player)), () => send(show, formFor(game, player)), {
        class: "edit",
        "aria-label": `Edit ${player.name}`,
      }),
      button(pausing, onPausing, {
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
        hint: "Tap a name to edit, replace or remove that player. Pausing skips their turns.",
        leave: "Done",
        action: isOver ? "Add to the next game" : "Add a player",
        isAllowed: !isOver || canGoOn(state),
        onAction: () =>
          send(
            show,
            isOver ? { ...NEXT_GAME, joining: [{ name: "", team: game.teams?.[0].name }] } : formFor(game),
          ),
      }),
    ],
  };
}

/** @param {State} state @param {Send} send @param {Game} game @param {PlayerForm} form @returns {Content} */
export function playerDialog(state, send, game, form) {
  const { fields, isSubstitute } = form;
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
    const route = `players/${form.player}`;
    if (isSubstitute) {
      const body = { name: values.name, handicap: wholeNumber(fields.handicap) };
      return send(save, { method: "POST", route: `${route}/substitute`, body, then: PLAYERS });
    }
    // Only what the user changed, so that nobody else's edit is put back.
    const before = valuesOf(form.before);
    const edits = Object.entries(values).filter(([field, value]) => Reflect.get(before, field) !== value);
    const { name, ...rest } = Object.fromEntries(edits);
    const patch = (/** @type {object} */ body) => ({ method: "PATCH", route, body, then: PLAYERS });
    const inThisGame = Object.keys(rest).length ? patch(rest) : undefined;
    const change = name ? { ...patch({ name, all_games: true }), next: inThisGame } : inThisGame;
    return change ? send(save, change) : send(show, PLAYERS);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onSave();
  };
  const teams = game.teams?.map((team) => [team.name, team.name]);
  const teamChoices = teams && (game.pair ? teams : [["", "None"], ...teams]);
  const title = isSubstitute ? h("span", {}, "Substitute for ", name(player?.name)) : name(form.before.name);
  const hasTerms = !hasBowled && !isSubstitute;
  return {
    title: form.player ? title : "Add a player",
    onClose: () => send(show, PLAYERS),
    body: [
      textField("Name", fields.name, change("name"), { onkeydown }),
      h(
        "div.row",
        {},
        numberField("Handicap", fields.handicap, change("handicap"), { onkeydown, placeholder: "0" }),
        hasTerms && selectField("No-tap", NO_TAP, fields.noTap, change("noTap")),
      ),
      hasTerms &&
        (teamChoices || form.before.blind) &&
        h(
          "div.row",
          {},
          teamChoices && selectField("Team", teamChoices, fields.team, change("team")),
          numberField("Blind score, if absent", fields.blind, change("blind"), { onkeydown }),
        ),
      fields.blind && checkField("This place is vacant", fields.isVacant, change("isVacant")),
      player &&
        hasTerms &&
        h(
          "div.row.even",
          {},
          game.status !== "finished" &&
            button("Substitute", () =>
              send(show, { ...formFor(game), player: player.player, isSubstitute: true }),
            ),
          button("Remove from the game", () => send(show, { kind: "remove", player: player.player })),
        ),
      ...footer(state, send, {
        hint: formHint(form, hasBowled),
        back: PLAYERS,
        action: isSubstitute ? "Bring in" : form.player ? "Save" : "Add",
        onAction: onSave,
      }),
    ],
  };
}

/** @param {PlayerForm} form @param {boolean} hasBowled */
function formHint({ player, isSubstitute }, hasBowled) {
  if (isSubstitute)
    return "Somebody who bowled earlier keeps their series, and their handicap if you leave it empty.";
  if (hasBowled) return "A player who has bowled stays on the sheet. If they have left, pause them.";
  return player ? "A new name goes on all of their games tonight. For another person, press Substitute." : "";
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
