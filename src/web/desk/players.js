// The steps of a party's dialog that list everyone who has bowled in it, and add, correct or replace somebody.

import * as arriving from "../shared/arrival.js";
import { button, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { noteOn } from "../shared/sheet.js";
import { isolated, last } from "../shared/util.js";
import { form, fieldProps, generalTrouble, withMessage } from "./forms.js";
import { submit } from "./jobs.js";
import { memberField, playerWarning, whoseNumber } from "./members.js";
import { GAMES } from "./reading.js";
import { fieldsTyped, panelChanged, stepTaken, troubleMet } from "./state.js";
import { lanesOf } from "./words.js";

/** @import { SeriesPerson } from "api-types" */
/** @import { Step } from "./party.js" */
/** @import { Desk, PartyPanel, Send } from "./state.js" */

/** @type {Step} */
export function players(desk, panel, send) {
  const { game, series } = panel;
  const onClose = () => send(stepTaken, "overview");
  const rows = series?.people.map((person) => personRow(desk, panel, person, send)) ?? ["Looking…"];
  const hint = "A substitute comes in before a bowler's first ball. Between games, start the next one first.";
  return {
    title: `${lanesOf(game)}: players in game ${game.series_game}`,
    class: "medium",
    onClose,
    body: [h("div", {}, ...rows), !game.closed && h("p.hint", {}, hint), button("Back", onClose)],
  };
}

/** @param {Desk} desk @param {PartyPanel} panel @param {SeriesPerson} person @param {Send} send */
function personRow(desk, { game }, { person, name, ref, team, handicap, vacant }, send) {
  const leaver = game.players.find((player) => player.person === person);
  const withBalls = leaver && arriving.takesBalls(game, leaver);
  const facts = [
    team,
    ref ? `No. ${ref}` : "No member number",
    `Handicap ${leaver?.handicap ?? handicap}`,
    leaver ? noteOn(leaver) : "not in this game",
  ];
  const warning = !game.closed && playerWarning(desk, game, person, ref ?? "");
  /** @param {string} label @param {PartyPanel["step"]} step */
  const go = (label, step) =>
    button(label, () => send(stepTaken, step, { person, withBalls }), { key: label, class: "small" });
  return h(
    "div.roster-row",
    { key: person, role: "group", "aria-label": name },
    h(
      "div",
      {},
      h("strong", {}, h("bdi", {}, name)),
      h("p.hint", {}, facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(" · ")),
      warning && h("p.error", {}, warning),
    ),
    h(
      "div.row",
      {},
      !vacant && go("Name or number", "correct"),
      leaver &&
        !(withBalls && leaver.blind !== undefined) &&
        go(withBalls ? "Wrong person" : "Substitute", "substitute"),
    ),
  );
}

/** @param {Desk} desk @param {PartyPanel} panel @param {{ name: string, member: string }} fields @param {Send} send */
function member(desk, { game, chosen }, { name, member }, send) {
  const warning = playerWarning(desk, game, chosen.person, member);
  const field = memberField(desk, "member", { name, member }, (member) =>
    send(fieldsTyped, { member, doubt: undefined }),
  );
  return withMessage(desk, ["member"], field, warning ? { warning } : whoseNumber(desk, member, name));
}

/** Adds a bowler, or replaces the one who was chosen. @type {Step} */
export function arrival(desk, panel, send) {
  const { game, series, chosen, typed, step } = panel;
  const kind = step === "join" ? step : "substitute";
  // They were chosen to be replaced in that game, and not in one that has begun since.
  const leaver = game.players.find(({ person }) => game.id === chosen.game && person === chosen.person);
  if (kind === "substitute" && !leaver) return players(desk, panel, send);
  const onClose = () => send(stepTaken, leaver ? "players" : "overview");
  if (!leaver && game.status === "finished" && !desk.job) {
    const words = "Adding a bowler would reopen it. Press Next game first.";
    return { title: "This game is over", onClose, body: [h("p", {}, words), button("Back", onClose)] };
  }
  const place = { game, series, leaver, withBalls: chosen.withBalls };
  const fields = arriving.fieldsOf(place, typed);
  const { title, action, hint } = arriving.wordsFor(place, typed);
  const onSubmit = () => {
    const words = arriving.faultIn(fields);
    if (words) return send(troubleMet, { words });
    const path = `${GAMES}/${game.id}/players${leaver ? `/${leaver.player}/substitute` : ""}`;
    submit(send, {
      kind,
      party: game.party,
      title: `${lanesOf(game)}: ${leaver ? "bring in a substitute" : "add a bowler"}`,
      requests: [{ method: "POST", path, body: arriving.arrivalOf(place, typed) }],
      fields: { "#/ref": "member" },
    });
  };
  const drawn = arriving.arrivalFields(
    place,
    typed,
    (typed) => send(panelChanged, { typed }),
    member(desk, panel, fields, send),
  );
  return { title, onClose, body: [form(desk, { action, onSubmit, onCancel: onClose, hint }, ...drawn)] };
}

/** A new name is saved only once the clerk has said that it is the same person's. @type {Step} */
export function correct(desk, panel, send) {
  const { game, series, chosen, typed } = panel;
  const person = series?.people.find(({ person }) => person === chosen.person);
  const rows = series?.games.flatMap(({ id }, index) =>
    person?.games[index] ? `${id}/players/${person.games[index].player}` : [],
  );
  if (!person || !rows) return players(desk, panel, send);
  const fields = { name: person.name, member: person.ref ?? "", ...typed };
  const onSame = () => {
    // A number that was left alone is not sent, so that it is not cleared from an earlier game.
    const body = {
      name: fields.name,
      all_games: true,
      ...("member" in typed && { ref: fields.member.trim() || null }),
    };
    submit(send, {
      kind: "correct",
      party: game.party,
      title: `${lanesOf(game)}: correct a bowler`,
      requests: [{ method: "PATCH", path: `${GAMES}/${last(rows)}`, body }],
    });
  };
  const leaver = game.players.find((player) => player.person === person.person);
  if (panel.step === "rename" && leaver) {
    const onClose = () => send(panelChanged, { step: "correct" });
    const onOther = () =>
      send(panelChanged, {
        step: "substitute",
        chosen: { ...chosen, game: game.id, withBalls: arriving.takesBalls(game, leaver) },
      });
    const { title, body } = arriving.renamingQuestion({ game, series, leaver }, fields.name, {
      onSame,
      onOther,
    });
    return { title, onClose, body: [...body, generalTrouble(desk), button("Cancel", onClose)] };
  }
  const onClose = () => send(stepTaken, "players");
  const onSubmit = () => {
    if (!fields.name.trim()) return send(troubleMet, { field: "name", words: "Type the bowler's name." });
    return leaver && fields.name.trim() !== person.name ? send(panelChanged, { step: "rename" }) : onSame();
  };
  const name = textField(
    "Name",
    fields.name,
    (name) => send(fieldsTyped, { name }),
    fieldProps(desk, "name"),
  );
  const end = {
    action: "Save",
    onSubmit,
    onCancel: onClose,
    hint: "It changes in all of this party's games.",
  };
  return {
    title: `Correct ${isolated(person.name)}`,
    onClose,
    body: [form(desk, end, withMessage(desk, ["name"], name), member(desk, panel, fields, send))],
  };
}
