// The steps of a party's dialog that show member numbers, correct one, and bring in a substitute.

import { call, RETRY_MS } from "../shared/api.js";
import { button, numberField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { last, pause } from "../shared/util.js";
import { during, set } from "../shared/view.js";
import { blamable, form, named, numberTrouble } from "./forms.js";
import { place } from "./jobs.js";
import { numberWarning, playerWarning } from "./members.js";
import { GAMES } from "./reading.js";
import { noteOn } from "./scores.js";
import { stepTaken, termsTyped, troubleMet } from "./state.js";
import { obstacle, pathOf, returningRow, substitution } from "./substitution.js";
import { isolated, lanesOf } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Step } from "./party.js" */
/** @import { AnyGame, Desk, PartyPanel, Send } from "./state.js" */
/** @import { Player } from "./substitution.js" */

const FIELDS = { "#/name": "name", "#/ref": "member", "#/handicap": "handicap" };

const STILL_READING = { words: "Their earlier games are being read. Try again." };

/** @type {Step} */
export function players(desk, { game }, send) {
  const onClose = () => send(stepTaken, "overview");
  const rows = game.players.map((player) => playerRow(desk, game, player, send));
  const hint =
    "A substitute takes a bowler's place before that bowler's first ball of a game. Between games, start the next one first.";
  return {
    title: `${lanesOf(game)}: players`,
    class: "medium",
    onClose,
    body: [h("div", {}, ...rows), !game.closed && h("p.hint", {}, hint), button("Back", onClose)],
  };
}

/** @param {Desk} desk @param {AnyGame} game @param {Player} player @param {Send} send */
function playerRow(desk, game, player, send) {
  const { name, ref, team } = player;
  const facts = [team, ref ? `No. ${ref}` : "No member number", noteOn(player)].filter(Boolean);
  const warning = !game.closed && playerWarning(desk, game, player.player, ref ?? "");
  /** @param {string} label @param {PartyPanel["step"]} step @param {boolean} isAllowed */
  const go = (label, step, isAllowed) =>
    button(label, () => send(stepTaken, step, player.player), { isAllowed, class: "small" });
  return h(
    "div.roster-row",
    { key: `${game.id}/${player.player}`, role: "group", "aria-label": name },
    h(
      "div",
      {},
      h("strong", {}, h("bdi", {}, name)),
      h("p.hint", {}, facts.map((fact) => isolated(String(fact))).join(" · ")),
      warning && h("p.error", {}, warning),
    ),
    h(
      "div.row",
      {},
      go("Member no.", "member", !player.vacant),
      !game.closed && go("Substitute", "substitute", !obstacle(game, player)),
    ),
  );
}

/** Players are numbered afresh in each game, so a number is good only in the game where it was chosen. @param {PartyPanel} panel */
function chosenPlayer({ game, chosen }) {
  return game.players.find(({ player }) => game.id === chosen.game && player === chosen.player);
}

/** @type {Step} */
export function member(desk, panel, send) {
  const { game, typed } = panel;
  const player = chosenPlayer(panel);
  if (!player) return players(desk, panel, send);
  const number = typed.member ?? player.ref ?? "";
  const onClose = () => send(stepTaken, "players");
  const onSubmit = () => {
    if (!desk.gamesBefore) return send(troubleMet, STILL_READING);
    const requests = [pathOf(game, player), ...pathsBefore(desk.gamesBefore, player)].map((path) => ({
      method: "PATCH",
      path,
      body: { ref: number.trim() || null },
    }));
    place(send, {
      deed: "member",
      title: `${lanesOf(game)}: correct a member number`,
      requests,
      fields: FIELDS,
    });
  };
  const field = textField(
    "Member no.",
    number,
    (member) => send(termsTyped, { member }),
    named(desk, "member"),
  );
  return {
    title: `Member number of ${isolated(player.name)}`,
    onClose,
    body: [
      form(
        desk,
        { action: "Save", onSubmit, onCancel: onClose },
        blamable(desk, ["member"], field, playerWarning(desk, game, player.player, number)),
        h(
          "p.hint",
          {},
          "It also changes in this party's earlier games under this name. For a different person, use Substitute.",
        ),
      ),
    ],
  };
}

/**
 * A row under another name may be someone else's, whose games must stay on their own card.
 * @param {Game[]} games @param {Player} player
 */
function pathsBefore(games, { name, ref, team }) {
  return games.flatMap((game) => {
    const rows = game.players.filter((row) => row.name === name && row.ref === ref && row.team === team);
    return rows.length === 1 ? pathOf(game, rows[0]) : [];
  });
}

/** Reads the earlier games that a correction must reach, and that show a team's places. @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingGamesBefore(signal) {
  return during(
    signal,
    ({ panel, gamesBefore }) =>
      panel?.kind === "party" && ["member", "substitute"].includes(panel.step) && !gamesBefore && panel.game,
    async (game, { state, send, signal }) => {
      /** @type {Game[]} */
      const gamesBefore = [];
      let id = game.previous_game;
      while (id && !signal.aborted) {
        /** @type {Answer<Game>} */
        const answer = await call("GET", `${GAMES}/${id}`, { secret: state.key });
        if (answer.ok) {
          gamesBefore.push(answer.value);
          id = answer.value.previous_game;
        } else await pause(RETRY_MS);
      }
      send(set, { gamesBefore });
    },
  );
}

/** @type {Step} */
export function substitute(desk, panel, send) {
  const { game } = panel;
  const player = chosenPlayer(panel);
  if (!player && desk.job) return players(desk, panel, send);
  if (!player) return noSubstitute("The players or the game have changed. Choose the bowler again.", send);
  const reason = !desk.job && obstacle(game, player, last(desk.gamesBefore ?? []));
  if (reason) return noSubstitute(reason, send);
  const typed = { name: "", member: "", handicap: "", ...panel.typed };
  const entrant = {
    name: typed.name,
    ref: typed.member.trim() || null,
    handicap: wholeNumber(typed.handicap),
  };
  const own = returningRow(game, player, entrant);
  const hint =
    own && `${isolated(own.name)} comes back in, and keeps their series. An empty Handicap stays as it was.`;
  const others = game.players.filter((row) => row !== own);
  const onClose = () => send(stepTaken, "players");
  const onSubmit = () => {
    if (player.paused && !desk.gamesBefore) return send(troubleMet, STILL_READING);
    if (!typed.name.trim()) return send(troubleMet, { field: "name", words: "Type the substitute's name." });
    const trouble = numberTrouble("handicap", typed.handicap);
    if (trouble) return send(troubleMet, trouble);
    const title = `${lanesOf(game)}: bring in a substitute`;
    place(send, { deed: "substitute", title, requests: substitution(game, player, entrant), fields: FIELDS });
  };
  /** @param {typeof textField} draw @param {string} label @param {"name" | "member" | "handicap"} name @param {string} [warning] */
  const field = (draw, label, name, warning) => {
    const onInput = (/** @type {string} */ text) => send(termsTyped, { [name]: text });
    return blamable(desk, [name], draw(label, typed[name], onInput, named(desk, name)), warning);
  };
  return {
    title: `Substitute for ${isolated(player.name)}`,
    onClose,
    body: [
      form(
        desk,
        { action: "Bring in", onSubmit, onCancel: onClose, hint },
        field(textField, "Name", "name"),
        field(textField, "Member no.", "member", numberWarning(desk, typed.member, others, game.party)),
        field(numberField, "Handicap", "handicap"),
      ),
    ],
  };
}

/** @param {string} reason @param {Send} send */
function noSubstitute(reason, send) {
  const onClose = () => send(stepTaken, "players");
  return {
    title: "No substitute can come in",
    onClose,
    body: [h("p", { role: "alert" }, reason), button("Back", onClose)],
  };
}
