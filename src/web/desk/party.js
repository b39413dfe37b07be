// The dialog for one party: its scores, its links, and all that the desk can do to it.

import { button, checkField, numberField, wholeNumber } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { sheetPath } from "../shared/printing.js";
import { eraseGuests } from "./erasure.js";
import { timePlayed } from "./floor.js";
import { withMessage, form, generalTrouble, laneTrouble, fieldProps, numberTrouble } from "./forms.js";
import { submit } from "./jobs.js";
import { handout } from "./links.js";
import { hasSharedNumber } from "./members.js";
import { arrival, correct, players } from "./players.js";
import { GAMES } from "./reading.js";
import { scores } from "./scores.js";
import { panelChanged, panelShown, stepTaken, fieldsTyped, troubleMet } from "./state.js";
import { lanesOf, nameOf, progressOf } from "./words.js";

/** @import { PartyEdit } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
/** @import { Action, PartyAction } from "./jobs.js" */
/** @import { AnyGame, Desk, PartyPanel, Send } from "./state.js" */

/** @typedef {(desk: Desk, panel: PartyPanel, send: Send) => Content} Step */

const CAPTIONS = [
  ["Scoreboard", "Anyone with it can watch this party."],
  ["Console", "It keeps score until the party is closed."],
];

const SHARED_NUMBER = "One member number is on two bowlers. Check it under Rename or substitute.";

/** @type {PartyPanel["step"][]} */
const NEED_OPEN_PARTY = ["move", "limit", "oneLane", "close", "join"];

/** @type {Step} */
export function partyDialog(desk, panel, send) {
  const { step, game } = panel;
  const isOvertaken = game.closed ? NEED_OPEN_PARTY.includes(step) : step === "putBack";
  if (isOvertaken && !desk.job) return overtaken(desk, panel, send);
  const steps = {
    overview,
    links,
    move,
    putBack: move,
    limit,
    oneLane,
    close,
    players,
    join: arrival,
    correct,
    rename: correct,
    substitute: arrival,
    eraseGuests,
  };
  return steps[step](desk, panel, send);
}

/** It has no button but Done, so a press that was meant for the old step does nothing. @type {Step} */
function overtaken(_, { game }, send) {
  const onClose = () => send(panelShown, null);
  return {
    title: `${lanesOf(game)}: ${nameOf(game)}`,
    onClose,
    body: [
      h(
        "p",
        { role: "alert" },
        `Somebody else has ${game.closed ? "closed this party" : "put this party back"}.`,
      ),
      button("Done", onClose, { class: "primary" }),
    ],
  };
}

/** @param {AnyGame} game @param {Desk["zone"]} zone @param {"" | "/series"} [of] */
export function sheetLink({ id }, zone, of = "") {
  const label = of ? "Recap to print" : "Sheet to print";
  return h("a.action", { href: sheetPath(id, zone, of), target: "_blank", rel: "noopener" }, label);
}

/** @type {Step} */
function overview(desk, { game, isEarlier }, send) {
  const onClose = () => send(panelShown, null);
  /** @param {string} label @param {PartyPanel["step"]} step */
  const go = (label, step) => button(label, () => send(stepTaken, step));
  const href = desk.links?.screens[1].href;
  /** @param {string} label @param {Action} action @param {boolean} isAllowed */
  const act = (label, action, isAllowed) =>
    button(label, () => submit(send, action), { isAllowed: isAllowed && !desk.job });
  const oneMore = edit(game, "limit", "allow one more game", { max_games: Number(game.max_games) + 1 });
  const next = { method: "POST", path: `${GAMES}/${game.id}/next` };
  const daily = [
    act("One more game", { ...oneMore, fields: {}, limitWas: game.max_games }, Boolean(game.max_games)),
    act(
      "Next game",
      { kind: "next", party: game.party, title: `${lanesOf(game)}: start the next game`, requests: [next] },
      game.status === "finished",
    ),
    go("Add a bowler", "join"),
  ];
  const whileOpen = [
    h("a.action", { href, target: "_blank", rel: "noopener", class: !href && "stale" }, "Open console"),
    go("Move", "move"),
    go("Limit games", "limit"),
    game.pair && go("Use one lane", "oneLane"),
  ];
  return {
    title: lanesOf(game),
    class: "medium",
    onClose,
    body: [
      h("p.hint", {}, `${progressOf(game)} · ${timePlayed(desk, game)}`),
      scores(game),
      hasSharedNumber(desk, game) && h("p.error", {}, SHARED_NUMBER),
      h(
        "div.desk-actions",
        {},
        ...(game.closed || isEarlier ? [] : daily),
        go("Rename or substitute", "players"),
        isEarlier
          ? button("Latest game", () => send(panelChanged, { isEarlier: false }))
          : game.closed
            ? go("Put back", "putBack")
            : go("Close party", "close"),
        sheetLink(game, desk.zone, "/series"),
        sheetLink(game, desk.zone),
        go("Links", "links"),
        ...(game.closed || isEarlier ? [] : whileOpen),
      ),
      generalTrouble(desk),
      h(
        "div.row.spread.apart",
        {},
        h(
          "span",
          {},
          desk.role === "api_key" &&
            button("Erase guests", () => send(stepTaken, "eraseGuests"), { class: "quiet" }),
        ),
        button("Done", onClose, { class: "primary" }),
      ),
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
    body: [
      hasSharedNumber(desk, game) && h("p.error", {}, SHARED_NUMBER),
      handout(desk, CAPTIONS, send),
      button("Done", onClose, { class: "primary" }),
    ],
  };
}

/**
 * Putting a party back is a move too, because its old lane may have gone.
 * @type {Step}
 */
function move(desk, panel, send) {
  const { game } = panel;
  const isBack = panel.step === "putBack";
  const typed = { lane: String(game.lane ?? ""), isPair: game.pair, ...panel.typed };
  const onClose = () => send(stepTaken, "overview");
  const onSubmit = () => {
    const trouble = laneTrouble(typed.lane);
    if (trouble) return send(troubleMet, trouble);
    const lanes = { lane: Number(wholeNumber(typed.lane)), pair: typed.isPair };
    const to = lanesOf(lanes).toLowerCase();
    // If the party has been put back by the time that this arrives, it must not be moved.
    const change = isBack
      ? edit(game, "putBack", `put the party back on ${to}`, { ...lanes, closed: false }, game.etag)
      : edit(game, "move", `move the party to ${to}`, lanes);
    submit(send, { ...change, claim: lanes });
  };
  const label = typed.isPair ? "Lower lane" : "Lane";
  const lane = numberField(
    label,
    typed.lane,
    (lane) => send(fieldsTyped, { lane }),
    fieldProps(desk, "lane"),
  );
  const free = (desk.lanes ?? []).filter(({ game }) => !game).map(({ lane }) => lane);
  const action = isBack ? "Put back" : "Move";
  return {
    title: `${action} ${nameOf(game)}`,
    onClose,
    body: [
      form(
        desk,
        { action, onSubmit, onCancel: onClose },
        withMessage(desk, ["lane"], lane),
        game.teams?.length === 2 &&
          checkField("On a pair of lanes", typed.isPair, (isPair) => send(fieldsTyped, { isPair })),
        h("p.hint", {}, `Free lanes: ${free.join(", ") || "none listed"}`),
      ),
    ],
  };
}

/** @type {Step} */
function limit(desk, panel, send) {
  const { game } = panel;
  const typed = { limit: String(game.max_games ?? ""), ...panel.typed };
  const setLimit = (/** @type {number | null} */ max_games) =>
    submit(send, edit(game, "limit", "change the limit on games", { max_games }));
  const onClose = () => send(stepTaken, "overview");
  const onSubmit = () => {
    const trouble = numberTrouble("limit", typed.limit, "Type the number of games.");
    if (trouble) return send(troubleMet, trouble);
    setLimit(wholeNumber(typed.limit));
  };
  const games = numberField(
    "Games in all",
    typed.limit,
    (limit) => send(fieldsTyped, { limit }),
    fieldProps(desk, "limit"),
  );
  const hint = h("p.hint", {}, `They are on game ${game.series_game}.`);
  return {
    title: `Limit games for ${nameOf(game)}`,
    onClose,
    body: [
      form(
        desk,
        { action: "Set the limit", onSubmit, onCancel: onClose },
        withMessage(desk, ["limit"], games),
        hint,
        Boolean(game.max_games) && button("Remove the limit", () => setLimit(null)),
      ),
    ],
  };
}

/** @type {Step} */
function oneLane(desk, { game }, send) {
  const onClose = () => send(stepTaken, "overview");
  const choices = [Number(game.lane), Number(game.lane) + 1].map((lane) => {
    const action = edit(game, "oneLane", `keep only lane ${lane}`, { lane, pair: false });
    const keep = () => submit(send, { ...action, fields: {}, claim: { lane, pair: false } });
    return button(`Keep lane ${lane}`, keep, { isAllowed: game.pair && !desk.job });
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
    onConfirm: () => submit(send, edit(game, "close", "close the party", { closed: true })),
    onClose: () => send(stepTaken, "overview"),
  });
}

/**
 * @param {AnyGame} game @param {PartyAction} kind @param {string} words @param {PartyEdit} body
 * @param {string} [ifMatch] @returns {Action}
 */
function edit(game, kind, words, body, ifMatch) {
  return {
    kind,
    party: game.party,
    title: `${lanesOf(game)}: ${words}`,
    requests: [{ method: "PATCH", path: `${GAMES}/${game.id}`, body, ifMatch }],
    fields: { "#/lane": "lane", "#/max_games": "limit" },
  };
}
