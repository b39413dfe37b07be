// The balls that are not on the sheet: those that wait, and notices of those that were refused.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { fits } from "../shared/keypad.js";
import * as events from "./entering.js";
import { bowlerOf, describeBall, markOf, whoseTurn } from "./words.js";

/** @import { Ball, Notice } from "./outbox.js" */
/** @import { Send, State } from "./state.js" */

/** A line for each bowler. @param {State} state */
export function waitingList(state) {
  const waiting = events.counting(state);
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

/** @param {Ball[]} balls @param {string} between */
function marksOf(balls, between) {
  return balls.map(({ roll }) => markOf(roll)).join(between);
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
  const turn = isOurs && !first.isWithdrawn && events.offer(state);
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
        { key: JSON.stringify(turn), isAllowed: fits(turn, first.roll) },
      ),
    h(
      "div.row.even",
      {},
      notice.canRetry && button("Send again", () => send(events.sendAgain, notice, notice.balls)),
      button("Discard it", () => send(events.sendAgain, notice, behind)),
      behind.length > 0 && button("Discard all", () => send(events.sendAgain, notice, [])),
    ),
  );
}
