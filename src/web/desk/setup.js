// The lanes and their permanent links. Those are kept apart from a party's, since they outlast it.

import { button, numberField, wholeNumber } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { range } from "../shared/util.js";
import { withMessage, generalTrouble, laneTrouble, fieldProps, submitting } from "./forms.js";
import { submit } from "./jobs.js";
import { handout, LANE_CAPTIONS } from "./links.js";
import { printoutSheet, printoutShown } from "./printout.js";
import { LANES } from "./reading.js";
import { laneShown, panelShown, troubleMet } from "./state.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Desk, LanePanel, Send, Trouble } from "./state.js" */

/** More than any centre has. A slip of the finger would otherwise leave hundreds to remove. */
const MOST_AT_ONCE = 120;

/** @param {Desk} desk @param {Partial<Desk["setUp"]>} fields @returns {Desk} */
function typed(desk, fields) {
  return { ...desk, setUp: { ...desk.setUp, ...fields }, trouble: null };
}

/** @param {Desk} desk @param {Send} send */
export function setUpSection(desk, send) {
  if (desk.printout) return printoutSheet(desk.printout, send);
  const lanes = desk.lanes ?? [];
  // A dialog's trouble is not this form's.
  const own = desk.panel ? { ...desk, trouble: null } : desk;
  const adding = h(
    "form.terms",
    { onsubmit: submitting(() => setUp(desk, send)) },
    numberField("First lane", desk.setUp.first, (first) => send(typed, { first }), fieldProps(own, "first")),
    numberField("Last lane", desk.setUp.last, (last) => send(typed, { last }), fieldProps(own, "last")),
    h("button", { "aria-disabled": Boolean(desk.job) }, "Set up"),
  );
  return h(
    "div.card.narrow",
    {},
    h(
      "p",
      {},
      "Each lane has permanent links for its own TV and tablet, so you set those up only once. To give a party its links, press its lane under Lanes instead.",
    ),
    withMessage(own, ["first", "last"], adding),
    h(
      "div.desk-actions.many",
      {},
      ...lanes.map(({ lane }) => button(`Lane ${lane}`, () => send(laneShown, lane, "links"))),
    ),
    lanes.length > 0 && button("Print all links", () => send(printoutShown), { isAllowed: !desk.job }),
  );
}

/** Asking for a lane's links is what puts it in the list. @param {Desk} desk @param {Send} send */
function setUp(desk, send) {
  const trouble = rangeTrouble(desk.setUp);
  if (trouble) return send(troubleMet, trouble);
  const [first, last] = ends(desk.setUp);
  const requests = range(first, last).map((lane) => ({ method: "GET", path: `${LANES}/${lane}` }));
  submit(send, { kind: "setUp", title: `Set up lanes ${first} to ${last}`, requests });
}

/** @param {Desk["setUp"]} typed */
function ends({ first, last }) {
  return [first, last].map((lane) => Number(wholeNumber(lane)));
}

/** @param {Desk["setUp"]} typed @returns {Trouble | null} */
function rangeTrouble(typed) {
  const unreadable = laneTrouble(typed.first, "first") ?? laneTrouble(typed.last, "last");
  if (unreadable) return unreadable;
  const [first, last] = ends(typed);
  if (last < first) return { field: "last", words: "The last lane cannot be lower than the first." };
  if (last - first < MOST_AT_ONCE) return null;
  return { field: "last", words: `Set up at most ${MOST_AT_ONCE} lanes at a time.` };
}

/** @param {Desk} desk @param {LanePanel} panel @param {Send} send @returns {Content} */
export function laneDialog(desk, { lane, step }, send) {
  return { links, rotate, remove }[step](desk, lane, send);
}

/** @param {Desk} desk @param {number} lane */
function isInUse({ lanes }, lane) {
  return Boolean(lanes?.some((other) => other.lane === lane && other.game));
}

/** @param {Desk} desk @param {number} lane @param {Send} send */
function links(desk, lane, send) {
  const onClose = () => send(panelShown, null);
  const sensor = h(
    "details",
    {},
    h("summary", {}, "For a pin sensor"),
    h("p", {}, "Lane id: ", h("span.code", {}, desk.links?.id)),
    h("p", {}, "Sensor token: ", h("span.code", {}, desk.links?.sensorToken)),
  );
  return {
    title: `Permanent links for lane ${lane}`,
    class: "medium",
    onClose,
    body: [
      h("p.error", {}, "Never give these to a party. They would control the next party's game too."),
      desk.trouble ? generalTrouble(desk) : handout(desk, LANE_CAPTIONS, send),
      sensor,
      h(
        "div.row.even",
        {},
        button("New tokens", () => send(laneShown, lane, "rotate")),
        button("Remove lane", () => send(laneShown, lane, "remove")),
        button("Done", onClose, { class: "primary" }),
      ),
    ],
  };
}

/** @param {Desk} desk @param {number} lane @param {Send} send */
function rotate(desk, lane, send) {
  const title = `Give lane ${lane} new tokens`;
  const requests = [{ method: "POST", path: `${LANES}/${lane}/rotate` }];
  const words =
    "Its tablet and sensor stop working until you give them the new ones. Its TV and a party's own links go on working.";
  return confirmation({
    title: `${title}?`,
    body: [h("p", {}, words), generalTrouble(desk)],
    action: "Replace the tokens",
    isAllowed: !desk.job,
    onConfirm: () => submit(send, { kind: "rotate", title, requests, lane }),
    onClose: () => send(laneShown, lane, "links"),
  });
}

/** @param {Desk} desk @param {number} lane @param {Send} send */
function remove(desk, lane, send) {
  const title = `Remove lane ${lane}`;
  const requests = [{ method: "DELETE", path: `${LANES}/${lane}` }];
  const words = isInUse(desk, lane)
    ? "A party is on this lane. Move or close it first."
    : "It leaves the list of lanes, and its TV, tablet and sensor stop working. Its earlier games stay.";
  return confirmation({
    title: `${title}?`,
    body: [h("p", {}, words), generalTrouble(desk)],
    action: "Remove",
    isAllowed: !desk.job && !isInUse(desk, lane),
    onConfirm: () => submit(send, { kind: "remove", title, requests, lane }),
    onClose: () => send(laneShown, lane, "links"),
  });
}
