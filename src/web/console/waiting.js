// The balls that are not on the sheet: those that wait, and notices of those that were refused.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import * as events from "./entering.js";
import { netOf } from "./outbox.js";
import { bowlerOf, describeBall, markOf, whoseTurn } from "./words.js";

/** @import { Notice, Step } from "./outbox.js" */
/** @import { Send, State } from "./state.js" */

/** A line for each bowler. @param {State} state */
export function waitingList(state) {
  const waiting = netOf(events.waiting(state));
  const players = [...new Set(waiting.map(({ turn }) => turn.player))];
  const lines = players.map((player) => {
    const own = waiting.filter(({ turn }) => turn.player === player);
    const frames = [...new Set(own.map(({ turn }) => turn.frame))].map((frame) =>
      h(
        "span.waiting",
        {},
        h("small", {}, `Frame ${frame}: `),
        marksOf(
          own.filter(({ turn }) => turn.frame === frame),
          " ",
        ),
      ),
    );
    return h("li", {}, bowlerOf(state.game, own[0]), ...frames);
  });
  return lines.length > 0 && h("ul.waiting-list", { "aria-label": "Waiting balls" }, ...lines);
}

/** @param {Step[]} balls @param {string} between */
function marksOf(balls, between) {
  return balls.map(({ roll, isUndo }) => `${isUndo ? "undo " : ""}${markOf(roll)}`).join(between);
}

/** @param {State} state @param {Send} send */
export function noticeList(state, send) {
  const ours = events.noticesHere(state);
  return h("div.notices", { role: "alert" }, ...ours.map((notice) => drawNotice(state, send, notice, true)));
}

/** Other parties' notices are folded away, for staff to find. @param {State} state @param {Send} send */
export function staffNotices(state, send) {
  const ours = events.noticesHere(state);
  const others = state.notices.filter((notice) => !ours.includes(notice));
  if (!state.game || !others.length) return null;
  return h(
    "details",
    { key: state.game.party },
    h("summary", {}, "For staff: other parties' unsent balls"),
    h("div.notices", {}, ...others.map((notice) => drawNotice(state, send, notice, false))),
  );
}

/** @param {State} state @param {Send} send @param {Notice} notice @param {boolean} isOurs */
function drawNotice(state, send, notice, isOurs) {
  const [first, ...behind] = notice.balls;
  const isElsewhere = state.game !== null && first.game !== state.game.id;
  const subject = [...describeBall(state.game, first), `, ball ${first.turn.ball},`];
  const turn = isOurs && !first.isUndo && events.offer(state);
  return h(
    "div.notice",
    { key: notice.key },
    h(
      "p",
      {},
      isElsewhere && "From another game: ",
      h("b", {}, ...subject),
      ` ${notice.outcome}`,
      behind.length > 0 &&
        ` Their next ${behind.length === 1 ? "ball is" : "balls are"} held too: ${marksOf(behind, ", ")}.`,
    ),
    turn &&
      button(
        h(
          "span",
          {},
          "Enter it for ",
          whoseTurn(state.game, turn),
          `, frame ${turn.frame}, ball ${turn.ball}`,
        ),
        () => send(events.enterHeld, notice),
        { key: JSON.stringify(turn), isAllowed: events.canGoTo(turn, first) },
      ),
    h(
      "div.row.even",
      {},
      notice.canRetry && button("Send again", () => send(events.sendAgain, notice, notice.balls)),
      button("Discard it", () => send(events.discard, notice)),
      behind.length > 0 && button("Discard all", () => send(events.sendAgain, notice, [])),
    ),
  );
}
