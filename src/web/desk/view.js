// The front desk: its sections, and the dialog that they share.

import { call } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { during, runView, set } from "../shared/view.js";
import { bowlersSection, readingBowler, storedLookup, storingLookup } from "./bowlers.js";
import { storedDraft, storingDraft } from "./draft.js";
import { earlierSection, readingEarlierGames } from "./earlier.js";
import { erasureDialog, remainsDialog } from "./erasure.js";
import { floorSection } from "./floor.js";
import { doingJobs, replacing } from "./jobs.js";
import { readingLinks } from "./links.js";
import { lockScreen, storedKey, storingKey } from "./lock.js";
import { openingDialog, openingShown } from "./opening.js";
import { partyDialog } from "./party.js";
import { checkingDeskZone, LANES, watchingFloor, watchingParty } from "./reading.js";
import { laneDialog, setUpSection } from "./setup.js";
import { initialDesk, locked, partyShown } from "./state.js";

/** @import { Description } from "../shared/dom.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/**
 * @typedef {object} Section
 * @property {string} name as in `#/desk/NAME`
 * @property {string} title
 * @property {(desk: Desk, send: Send) => Description} draw
 * @property {(signal: AbortSignal) => Effect<Desk>} [effect] runs only while the section is shown
 */

/** @type {Section[]} */
const SECTIONS = [
  { name: "lanes", title: "Lanes", draw: floorSection },
  { name: "games", title: "Earlier games", draw: earlierSection, effect: readingEarlierGames },
  { name: "bowlers", title: "Bowlers", draw: bowlersSection, effect: readingBowler },
  { name: "setup", title: "Set-up", draw: setUpSection },
];

/** @param {Element} root @param {AbortSignal} signal @param {string} [name] */
export async function deskView(root, signal, name) {
  const section = SECTIONS.find((section) => section.name === name) ?? SECTIONS[0];
  document.title = `${section.title} · Desk · alley`;
  const effects = [
    storingKey,
    storingDraft,
    storingLookup,
    watchingFloor,
    watchingParty,
    checkingDeskZone,
    readingLinks,
    doingJobs,
    focusing,
    section.effect,
  ];
  const key = storedKey();
  const send = runView(root, signal, {
    state: { ...initialDesk(key, Date.now()), draft: storedDraft(), lookup: storedLookup() },
    draw: (desk, send) =>
      h("div.desk", {}, ...(desk.lanes ? draw(desk, section, send) : [lockScreen(desk, send)])),
    effects: effects.flatMap((effect) => effect?.(signal) ?? []),
  });
  if (key) return;
  // Nobody should be asked for a key that the server does not have.
  const answer = await call("GET", LANES);
  if (!answer.ok && answer.problem.code === "live_games_off") send(set, { refusal: "off" });
}

/** @param {Desk} desk @param {Section} section @param {Send} send */
function draw(desk, section, send) {
  const tabs = SECTIONS.map(({ name, title }) =>
    h("a", { href: `#/desk/${name}`, "aria-current": name === section.name ? "page" : null }, title),
  );
  return [
    h("h1.unseen", {}, `Front desk: ${section.title}`),
    h(
      "div.desk-bar",
      {},
      h("nav", { "aria-label": "Desk" }, ...tabs),
      news(desk, send),
      h(
        "div.row.even",
        {},
        button("Open a lane", () => send(openingShown), { class: "primary" }),
        button("Lock", () => send(locked)),
      ),
    ),
    section.draw(desk, send),
    dialog(dialogOf(desk, send)),
  ];
}

/** @param {Desk} desk @param {Send} send */
function news({ isOffline, notice }, send) {
  const closed = !isOffline && notice?.closed;
  const words = isOffline ? "Offline. The lanes may have changed. Trying again…" : notice?.words;
  return h(
    "div.desk-news",
    {},
    h("p", { role: "status", class: isOffline && "outage" }, words),
    closed && button("Put back", () => send(partyShown, closed, "move")),
  );
}

/** @param {Desk} desk @param {Send} send */
function dialogOf(desk, send) {
  const { question, panel } = desk;
  if (question) return replacing(question, send);
  if (panel?.kind === "party") return partyDialog(desk, panel, send);
  if (panel?.kind === "lane") return laneDialog(desk, panel, send);
  if (panel?.kind === "erasure") return erasureDialog(desk, panel.bowler, send);
  if (panel?.kind === "remains") return remainsDialog(panel.erasure, send);
  return panel && openingDialog(desk, send);
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
function focusing(signal) {
  return during(
    signal,
    (desk) => (desk.key ? desk.focus : desk.refusal || "locked"),
    (_, { state: { key, focus } }) => {
      const field = (document.querySelector("dialog[open]") ?? document).querySelector(
        `[name="${key ? focus?.field : "key"}"]`,
      );
      if (!(field instanceof HTMLInputElement)) return;
      field.focus();
      field.select();
      // Otherwise it can be under the form's buttons.
      field.scrollIntoView({ block: "center" });
    },
  );
}
