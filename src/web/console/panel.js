// The controls beside the scoreboard.

import { fitted } from "../shared/board/fitted.js";
import { gamePath, wantsResults } from "../shared/board/state.js";
import { call } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { pinDeck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { keypad } from "../shared/keypad.js";
import { message } from "../shared/messages.js";
import { counted } from "../shared/util.js";
import { set } from "../shared/view.js";
import { OFFLINE, save } from "./changes.js";
import { NEXT_GAME } from "./ending.js";
import * as events from "./entering.js";
import { netOf } from "./outbox.js";
import { savingHint } from "./parts.js";
import { PLAYERS } from "./players.js";
import { canChange, canGoOn, dialogOf, laneOf, leftBehind, show } from "./state.js";
import { hasEndedEarly } from "./turns.js";
import { noticeList, staffNotices, waitingList } from "./waiting.js";
import { describeBall, markOf, whoseTurn } from "./words.js";

/** @import { Game, RollEntry } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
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
    h("div.entry", {}, keys(state, send), cover(state, send)),
    undoButton(state, send),
    actions(state, send),
    h(
      "div.seeing",
      {},
      message({ lines: 2, hint: hint(state) }, !dialogOf(state) && (state.error || warning)),
      // Away from the keys, so that only somebody who has looked can press it.
      state.refusal && button("I have seen this", () => send(set, { refusal: null }), { class: "primary" }),
    ),
    h(
      "div.stack",
      { key: state.game?.id, ref: neverShrink },
      noticeList(state, send),
      waitingList(state),
      staffNotices(state, send),
      earlierGameLink(state, send),
    ),
  );
}

/** A page that gets shorter may scroll, and take the keys from under a finger. @param {HTMLElement} element */
function neverShrink(element) {
  element.style.minHeight = scrollY > 0 ? `${element.offsetHeight}px` : "";
}

/** They are always there, since a control that has just appeared ignores a tap. @param {State} state @param {Send} send */
function keys(state, send) {
  const next = events.offer(state);
  const onBall = (/** @type {RollEntry} */ roll) => send(events.enterBall, roll);
  const onChoose = (/** @type {number[]} */ leave) => send(set, { leave });
  const misfit = next ? "Those pins were not standing." : "No ball was due here.";
  return state.isDeckShown
    ? pinDeck(next, state.leave, {
        onChoose,
        onBall,
        onMisfit: (roll) => send(events.refuse, markOf(roll), misfit),
      })
    : keypad(next, onBall, onBall);
}

/** What lies over the keys. @param {State} state @param {Send} send */
function cover(state, send) {
  const reason = events.obstacle(state);
  const lost = state.refusal && h("strong", {}, `Not entered: ${state.refusal.taps.join(", ")}`);
  if (reason)
    return h(
      "div.refusal",
      { role: "alert" },
      lost,
      h("p", {}, reason, lost && " Press “I have seen this”, below."),
    );
  if (!canGoOn(state) || events.waiting(state).length) return null;
  return button("Next game", () => send(show, NEXT_GAME), {
    class: "primary next-game",
    isAllowed: !state.pending,
  });
}

/** A lane's own console has no choice to make. @param {State} state @param {Send} send */
function lanePicker(state, send) {
  const { game, side } = state;
  if (!game?.pair || game.via_lane) return null;
  const choice = (/** @type {0 | 1} */ other) => {
    const lane = Number(game.lane) + other;
    const label = fitted("span", `Lane ${lane}: `, whoseTurn(game, events.upOn(state, lane)));
    return button(label, () => send(set, { side: other }), { "aria-pressed": other === side });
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
  const lane = laneOf(state);
  const turn = events.upOn(state, lane);
  if (turn) return [[whoseTurn(game, turn)], [`Frame ${turn.frame}, ball ${turn.ball}`]];
  if (events.shownGame(state)?.up)
    return [[`Nobody is up on lane ${lane}`], ["The next ball is on the other lane."]];
  if (game.status === "finished") {
    if (!canGoOn(state)) return [["That was your last game"], ["Ask at the desk for more."]];
    return [["The game is over"], ["Press Next game to go on."]];
  }
  if (game.up) return [["That was the last ball"], ["The game ends once it is sent."]];
  return [["Nobody is up"], ["Press Players to resume or add one."]];
}

/** @param {State} state */
function hint(state) {
  const waiting = netOf(events.waiting(state));
  const count = `${counted(waiting.length, "ball")} waiting`;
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
  if (state.game?.up && !events.offer(state))
    return "If the other lane is offline, press Other bowler to bowl ahead.";
  return wantsResults(state)
    ? "To correct a frame, press Scores."
    : "Tap any frame on the sheet to correct it.";
}

/** @param {State} state @param {Send} send */
function undoButton(state, send) {
  const { game } = state;
  const ball = events.latestBall(state);
  const what = game && ball ? describeBall(game, { ...ball, game: game.id }) : [];
  const label = fitted("span", h("b", {}, "Undo "), ...what);
  return button(label, () => send(events.undo), { class: "undo", "aria-disabled": !ball });
}

/** @param {State} state @param {Send} send */
function actions(state, send) {
  const { game, isDeckShown } = state;
  const isBusy = state.pending !== null || events.waiting(state).length > 0;
  const label = (/** @type {string} */ text) => fitted("span", text);
  const isFree = canChange(state) && !isBusy;
  return h(
    "div.actions",
    { "aria-busy": isBusy },
    button(label(isDeckShown ? "Keypad" : "Pin deck"), () => send(set, { isDeckShown: !isDeckShown })),
    button(label("Players"), () => send(show, PLAYERS), { isAllowed: canChange(state) }),
    game && hasEndedEarly(game)
      ? button(label("Resume game"), () => resume(game.id, send), {
          key: "resume",
          isAllowed: isFree && !game.next_game,
        })
      : button(label("End game"), () => send(show, { kind: "finish" }), {
          isAllowed: isFree && game?.status !== "finished",
        }),
  );
}

/** A lane of a pair is told only of its own balls in `undo`, so this asks the game. @param {string} id @param {Send} send */
async function resume(id, send) {
  /** @type {Answer<Game>} */
  const answer = await call("GET", gamePath(id));
  if (answer.ok && answer.value.undo?.kind === "finish")
    return send(save, { method: "POST", route: "undo", isStillRight: () => false });
  send(set, { error: answer.ok ? "A game that was corrected after it ended cannot be resumed." : OFFLINE });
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
      location.replace(href);
      return state;
    });
  };
  return h("a.earlier-game", { href, onclick }, "See the game before");
}
