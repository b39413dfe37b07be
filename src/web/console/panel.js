// The controls beside the scoreboard.

import { fitted } from "../scoreboard/fitted.js";
import { button } from "../shared/controls.js";
import { pinDeck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { keypad } from "../shared/keypad.js";
import { message } from "../shared/messages.js";
import { counted, last } from "../shared/util.js";
import { set } from "../shared/view.js";
import { save } from "./changes.js";
import { nextGameOf } from "./ending.js";
import { inLine } from "./outbox.js";
import { once } from "./parts.js";
import { PLAYERS } from "./players.js";
import * as events from "./state.js";
import { turnOn } from "./turns.js";
import { describeBall, describeChange, markOf, name } from "./words.js";

/** @import { Game, RollEntry } from "api-types" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Notice } from "./outbox.js" */
/** @import { Send, State } from "./state.js" */

/** @param {State} state @param {Send} send */
export function panel(state, send) {
  const next = events.offer(state);
  const warning = state.notices.length > 0 && "A ball needs your attention. See below.";
  const onBall = (/** @type {RollEntry} */ roll) => send(events.enterBall, roll);
  const onChoose = (/** @type {number[]} */ pins) => send(events.chooseLeave, pins);
  return h(
    "aside.card.console",
    { "aria-label": "Console" },
    lanePicker(state, send),
    h("div.turn", { role: "status" }, ...headline(state).map((line) => h("div", {}, ...line))),
    h(
      "div.entry",
      {},
      state.isDeckShown ? pinDeck(next, events.standing(state), { onChoose, onBall }) : keypad(next, onBall),
    ),
    undoButton(state, send),
    actions(state, send),
    message({ lines: 2, hint: hint(state) }, !events.dialogOf(state) && (state.error || warning)),
    h("div.notices", { role: "alert" }, ...state.notices.map((notice) => drawNotice(state, send, notice))),
    earlierGameLink(state),
  );
}

/** A lane's own console has no choice to make. @param {State} state @param {Send} send */
function lanePicker({ game, side }, send) {
  if (!game?.pair || game.via_lane) return null;
  const choice = (/** @type {0 | 1} */ other) => {
    const lane = Number(game.lane) + other;
    const label = fitted("span", `Lane ${lane}: `, name(turnOn(game, lane)?.name ?? "nobody"));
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
  const waiting = events.waiting(state);
  if (waiting.length) {
    const marks = waiting.map(({ roll, isWithdrawn }) =>
      h(isWithdrawn ? "s.waiting" : "span.waiting", {}, markOf(roll)),
    );
    const count = waiting.filter(({ isWithdrawn }) => !isWithdrawn).length;
    return [[count ? `${counted(count, "ball")} waiting` : "Taking a ball back"], marks];
  }
  if (!game) return [["No game to score"], ["The keys work once a game is shown."]];
  if (game.closed) return [["This party is closed"], ["Ask at the desk to reopen it."]];
  if (state.isLinkDead) return [["This link no longer keeps score"], ["Ask at the desk for a new one."]];
  if (game.next_game) return [[`Game ${game.series_game} is over`], ["Its frames can still be corrected."]];
  if (game.status === "finished") {
    if (isLastGame(game)) return [["That was your last game"], ["Ask at the desk for more."]];
    return [["The game is over"], ["Press Next game to go on."]];
  }
  const turn = turnOn(game, events.laneOf(state));
  if (turn) return [[name(turn.name)], [`Frame ${turn.frame}, ball ${turn.ball}`]];
  if (game.up)
    return [[`Nobody is up on lane ${events.laneOf(state)}`], ["The next ball is on the other lane."]];
  return [["Nobody is up"], ["Press Players to resume or add one."]];
}

/** @param {Game} game */
function isLastGame({ series_game, max_games = Infinity }) {
  return series_game >= max_games;
}

/** @param {State} state */
function hint(state) {
  const [first] = events.waiting(state);
  if (state.isSaving) return "Saving…";
  if (first && !state.isOutboxSafe) return "Keep this page open until the waiting balls are sent.";
  if (first && state.isOffline) return "Keep bowling. Waiting balls are kept here, and each will count once.";
  if (first && !first.turn) return "Waiting for the other lane to catch up.";
  return events.canChange(state) ? "Tap any frame on the sheet to correct it." : "";
}

/** @param {State} state @param {Send} send */
function undoButton(state, send) {
  const undo = nextUndo(state, send);
  const label = fitted("span", h("b", {}, "Undo "), ...(undo?.what ?? []));
  return button(
    label,
    once(() => undo?.run()),
    { class: "undo", isAllowed: Boolean(undo) },
  );
}

/**
 * What Undo would take back, and the way to take back exactly that.
 * @param {State} state @param {Send} send
 * @returns {{ what: Child[], run: () => void } | null}
 */
function nextUndo(state, send) {
  const { game } = state;
  const waiting = events.waiting(state);
  const ball = last(waiting.filter(({ isWithdrawn }) => !isWithdrawn));
  if (ball) return { what: describeBall(ball), run: () => send(events.withdraw, ball.key) };
  if (!game || waiting.length || state.isSaving || !events.canChange(state)) return null;
  // On a pair, a lane's id reaches only that lane's balls. Ending the game is both lanes' affair.
  const hasJustEnded = game.last_change.kind === "finish";
  const change = hasJustEnded ? game.last_change : game.undo;
  const isOtherLanes = game.pair && game.via_lane && !hasJustEnded && change?.lane !== game.via_lane;
  if (!change || isOtherLanes) return null;
  const run = () =>
    save(state, send, {
      method: "POST",
      id: game.via_lane && !hasJustEnded ? state.id : game.id,
      route: "undo",
      target: change.version,
      isStillRight: (latest) => latest.id === game.id && latest.undo?.version === change.version,
    });
  return { what: describeChange(game, change), run };
}

/** @param {State} state @param {Send} send */
function actions(state, send) {
  const { game, isDeckShown } = state;
  const isBusy = state.isSaving || events.waiting(state).length > 0;
  const canEnd = events.canChange(state) && !isBusy;
  return h(
    "div.actions",
    { "aria-busy": isBusy },
    button(isDeckShown ? "Keypad" : "Pin deck", () => send(set, { isDeckShown: !isDeckShown })),
    button("Players", () => send(events.show, PLAYERS), { isAllowed: events.canChange(state) }),
    game?.status === "finished"
      ? button("Next game", () => send(events.show, nextGameOf(game)), {
          class: "primary",
          isAllowed: canEnd && !game.next_game && !isLastGame(game),
        })
      : button("End game", () => send(events.show, { kind: "finish" }), { isAllowed: canEnd }),
  );
}

/** @param {State} state @param {Send} send @param {Notice} notice */
function drawNotice(state, send, notice) {
  const [first, ...behind] = notice.balls;
  const isElsewhere = state.game !== null && first.game !== state.game.id;
  const subject = first.turn
    ? [...describeBall(first), `, ball ${first.turn.ball},`]
    : [`The ${markOf(first.roll)}`];
  const marks = behind.map(({ roll }) => markOf(roll)).join(", ");
  return h(
    "div.notice",
    { key: notice.key },
    h(
      "p",
      {},
      isElsewhere && "From another game: ",
      h("b", {}, ...subject),
      !first.turn && first.after && h("span", {}, " that came after ", ...describeBall(first.after)),
      ` ${notice.outcome}`,
      marks &&
        ` The ${behind.length > 1 ? "balls after it were" : "ball after it was"} not entered: ${marks}.`,
    ),
    h(
      "div.row.even",
      {},
      notice.canRetry &&
        button("Send again", () => send(events.sendAgain, notice), {
          isAllowed: !inLine(state.balls, first).length,
        }),
      button(
        "Dismiss",
        once(() => send(events.dismiss, notice)),
      ),
    ),
  );
}

/** @param {State} state */
function earlierGameLink({ game, id, token, home }) {
  // A lane's console remembers its lane, so that it finds its way back whoever is there by then.
  const parts = [game?.previous_game, token, game?.via_lane ? id : home].filter(Boolean);
  const href = `#/game/${parts.join("/")}?stay`;
  return game?.previous_game && h("a.earlier-game", { href }, "See the game before");
}
