// Every lane's permanent links on paper, to carry from lane to lane.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { during, set } from "../shared/view.js";
import { LANE_CAPTIONS, localWarning, qrCode, readLinks } from "./links.js";
import { LANES } from "./reading.js";
import { wordsFor } from "./words.js";

/** @import { Effect } from "../shared/view.js" */
/** @import { Links } from "./links.js" */
/** @import { Desk, Send } from "./state.js" */

/** @typedef {{ lanes: number[], read: Links[] }} Printout */

/** @param {Desk} desk @returns {Desk} */
export function printoutShown(desk) {
  return { ...desk, printout: { lanes: (desk.lanes ?? []).map(({ lane }) => lane), read: [] } };
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingPrintout(signal) {
  return during(
    signal,
    (desk) => desk.printout?.lanes,
    async (lanes, { state, send, signal }) => {
      /** @type {Links[]} */
      const read = [];
      for (const lane of lanes) {
        const links = await readLinks(`${LANES}/${lane}`, state.key, signal);
        if (!links) return;
        if ("code" in links) return send(set, { printout: null, notice: { words: wordsFor(links) } });
        read.push(links);
      }
      send(set, { printout: { lanes, read } });
    },
  );
}

/** @param {Printout} printout @param {Send} send */
export function printoutSheet({ lanes, read }, send) {
  return h(
    "div.stack.narrow.printout",
    {},
    h(
      "div.row.spread",
      {},
      button("Back", () => send(set, { printout: null })),
      !read.length && h("p.hint", { role: "status" }, "Making the codes…"),
      button("Print", () => print(), { class: "primary", isAllowed: read.length > 0 }),
    ),
    localWarning(),
    ...read.map((links, index) => laneSlip(lanes[index], links)),
  );
}

/** @param {number} lane @param {Links} links */
function laneSlip(lane, { screens }) {
  const cards = screens.map(({ href, rows }, index) => {
    const [title] = LANE_CAPTIONS[index];
    return h("div.link", {}, h("strong", {}, title), rows && qrCode(rows, title), h("p.code", {}, href));
  });
  return h(
    "section.card",
    {},
    h("p", {}, h("strong", {}, `Lane ${lane}`), " · For staff only. Never give these to a party."),
    h("div.handout", {}, ...cards),
  );
}
