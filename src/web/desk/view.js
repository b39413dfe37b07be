// The front desk: its sections, and the dialog that they share.

import { call } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { during, runView, set } from "../shared/view.js";
import { bowlersSection, readingBowler } from "./bowlers.js";
import { earlierSection, readingEarlierGames } from "./earlier.js";
import { erasureDialog, remainsDialog } from "./erasure.js";
import { floorSection } from "./floor.js";
import { doingJobs } from "./jobs.js";
import { heldKey, holdingKey, readingRole } from "./key.js";
import { readingLinks } from "./links.js";
import { lockScreen } from "./lock.js";
import { readingHolders } from "./members.js";
import { news } from "./news.js";
import { openingDialog, openingShown } from "./opening.js";
import { partyDialog } from "./party.js";
import { readingPrintout } from "./printout.js";
import { questionDialog, waitingDialog } from "./questions.js";
import {
  checkingDeskZone,
  LANES,
  watchingFloor,
  watchingNotice,
  watchingParty,
  watchingSeries,
} from "./reading.js";
import { laneDialog, setUpSection } from "./setup.js";
import { initialDesk, locked } from "./state.js";
import { stored, storing } from "./storage.js";

/** @import { Description } from "../shared/dom.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/**
 * @typedef {object} Section
 * @property {string} name as in `#/desk/NAME`
 * @property {string} title
 * @property {(desk: Desk, send: Send) => Description} draw
 * @property {(signal: AbortSignal) => Effect<Desk>} [effect] runs only while the section is shown
 * @property {boolean} [needsApiKey]
 */

/** @type {Section[]} */
const SECTIONS = [
  { name: "lanes", title: "Lanes", draw: floorSection },
  { name: "games", title: "Earlier games", draw: earlierSection, effect: readingEarlierGames },
  { name: "bowlers", title: "Bowlers", draw: bowlersSection, effect: readingBowler },
  { name: "setup", title: "Set-up", draw: setUpSection, effect: readingPrintout, needsApiKey: true },
];

/** @param {Element} root @param {AbortSignal} signal @param {string} [name] */
export async function view(root, signal, name) {
  const section = SECTIONS.find((section) => section.name === name) ?? SECTIONS[0];
  document.title = `${section.title} · Desk · alley`;
  const effects = [
    holdingKey,
    storing,
    readingRole,
    watchingFloor,
    watchingParty,
    watchingSeries,
    watchingNotice,
    readingHolders,
    checkingDeskZone,
    readingLinks,
    doingJobs,
    focusing,
    section.effect,
  ];
  const key = heldKey();
  const send = runView(root, signal, {
    state: { ...initialDesk(key, Date.now()), ...stored() },
    draw: (desk, send) =>
      h("div.desk", {}, ...(desk.lanes && desk.role ? draw(desk, section, send) : [lockScreen(desk, send)])),
    effects: effects.flatMap((effect) => effect?.(signal) ?? []),
  });
  if (key) return;
  // Nobody should be asked for a key that the server does not have.
  const answer = await call("GET", LANES);
  if (!answer.ok && answer.problem.code === "live_games_off") send(set, { refusal: "off" });
}

/** @param {Desk} desk @param {Section} section @param {Send} send */
function draw(desk, section, send) {
  const allowed = SECTIONS.filter(({ needsApiKey }) => !needsApiKey || desk.role === "api_key");
  const tabs = allowed.map(({ name, title }) =>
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
    allowed.includes(section)
      ? section.draw(desk, send)
      : h("p.card.hint", {}, `${section.title} needs the API key.`),
    dialog(dialogOf(desk, send)),
  ];
}

/** @param {Desk} desk @param {Send} send */
function dialogOf(desk, send) {
  const { job, question, panel } = desk;
  if (question) return questionDialog(desk, question, send);
  if (!panel) return null;
  if (job && (job.isRepeat || panel.kind === "waiting")) return waitingDialog(desk, job, send);
  if (panel.kind === "party") return partyDialog(desk, panel, send);
  if (panel.kind === "lane") return laneDialog(desk, panel, send);
  if (panel.kind === "erasure") return erasureDialog(desk, send);
  if (panel.kind === "remains") return remainsDialog(panel.erasure, send);
  return openingDialog(desk, send);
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
