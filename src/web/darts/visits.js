// The dialogs that list a game's visits, and correct one.

import { button, codeField, numberField, selectField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { set } from "../shared/view.js";
import * as correcting from "./correction.js";
import { nameOf, outcomeOf } from "./turn.js";

/** @import { Correction, Fields } from "./correction.js" */
/** @import { Send } from "./scorer.js" */
/** @import { State } from "./state.js" */

const COUNTS = ["1", "2", "3"].map((count) => [count, count]);
const DARTS_HINT = "Type 5, D16 or T20. A miss is 0, and the bulls are 25 and 50.";
const TOTAL_HINT = "Only a finish or a bust can take fewer than three darts.";

/** @param {State} state @param {Send} send */
export function visitsDialog({ isListing, score }, send) {
  if (!isListing || !score) return null;
  const onClose = () => send(set, { isListing: false });
  const rows = correcting.summaries(score).map(({ visit, thrown }, index) => {
    const parts = [
      nameOf(score, visit.player),
      h("span", {}, visit.darts && thrown),
      h("b", {}, outcomeOf(visit)),
    ];
    return button(h("span", {}, ...parts), () => send(correcting.pickVisit, index));
  });
  return {
    title: "Visits",
    class: "darts-dialog",
    onClose,
    body: [
      h("p.hint", {}, "The latest is first. Press one to correct it."),
      h("div.darts-visits", {}, ...rows.reverse()),
      button("Close", onClose),
    ],
  };
}

/** @param {State} state @param {Send} send */
export function correctionDialog({ correction, score, outage }, send) {
  if (!correction || !score) return null;
  const { index, fields, step } = correction;
  const onClose = () => send(set, { correction: null });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(correcting.propose);
  };
  const form = h(
    "form.stack",
    { onsubmit, key: index },
    h("div.row", {}, ...inputs(fields, (fields) => send(correcting.edit, fields))),
    message(
      { lines: 6, hint: "darts" in fields ? DARTS_HINT : TOTAL_HINT },
      outage && `${outage.detail} Trying again…`,
      "reason" in step && step.reason,
      ...("effects" in step ? step.effects.map((effect) => h("p", {}, effect)) : []),
    ),
    h("div.row.even", {}, button("Cancel", onClose), ...actions(correction, send)),
  );
  const title = `Correct ${correcting.summaries(score)[index].title}`;
  return { title, class: "darts-dialog", onClose, body: [form] };
}

/** @param {Fields} fields @param {(fields: Fields) => void} onChange */
function inputs(fields, onChange) {
  if ("darts" in fields) {
    return fields.darts.map((dart, index) =>
      codeField(`Dart ${index + 1}`, dart, (typed) =>
        onChange({ darts: fields.darts.map((old, at) => (at === index ? typed : old)) }),
      ),
    );
  }
  return [
    numberField("Total", fields.total, (total) => onChange({ ...fields, total })),
    selectField("Darts", COUNTS, fields.count, (count) => onChange({ ...fields, count })),
  ];
}

/** @param {Correction} correction @param {Send} send */
function actions({ step }, send) {
  if (step.is === "confirming")
    return [button("Confirm", () => send(correcting.confirm), { class: "primary" })];
  if (step.is !== "misfit") return [h("button.primary", { key: "submit" }, "Correct")];
  return [
    button("Take back from there", () => send(correcting.takeBackFrom, step.index)),
    step.canCorrect && button("Correct that too", () => send(correcting.pickVisit, step.index)),
  ];
}
