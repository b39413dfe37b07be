// What the desk asks before a change can go on.

import { button } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { set } from "../shared/view.js";
import { started } from "./jobs.js";
import { panelShown } from "./state.js";
import { lanesOf, nameOf, progressOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Desk, Send } from "./state.js" */

const UNSURE = "This may or may not have been done. Trying again finishes it, and cannot do it twice.";

/** @param {Desk} desk @returns {Desk} */
export function repeated(desk) {
  return { ...desk, isSending: true, panel: desk.panel ?? { kind: "waiting" } };
}

/** It stands in for every other dialog until the change is answered. @param {Desk} desk @param {Job} job @param {Send} send @returns {Content} */
export function waitingDialog({ isSending }, job, send) {
  const onClose = () => send(panelShown, null);
  return {
    title: job.isRepeat ? "No answer came" : "Waiting for an answer",
    onClose,
    body: [
      h("p.named", {}, job.title),
      h("p", {}, "The desk can make no other change until this one is answered."),
      message({ lines: 3, hint: "Sending…" }, !isSending && UNSURE),
      h(
        "div.row.even",
        {},
        button("Later", onClose),
        button("Try again", () => send(repeated), { class: "primary", isAllowed: !isSending }),
      ),
    ],
  };
}

/**
 * The parties are shown as the floor has them now, but a newcomer never takes the place of one.
 * @param {Desk} desk @param {NonNullable<Desk["question"]>} question @param {Send} send
 */
export function replacingDialog({ lanes }, { job, parties }, send) {
  const games = parties.flatMap((party) => lanes?.find(({ game }) => game?.party === party)?.game ?? []);
  const described = games.map((game) =>
    h(
      "div.named",
      {},
      h("strong", {}, nameOf(game)),
      h("p.hint", {}, `${lanesOf(game)} · ${progressOf(game)}`),
    ),
  );
  const consequence = games.length
    ? "They will be closed. You can put them back from Earlier games."
    : "The party that was in the way has left.";
  return confirmation({
    title: parties.length > 1 ? "Replace these parties?" : "Replace this party?",
    body: [...described, h("p", {}, consequence)],
    action: games.length ? "Replace them" : "Go ahead",
    onConfirm: () => send(started, { ...job, mayReplace: games.map(({ party }) => party), isRepeat: false }),
    onClose: () => send(set, { question: null }),
  });
}
