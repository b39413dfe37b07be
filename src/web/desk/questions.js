// What the desk asks before a change can go on.

import { button } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { isolated } from "../shared/util.js";
import { set } from "../shared/view.js";
import { lanesIn, started } from "./jobs.js";
import { forgotten } from "./outcomes.js";
import { panelShown } from "./state.js";
import { lanesOf, nameOf, progressOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Job } from "./jobs.js" */
/** @import { AnyGame, Desk, Send } from "./state.js" */

const ASKING = "This may or may not have been done. Asking the server…";

/** It has a new identity, so that the effect runs again. @param {Desk} desk @returns {Desk} */
function repeated(desk) {
  return { ...desk, job: desk.job && { ...desk.job }, jobStep: "sending" };
}

/** The parties as the floor has them now. @param {Desk} desk @param {string[]} parties */
function onFloor({ lanes }, parties) {
  return parties.flatMap((party) => lanes?.find(({ game }) => game?.party === party)?.game ?? []);
}

/** @param {AnyGame} game @param {string} [lead] */
function described(game, lead = "") {
  const facts = `${lanesOf(game)} · ${progressOf(game)}`;
  return h("div.callout", {}, lead, h("strong", {}, nameOf(game)), h("p.hint", {}, facts));
}

/** Whom a change would reach if it were made now. @param {Desk} desk @param {Job} job */
function consequences(desk, { kind, party, mayReplace, claim, requests: [{ body }] }) {
  const { players = [] } = /** @type {{ players?: { name: string }[] }} */ (body ?? {});
  const seated = players.map(({ name }) => isolated(name)).join(", ");
  const there = (desk.lanes ?? []).filter(({ lane }) => claim && lanesIn(claim).includes(lane));
  const closed = onFloor(desk, mayReplace).filter((game) =>
    there.some((lane) => lane.game?.party === game.party),
  );
  return [
    seated && h("div.callout", {}, "It would seat ", h("strong", {}, seated)),
    ...onFloor(desk, party ? [party] : []).map((game) =>
      described(game, kind === "close" ? "It would close " : "It is for "),
    ),
    ...closed.map((game) => described(game, "It would close ")),
  ];
}

/** It stands in for every other dialog until the change is settled. @param {Desk} desk @param {Job} job @param {Send} send @returns {Content} */
export function waitingDialog(desk, job, send) {
  const onClose = () => send(panelShown, null);
  const forget = button("Forget it", () => send(forgotten));
  if (desk.jobStep === "unsaved") {
    const isOutdated =
      job.limitWas && onFloor(desk, [job.party ?? ""]).some((game) => game.max_games !== job.limitWas);
    const doIt = isOutdated
      ? h("p.error", {}, "Somebody has changed their limit since.")
      : button("Do it now", () => send(repeated), { class: "primary" });
    const body = [h("p", {}, job.title), ...consequences(desk, job), h("div.row.even", {}, forget, doIt)];
    return { title: "This was not saved", onClose, body };
  }
  return {
    title: job.isRepeat ? "No answer came" : "Waiting for an answer",
    onClose,
    body: [
      h("p.callout", {}, job.title),
      h("p", {}, "The desk can make no other change until this one is answered."),
      message({ lines: 2, hint: "Sending…" }, desk.jobStep === "asking" && ASKING),
      h("div.row.even", {}, job.isRepeat && !desk.isOffline && forget, button("Later", onClose)),
    ],
  };
}

/** @param {Desk} desk @param {NonNullable<Desk["question"]>} question @param {Send} send */
export function questionDialog(desk, { job, parties = [], newLane }, send) {
  const onClose = () => send(set, { question: null });
  if (newLane) {
    return confirmation({
      title: `Add lane ${newLane}?`,
      body: [h("p", {}, `There is no lane ${newLane} on the floor. Check the number first.`)],
      action: "Add the lane",
      onConfirm: () => send(started, job),
      onClose,
    });
  }
  // A party that has come since the question was asked never takes the place of one in it.
  const games = onFloor(desk, parties);
  const consequence = games.length
    ? "They will be closed. You can put them back from Earlier games."
    : "The party that was in the way has left.";
  return confirmation({
    title: parties.length > 1 ? "Replace these parties?" : "Replace this party?",
    body: [...games.map((game) => described(game)), h("p", {}, consequence)],
    action: games.length ? "Replace them" : "Go ahead",
    onConfirm: () => send(started, { ...job, mayReplace: games.map(({ party }) => party), isRepeat: false }),
    onClose,
  });
}
