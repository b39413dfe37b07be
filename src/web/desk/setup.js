// Each lane's permanent links. They are kept apart from a party's, since they outlast it.

import { button, numberField, wholeNumber } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/view.js";
import { blamable, generalTrouble, laneTrouble, named, submitting } from "./forms.js";
import { place } from "./jobs.js";
import { handout } from "./links.js";
import { LANES } from "./reading.js";
import { panelShown, troubleMet } from "./state.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Desk, LanePanel, Send } from "./state.js" */

const CAPTIONS = [
  ["The lane's TV", "It shows whoever is on this lane."],
  ["The lane's tablet", "It keeps score for every party here."],
];

/** @param {Desk} desk @param {number} lane @param {boolean} [isRevoking] */
function laneShown(desk, lane, isRevoking = false) {
  return panelShown(desk, { kind: "lane", lane, isRevoking });
}

/** @param {Desk} desk @param {Send} send */
export function setUpSection(desk, send) {
  const onSubmit = () => {
    const trouble = laneTrouble(desk.setUpLane);
    if (trouble) send(troubleMet, trouble);
    else send(laneShown, Number(wholeNumber(desk.setUpLane)));
  };
  // A dialog's own lane field must not share this one's blame.
  const own = desk.panel ? { ...desk, trouble: null } : desk;
  const onInput = (/** @type {string} */ setUpLane) => send(set, { setUpLane, trouble: null });
  const another = h(
    "form.row",
    { onsubmit: submitting(onSubmit) },
    numberField("Another lane", desk.setUpLane, onInput, named(own, "lane")),
    h("button", {}, "Show its links"),
  );
  return h(
    "div.card.narrow",
    {},
    h(
      "p",
      {},
      "Each lane has permanent links for its own TV and tablet, so you set those up only once. To give a party its links, press its lane under Lanes instead.",
    ),
    h(
      "div.actions.many",
      {},
      ...(desk.lanes ?? []).map(({ lane }) => button(`Lane ${lane}`, () => send(laneShown, lane))),
    ),
    blamable(own, ["lane"], another),
  );
}

/** @param {Desk} desk @param {LanePanel} panel @param {Send} send @returns {Content} */
export function laneDialog(desk, { lane, isRevoking }, send) {
  if (isRevoking) return revoking(desk, lane, send);
  const onClose = () => send(panelShown, null);
  const revoke = button("Revoke these links", () => send(laneShown, lane, true), {
    isAllowed: Boolean(desk.links),
  });
  return {
    title: `Permanent links for lane ${lane}`,
    class: "medium",
    onClose,
    body: [
      h("p.error", {}, "Never give these to a party. They would control the next party's game too."),
      desk.trouble ? generalTrouble(desk) : handout(desk, CAPTIONS, send),
      h("div.row.even", {}, revoke, button("Done", onClose, { class: "primary" })),
    ],
  };
}

/** @param {Desk} desk @param {number} lane @param {Send} send */
function revoking(desk, lane, send) {
  return confirmation({
    title: `Revoke the links for lane ${lane}?`,
    body: [
      h(
        "p",
        {},
        "Its TV, tablet and sensor stop working until you give them the new links. A party's own links go on working.",
      ),
      generalTrouble(desk),
    ],
    action: "Revoke",
    isAllowed: !desk.job,
    onConfirm: () =>
      place(send, {
        request: { method: "DELETE", path: `${LANES}/${lane}` },
        report: () => ({ words: `Lane ${lane}: its old links no longer work.` }),
        onDone: (desk) => laneShown(desk, lane),
      }),
    onClose: () => send(laneShown, lane),
  });
}
