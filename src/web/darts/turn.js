// Each player's score, whose throw it is, and how they can finish.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted, last, range } from "../shared/util.js";
import * as darts from "./state.js";

/** @import { CricketVisit, X01Visit } from "api-types" */
/** @import { Send } from "./scorer.js" */
/** @import { Score, State } from "./state.js" */

/** @param {State} state @param {Send} send */
export function turnCard(state, send) {
  const { score, outage, refusal, game } = state;
  const isStale = !darts.settledScore(state);
  const isAsking = darts.mayHaveMissedEnd(game);
  const question =
    isAsking && `${darts.spelled(game.strays ?? [])} came after the visit was over. Was End visit left out?`;
  const warning = question || refusal || (outage && `${outage.detail} Your taps are kept. Trying again…`);
  const ending = score && darts.isVisitFull(state) ? last(darts.visitsOf(score))?.player : undefined;
  const up = ending ?? score?.next?.player ?? score?.winner;
  const tiles =
    score?.players.map((_, index) => tile(score, index, game.rules.legs ?? 1, up === index + 1)) ?? [];
  return h(
    "div.card.darts-turn",
    {},
    h("div.darts-players", { class: isStale && "stale", ref: showPlayerUp }, ...tiles),
    h(
      "div.summary",
      { role: "status", "aria-busy": isStale && !outage && !isAsking },
      // Beside the scores, because on a phone the room under the board may be off the screen.
      warning
        ? h("div.error", { ref: refusal ? bringIntoView : undefined }, warning)
        : score && h("div.darts-call", { class: isStale && "stale" }, ...call(score, ending)),
      starterButton(state, send),
    ),
    // Not in a dialog over the board, where the next dart would answer it.
    isAsking
      ? h(
          "div.darts-visit.answers",
          {},
          button("Yes, next visit", () => send(darts.settleStrays, true), { class: "small primary" }),
          button("No, drop", () => send(darts.settleStrays, false), { class: "small" }),
        )
      : h("div.darts-visit", { class: isStale && "stale" }, ...(score ? latestVisit(score) : [])),
  );
}

/** Offered until a leg's first dart. @param {State} state @param {Send} send */
function starterButton(state, send) {
  const match = darts.settledScore(state);
  if (darts.isVisitOpen(state)) return null;
  if (!match?.next || !("legs" in match) || match.players.length < 2 || last(match.legs)?.visits.length)
    return null;
  const other = (match.next.player % match.players.length) + 1;
  const label = h("span", {}, nameOf(match, other), " throws first");
  return button(label, () => send(darts.chooseStarter, match, other), { class: "small starter" });
}

/** On a phone, typing under the board scrolls the scores off the screen. @param {HTMLElement} element */
function bringIntoView(element) {
  element.scrollIntoView({ block: "nearest" });
}

/** @param {Score} score @param {number} number */
export function nameOf(score, number) {
  return h("bdi", {}, score.players[number - 1].name);
}

/**
 * Scrolls sideways to the marked player, when there are too many to show at once.
 * @param {HTMLElement} list
 */
export function showPlayerUp(list) {
  const up = /** @type {HTMLElement | null} */ (list.querySelector(".up"));
  if (up) list.scrollLeft = up.offsetLeft - (list.clientWidth - up.offsetWidth) / 2;
}

/** @param {Score} score @param {number} index @param {number} legs @param {boolean} isUp */
function tile(score, index, legs, isUp) {
  const player = score.players[index];
  const [figure, detail] =
    "remaining" in player
      ? [
          player.remaining,
          `${legs > 1 ? `${counted(player.legs_won, "leg")} · ` : ""}avg ${decimal(player.average)}`,
        ]
      : [player.points, `MPR ${decimal(player.marks_per_round)}`];
  return h(
    "div.darts-player",
    { class: isUp && "up" },
    nameOf(score, index + 1),
    h("span.figure", {}, figure),
    h("small", {}, detail),
  );
}

/** @param {number | null | undefined} average */
export function decimal(average) {
  return average?.toFixed(2) ?? "–";
}

/** @param {Score} score @param {number} [ending] the player whose visit waits to be ended */
function call(score, ending) {
  const { next, winner } = score;
  if (ending) return [h("p", {}, nameOf(score, ending), h("span", {}, " has thrown. Press End visit."))];
  if (!next) return [winner && h("p.cheer", {}, nameOf(score, winner), h("span", {}, " wins!"))];
  const isOut = "is_in" in next && !next.is_in;
  const task = isOut ? ` needs a double, dart ${next.dart}` : ` to throw dart ${next.dart}`;
  const route = "checkout" in next && next.checkout?.map((dart) => h("b", {}, darts.spelled([dart])));
  return [
    h("p", {}, nameOf(score, next.player), h("span", {}, task)),
    route && h("p.checkout", {}, "Checkout", ...route),
  ];
}

/** The visit in progress, or the one just ended, so that the scorer can check each tap. @param {Score} score */
function latestVisit(score) {
  const visit = last(darts.visitsOf(score));
  const slots = range(0, 2).map((index) => {
    const dart = visit?.darts?.[index];
    return h("span.slot", {}, dart && darts.spelled([dart]));
  });
  if (!visit) return slots;
  return [...slots, h("p", {}, nameOf(score, visit.player), h("b", {}, outcomeOf(visit)))];
}

/** @param {X01Visit | CricketVisit} visit */
export function outcomeOf(visit) {
  if ("marks" in visit) return counted(visit.marks, "mark");
  if (visit.bust) return "Bust";
  return visit.remaining === 0 ? `${visit.score} and the leg` : visit.score;
}
