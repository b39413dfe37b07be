// The dialog for one party: its scores, its links, and all that the desk can do to it.

import { button, checkField, numberField, wholeNumber } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { sheetPath } from "../shared/printing.js";
import { counted } from "../shared/util.js";
import { scores, timePlayed } from "./floor.js";
import { blamable, form, generalTrouble, laneTrouble, named, numberTrouble } from "./forms.js";
import { place } from "./jobs.js";
import { handout } from "./links.js";
import { GAMES } from "./reading.js";
import { panelShown, stepTaken, termsTyped, troubleMet } from "./state.js";
import { lanesOf, nameOf, progressOf } from "./words.js";

/** @import { Game, PartyEdit } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Order } from "./jobs.js" */
/** @import { AnyGame, Desk, PartyPanel, Send } from "./state.js" */

/** @typedef {(desk: Desk, panel: PartyPanel, send: Send) => Content} Step */

const CAPTIONS = [
  ["Scoreboard", "Anyone with it can watch this party."],
  ["Console", "It keeps score until the party is closed."],
];

/** @type {Step} */
export function partyDialog(desk, panel, send) {
  return { overview, links, move, limit, oneLane, close }[panel.step](desk, panel, send);
}

/** @param {AnyGame} game @param {Desk["zone"]} zone */
export function sheetLink({ id }, zone) {
  return h("a.action", { href: sheetPath(id, zone), target: "_blank", rel: "noopener" }, "Sheet to print");
}

/** @type {Step} */
function overview(desk, { game }, send) {
  const onClose = () => send(panelShown, null);
  /** @param {string} label @param {PartyPanel["step"]} step */
  const go = (label, step) => button(label, () => send(stepTaken, step));
  const href = desk.links?.[1].href;
  const whileOpen = [
    h("a.action", { href, target: "_blank", rel: "noopener", class: !href && "stale" }, "Open console"),
    go("Move", "move"),
    go("Limit games", "limit"),
    game.pair && go("Use one lane", "oneLane"),
    go("Close party", "close"),
  ];
  return {
    title: lanesOf(game),
    class: "medium",
    onClose,
    body: [
      h("p.hint", {}, `${progressOf(game)} · ${timePlayed(desk, game)}`),
      scores(game),
      h(
        "div.actions",
        {},
        go("Links", "links"),
        sheetLink(game, desk.zone),
        ...(game.closed ? [go("Put back", "move")] : whileOpen),
      ),
      generalTrouble(desk),
      button("Done", onClose, { class: "primary" }),
    ],
  };
}

/** @type {Step} */
function links(desk, { game }, send) {
  const onClose = () => send(panelShown, null);
  return {
    title: `${lanesOf(game)}: links for ${nameOf(game)}`,
    class: "medium",
    onClose,
    body: [handout(desk, CAPTIONS, send), button("Done", onClose, { class: "primary" })],
  };
}

/**
 * Putting a party back is a move too, because its old lane may have gone.
 * @type {Step}
 */
function move(desk, { game, typed }, send) {
  const onClose = () => send(stepTaken, "overview");
  const onSubmit = () => {
    const trouble = laneTrouble(typed.lane);
    if (trouble) return send(troubleMet, trouble);
    const lanes = { lane: Number(wholeNumber(typed.lane)), pair: typed.isPair };
    const order = edit(
      game,
      { ...lanes, ...(game.closed && { closed: false }) },
      game.closed ? "put back" : "moved here",
    );
    place(send, { ...order, claim: { ...lanes, party: game.party } });
  };
  const label = typed.isPair ? "Lower lane" : "Lane";
  const lane = numberField(label, typed.lane, (lane) => send(termsTyped, { lane }), named(desk, "lane"));
  const free = (desk.lanes ?? []).filter(({ game }) => !game).map(({ lane }) => lane);
  const action = game.closed ? "Put back" : "Move";
  return {
    title: `${action} ${nameOf(game)}`,
    onClose,
    body: [
      form(
        desk,
        { action, onSubmit, onCancel: onClose },
        blamable(desk, ["lane"], lane),
        game.teams?.length === 2 &&
          checkField("On a pair of lanes", typed.isPair, (isPair) => send(termsTyped, { isPair })),
        h("p.hint", {}, `Free lanes: ${free.join(", ") || "none listed"}`),
      ),
    ],
  };
}

/** @type {Step} */
function limit(desk, { game, typed }, send) {
  const onClose = () => send(stepTaken, "overview");
  const onSubmit = () => {
    const trouble = numberTrouble("limit", typed.limit, "Type the number of games.");
    if (trouble) return send(troubleMet, trouble);
    const games = Number(wholeNumber(typed.limit));
    place(send, edit(game, { max_games: games }, `may bowl ${counted(games, "game")}`));
  };
  const games = numberField(
    "Games in all",
    typed.limit,
    (limit) => send(termsTyped, { limit }),
    named(desk, "limit"),
  );
  const hint = h("p.hint", {}, `They are on game ${game.series_game}.`);
  return {
    title: `Limit games for ${nameOf(game)}`,
    onClose,
    body: [
      form(
        desk,
        { action: "Set the limit", onSubmit, onCancel: onClose },
        blamable(desk, ["limit"], games),
        hint,
      ),
    ],
  };
}

/** @type {Step} */
function oneLane(desk, { game, typed }, send) {
  const onClose = () => send(stepTaken, "overview");
  const choices = [Number(typed.lane), Number(typed.lane) + 1].map((lane) => {
    const order = edit(game, { lane, pair: false }, "now on one lane");
    const keep = () => place(send, { ...order, fields: {}, claim: { lane, pair: false, party: game.party } });
    return button(`Keep lane ${lane}`, keep, { isAllowed: !desk.job });
  });
  return {
    title: `One lane for ${nameOf(game)}`,
    onClose,
    body: [
      h("p", {}, "Both teams go on with their scores, and the other lane becomes free."),
      h("div.row.even", {}, ...choices),
      generalTrouble(desk),
      button("Cancel", onClose),
    ],
  };
}

/** @type {Step} */
function close(desk, { game }, send) {
  return confirmation({
    title: `Close ${nameOf(game)}?`,
    body: [
      h("p.hint", {}, `${lanesOf(game)} · ${progressOf(game)}`),
      h("p", {}, "Their game ends, their console stops, and the lane becomes free."),
      generalTrouble(desk),
    ],
    action: "Close party",
    isAllowed: !desk.job,
    onConfirm: () => place(send, edit(game, { closed: true }, "closed")),
    onClose: () => send(stepTaken, "overview"),
  });
}

/** @param {AnyGame} game @param {PartyEdit} body @param {string} outcome @returns {Order} */
function edit({ id }, body, outcome) {
  return {
    request: { method: "PATCH", path: `${GAMES}/${id}`, body },
    fields: { "#/lane": "lane", "#/max_games": "limit" },
    report: (/** @type {Game} */ game) => ({
      // If the party has just started another game, this one stays on its old lane.
      words: `${lanesOf({ lane: body.lane ?? game.lane, pair: body.pair ?? game.pair })}: ${nameOf(game)} ${outcome}.`,
      closed: game.closed ? game : undefined,
    }),
    onDone: (desk) => panelShown(desk, null),
  };
}
