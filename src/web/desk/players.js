// The steps of a party's dialog that list its bowlers, and add, correct or replace one.

import { button, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { noteOn } from "../shared/sheet.js";
import { form, fieldProps, numberTrouble, withMessage } from "./forms.js";
import { submit } from "./jobs.js";
import { playerWarning, whoseNumber } from "./members.js";
import { GAMES } from "./reading.js";
import { fieldsTyped, stepTaken, troubleMet } from "./state.js";
import { isolated, lanesOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { PartyAction, Request } from "./jobs.js" */
/** @import { Step } from "./party.js" */
/** @import { AnyGame, Desk, PartyPanel, Send } from "./state.js" */

/** @typedef {AnyGame["players"][number]} Player */
/** @typedef {{ name: string, ref: string | null, handicap: number | null, team: string | null }} Values */

const FIELDS = { "#/name": "name", "#/ref": "member", "#/handicap": "handicap" };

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
  const hasBowled = Boolean(("sheet" in player ? player.sheet : player).marks);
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
      go("Name or number", "correct", !player.vacant),
      !game.closed && go("Substitute", "substitute", game.status !== "finished" && !hasBowled),
    ),
  );
}

/** Players are numbered afresh in each game, so a number is good only in the game where it was chosen. @param {PartyPanel} panel */
function chosenPlayer({ game, chosen }) {
  return game.players.find(({ player }) => game.id === chosen.game && player === chosen.player);
}

/** @type {Step} */
export function join(desk, panel, send) {
  const { game } = panel;
  if (game.status === "finished" && !desk.job) {
    const onClose = () => send(stepTaken, "overview");
    const words = "Adding a bowler would reopen it. Press Next game first.";
    return { title: "This game is over", onClose, body: [h("p", {}, words), button("Back", onClose)] };
  }
  return bowlerForm(desk, panel, send, {
    kind: "join",
    title: "Add a bowler",
    action: "Add",
    words: "add a bowler",
    hint: "They are up until they have caught up.",
    request: (body) => ({ method: "POST", path: `${GAMES}/${game.id}/players`, body }),
  });
}

/** @type {Step} */
export function correct(desk, panel, send) {
  const player = chosenPlayer(panel);
  if (!player) return players(desk, panel, send);
  return bowlerForm(desk, panel, send, {
    kind: "correct",
    title: `Correct ${isolated(player.name)}`,
    action: "Save",
    words: "correct a bowler",
    hint: "It changes in all of this party's games. For a different person, use Substitute.",
    player,
    request: ({ name, ref }) => ({
      method: "PATCH",
      path: `${GAMES}/${panel.game.id}/players/${player.player}`,
      // A number that was left alone is not sent, so that it is not cleared from an earlier game.
      body: { name, all_games: true, ...(panel.typed.member !== undefined && { ref }) },
    }),
  });
}

/** @type {Step} */
export function substitute(desk, panel, send) {
  const player = chosenPlayer(panel);
  if (!player) return players(desk, panel, send);
  return bowlerForm(desk, panel, send, {
    kind: "substitute",
    title: `Substitute for ${isolated(player.name)}`,
    action: "Bring in",
    words: "bring in a substitute",
    hint: "Somebody who bowled earlier keeps their series, and any number or handicap that you leave empty.",
    request: ({ name, ref, handicap }) => ({
      method: "POST",
      path: `${GAMES}/${panel.game.id}/players/${player.player}/substitute`,
      body: { name, ref, handicap },
    }),
  });
}

/**
 * @param {Desk} desk @param {PartyPanel} panel @param {Send} send
 * @param {{ kind: PartyAction, title: string, action: string, words: string, hint: string, player?: Player, request: (values: Values) => Request }} parts
 * `player` is the one to start from
 * @returns {Content}
 */
function bowlerForm(
  desk,
  { game, typed: edited, chosen },
  send,
  { kind, title, action, words, hint, player, request },
) {
  const teams = kind === "join" && game.teams?.map(({ name }) => [name, name]);
  const typed = {
    name: player?.name ?? "",
    member: player?.ref ?? "",
    handicap: "",
    team: teams ? teams[0][0] : "",
    ...edited,
  };
  const onClose = () => send(stepTaken, kind === "join" ? "overview" : "players");
  const onSubmit = () => {
    if (!typed.name.trim()) return send(troubleMet, { field: "name", words: "Type the bowler's name." });
    const trouble = numberTrouble("handicap", typed.handicap);
    if (trouble) return send(troubleMet, trouble);
    const values = {
      name: typed.name,
      ref: typed.member.trim() || null,
      handicap: wholeNumber(typed.handicap),
      team: typed.team || null,
    };
    submit(send, {
      kind,
      party: game.party,
      title: `${lanesOf(game)}: ${words}`,
      requests: [request(values)],
      fields: FIELDS,
    });
  };
  /** @param {typeof textField} draw @param {string} label @param {"name" | "member" | "handicap"} name @param {{ hint?: string, warning?: string }} [words] */
  const field = (draw, label, name, words) => {
    const onInput = (/** @type {string} */ text) => send(fieldsTyped, { [name]: text });
    return withMessage(desk, [name], draw(label, typed[name], onInput, fieldProps(desk, name)), words);
  };
  const warning = playerWarning(desk, game, chosen.player, typed.member);
  return {
    title,
    onClose,
    body: [
      form(
        desk,
        { action, onSubmit, onCancel: onClose, hint },
        field(textField, "Name", "name"),
        field(
          textField,
          "Member no.",
          "member",
          warning ? { warning } : whoseNumber(desk, typed.member, typed.name),
        ),
        !player && field(numberField, "Handicap", "handicap"),
        teams && selectField("Team", teams, typed.team, (team) => send(fieldsTyped, { team })),
      ),
    ],
  };
}
