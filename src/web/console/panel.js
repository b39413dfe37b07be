// The controls beside the scoreboard.

import { fitted } from "../scoreboard/fitted.js";
import { gamePath, wantsResults } from "../scoreboard/state.js";
import { call } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { pinDeck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { keypad } from "../shared/keypad.js";
import { message } from "../shared/messages.js";
import { counted, last } from "../shared/util.js";
import { set } from "../shared/view.js";
import { bowlerList } from "./bowler.js";
import { save } from "./changes.js";
import { NEXT_GAME } from "./ending.js";
import * as events from "./entering.js";
import { savingHint } from "./parts.js";
import { PLAYERS } from "./players.js";
import { canChange, canGoOn, dialogOf, isOverOnPair, laneOf, leftBehind, show } from "./state.js";
import { noticeList, staffNotices, waitingList } from "./waiting.js";
import { describeBall, describeChange, markOf, whoseTurn } from "./words.js";

/** @import { RollEntry } from "api-types" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Send, State } from "./state.js" */

/** @param {State} state @param {Send} send */
export function panel(state, send) {
  const warning = events.noticesHere(state).length > 0 && "A ball needs your attention. See below.";
  return h(
    "aside.card.console",
    { "aria-label": "Console" },
    lanePicker(state, send),
    h(
      "div.turn",
      {},
      h("div", { role: "status" }, ...headline(state).map((line) => fitted("div", ...line))),
      events.choices(state).length > 0 &&
        button("Other bowler", () => send(show, { kind: "bowler" }), { isAllowed: !state.pending }),
    ),
    h("div.entry", {}, entry(state, send)),
    undoButton(state, send),
    actions(state, send),
    message({ lines: 2, hint: hint(state) }, !dialogOf(state) && (state.error || warning)),
    noticeList(state, send),
    waitingList(state),
    staffNotices(state, send),
    earlierGameLink(state, send),
  );
}

/** The keys, or whatever must come before them. @param {State} state @param {Send} send */
function entry(state, send) {
  const { game, pending } = state;
  const next = events.isHoldingTaps(state) ? "unknown" : events.offer(state);
  if (!next && canGoOn(state)) {
    const isAllowed = !pending && events.waiting(state).length === 0;
    return button("Next game", () => send(show, NEXT_GAME), { class: "primary next-game", isAllowed });
  }
  if (!next && game?.pair && !pending && events.choices(state).length > 0) return bowlerList(state, send);
  const onBall = (/** @type {RollEntry} */ roll) => send(events.enterBall, roll);
  const onChoose = (/** @type {number[]} */ pins) => send(events.chooseLeave, pins);
  return state.isDeckShown
    ? pinDeck(next, events.standing(state), { onChoose, onBall })
    : keypad(next, onBall);
}

/** A lane's own console has no choice to make. @param {State} state @param {Send} send */
function lanePicker(state, send) {
  const { game, side } = state;
  if (!game?.pair || game.via_lane) return null;
  const choice = (/** @type {0 | 1} */ other) => {
    const lane = Number(game.lane) + other;
    const label = fitted("span", `Lane ${lane}: `, whoseTurn(game, events.upOn(state, lane)));
    return button(label, () => send(set, { side: other, chosen: null }), { "aria-pressed": other === side });
  };
  return h("div.lane-picker", {}, choice(0), choice(1));
}

/**
 * Two lines that say whose ball is next, or why it is nobody's.
 * @param {State} state
 * @returns {Child[][]}
 */
function headline(state) {
  const { game } = state;
  if (!game) return [["No game to score"], ["The keys work once a game is shown."]];
  if (game.closed) return [["This party is closed"], ["Ask at the desk to reopen it."]];
  if (state.isLinkDead) return [["This link no longer keeps score"], ["Ask at the desk for a new one."]];
  if (game.next_game) return [[`Game ${game.series_game} is over`], ["Its frames can still be corrected."]];
  if (game.status === "finished") {
    if (!canGoOn(state)) return [["That was your last game"], ["Ask at the desk for more."]];
    return [["The game is over"], ["Press Next game to go on."]];
  }
  const lane = laneOf(state);
  const turn = events.upOn(state, lane);
  if (turn) return [[whoseTurn(game, turn)], [`Frame ${turn.frame}, ball ${turn.ball}`]];
  if (game.up && game.pair)
    return [
      [`Nobody is up on lane ${lane}`],
      [events.choices(state).length ? "Who is bowling here?" : "The next ball is on the other lane."],
    ];
  if (game.up) return [["That was the last ball"], ["The game ends once it is sent."]];
  return [["Nobody is up"], ["Press Players to resume or add one."]];
}

/** @param {State} state */
function hint(state) {
  const waiting = events.counting(state);
  const count = `${counted(waiting.length, "ball")} waiting`;
  if (state.heldTaps.length) return `${savingHint(state)} Then: ${state.heldTaps.map(markOf).join(", ")}.`;
  if (state.pending) return savingHint(state);
  if (waiting.length) {
    if (!state.isOutboxSafe) return `${count}. Keep this page open.`;
    if (state.isOffline) return `${count}. Keep bowling, and do not reload the page.`;
    if (!waiting[0].turn.isEarly) return `${count}.`;
    // Once a match is down to one lane, the frames that were due on the other are entered here.
    if (!state.game?.pair) return `${count} for an earlier frame to be entered here.`;
    return `${count} for the other lane to catch up. Keep bowling.`;
  }
  if (state.isLate) return "That change has been saved.";
  if (!canChange(state)) return "";
  return wantsResults(state)
    ? "To correct a frame, press Scores."
    : "Tap any frame on the sheet to correct it.";
}

/** @param {State} state @param {Send} send */
function undoButton(state, send) {
  const undo = nextUndo(state, send);
  const label = fitted("span", h("b", {}, "Undo "), ...(undo?.what ?? []));
  return button(label, () => undo?.run(), { class: "undo", isAllowed: Boolean(undo) });
}

/**
 * What Undo would take back, and the way to take back exactly that.
 * @param {State} state @param {Send} send
 * @returns {{ what: Child[], run: () => void } | null}
 */
function nextUndo(state, send) {
  const { game } = state;
  const waiting = events.waiting(state);
  const ball = last(events.counting(state));
  if (state.pending) return null;
  if (ball) return { what: describeBall(game, ball), run: () => send(events.withdraw, ball.key) };
  if (!game || waiting.length || !canChange(state)) return null;
  // On a pair, a lane's id reaches only that lane's balls. Ending the game is both lanes' affair.
  const whole = isOverOnPair(state) ? state.wholeGame : game;
  if (whole?.id !== game.id || whole.version !== game.version) return null;
  const isShared = whole !== game && whole.undo?.kind !== "roll";
  const change = isShared ? whole.undo : game.undo;
  const isOtherLanes = game.pair && game.via_lane && !isShared && change?.lane !== game.via_lane;
  if (!change || isOtherLanes) return null;
  const run = () =>
    send(save, {
      method: "POST",
      id: game.via_lane && !isShared ? state.id : game.id,
      route: "undo",
      isStillRight: (latest) => latest.id === game.id && latest.undo?.version === change.version,
    });
  return { what: describeChange(game, change), run };
}

/** @param {State} state @param {Send} send */
function actions(state, send) {
  const { game, isDeckShown } = state;
  const isBusy = state.pending !== null || events.waiting(state).length > 0;
  const label = (/** @type {string} */ text) => fitted("span", text);
  const canEnd = canChange(state) && !isBusy && game?.status !== "finished";
  return h(
    "div.actions",
    { "aria-busy": isBusy },
    button(label(isDeckShown ? "Keypad" : "Pin deck"), () => send(set, { isDeckShown: !isDeckShown })),
    button(label("Players"), () => send(show, PLAYERS), { isAllowed: canChange(state) }),
    button(label("End game"), () => send(show, { kind: "finish" }), { isAllowed: canEnd }),
  );
}

/** @param {State} state @param {Send} send */
function earlierGameLink({ game, id, token, home, isOffline }, send) {
  const earlier = game?.previous_game;
  if (!earlier || isOffline) return null;
  const href = `#/game/${earlier}/${token}/${home || id}?stay`;
  // A cut may not have been noticed yet, and a game that cannot be read has no keys.
  const onclick = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const answer = await call("GET", gamePath(earlier));
    send((state) => {
      if (!answer.ok) return { ...state, error: "The game before could not be read. Keep bowling." };
      if (!home && state.game) leftBehind.set(id, state.game);
      location.hash = href;
      return state;
    });
  };
  return h("a.earlier-game", { href, onclick }, "See the game before");
}
