// What the desk knows, and the events that are not one section's own.

import { browserZone } from "../shared/printing.js";
import { sameFields } from "../shared/util.js";
import { EMPTY_DRAFT } from "./draft.js";

/** @import { Erased, Floor, FloorLane, Game, Summary } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Bowler, Lookup } from "./bowlers.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Link } from "./links.js" */

/** @typedef {Game | Summary} AnyGame */
/** @typedef {import("../shared/view.js").Send<Desk>} Send */
/** @typedef {{ field?: string, words: string }} Trouble */

/**
 * @typedef {object} PartyPanel
 * @property {"party"} kind
 * @property {string} id the game that the party's links name
 * @property {AnyGame} game the party's latest
 * @property {"overview" | "links" | "move" | "limit" | "oneLane" | "close"} step
 * @property {{ lane: string, isPair: boolean, limit: string }} typed
 */
/** @typedef {{ kind: "lane", lane: number, isRevoking: boolean }} LanePanel */
/** @typedef {{ kind: "erasure", bowler: Bowler } | { kind: "remains", erasure: Erased }} ErasurePanel */

/**
 * @typedef {object} Desk
 * @property {string} key empty while the desk is locked
 * @property {string} typedKey
 * @property {"wrongKey" | "off" | null} refusal
 * @property {FloorLane[] | null} lanes
 * @property {boolean} hasUnreadable some lane that has no game here does have one
 * @property {boolean} isOffline
 * @property {number} now by this device's clock
 * @property {number} clockError what to add to that clock to get the server's
 * @property {string | null} zone the time zone to ask for a sheet in
 * @property {{ words: string, closed?: AnyGame } | null} notice what was last done
 * @property {{ kind: "opening" } | ErasurePanel | PartyPanel | LanePanel | null} panel what the dialog shows
 * @property {Draft} draft
 * @property {Link[] | null} links the panel's
 * @property {string} copied the link that was last copied
 * @property {Job | null} job the change that is on its way
 * @property {Job | null} unsure a change that may or may not have been made
 * @property {{ job: Job, parties: Summary[] } | null} question who is in a change's way
 * @property {Trouble | null} trouble
 * @property {{ field: string } | null} focus the field that was last asked to take it
 * @property {number} refreshes grows when lists should be read again
 * @property {{ day: string, search: string, games: Game[], status: "loading" | "loaded" | "failed" }} earlier
 * @property {Lookup} lookup
 * @property {string} setUpLane
 */

/** @type {Lookup} */
export const NO_LOOKUP = { typed: "", member: "", status: "idle", bowler: null, pages: 1 };

const NO_PANEL = {
  panel: null,
  links: null,
  copied: "",
  job: null,
  unsure: null,
  question: null,
  trouble: null,
};

/** @param {string} key @param {number} now @returns {Desk} */
export function initialDesk(key, now) {
  return {
    ...NO_PANEL,
    key,
    typedKey: "",
    refusal: null,
    lanes: null,
    hasUnreadable: false,
    isOffline: false,
    now,
    clockError: 0,
    zone: browserZone(),
    notice: null,
    draft: EMPTY_DRAFT,
    focus: null,
    refreshes: 0,
    earlier: { day: "", search: "", games: [], status: "loading" },
    lookup: NO_LOOKUP,
    setUpLane: "",
  };
}

/** @param {Desk} desk @returns {Desk} */
export function keyEntered(desk) {
  return { ...desk, key: desk.typedKey.trim(), refusal: null };
}

/** @param {Desk} desk */
export function locked(desk) {
  return initialDesk("", desk.now);
}

/** @param {Desk} desk @param {Answer<Floor>} answer @param {number} now @returns {Desk} */
export function floorArrived(desk, answer, now) {
  if (answer.ok) {
    const { lanes, unreadable = [] } = answer.value;
    const clockError = Date.parse(answer.date ?? "") - now || 0;
    return {
      ...desk,
      lanes,
      hasUnreadable: unreadable.length > 0,
      now,
      clockError,
      isOffline: false,
      typedKey: "",
    };
  }
  const { code } = answer.problem;
  if (code === "live_games_off") return { ...locked(desk), refusal: "off" };
  if (code === "unauthorized") return { ...locked(desk), draft: desk.draft, refusal: "wrongKey" };
  return { ...desk, isOffline: true };
}

/** @param {Desk} desk @param {Desk["panel"]} panel @returns {Desk} */
export function panelShown(desk, panel) {
  return { ...desk, ...NO_PANEL, panel };
}

/** @param {Desk} desk @param {AnyGame} game @param {PartyPanel["step"]} step */
export function partyShown(desk, game, step) {
  return panelShown(desk, { kind: "party", id: game.id, game, step, typed: termsOf(game) });
}

/** @param {Desk} desk @param {PartyPanel["step"]} step @returns {Desk} */
export function stepTaken(desk, step) {
  if (desk.panel?.kind !== "party") return desk;
  const panel = { ...desk.panel, step, typed: termsOf(desk.panel.game) };
  return {
    ...panelShown(desk, panel),
    links: desk.links,
    focus: { field: step === "limit" ? "limit" : "lane" },
  };
}

/** @param {Desk} desk @param {Partial<PartyPanel["typed"]>} fields @returns {Desk} */
export function termsTyped(desk, fields) {
  if (desk.panel?.kind !== "party") return desk;
  return { ...desk, trouble: null, panel: { ...desk.panel, typed: { ...desk.panel.typed, ...fields } } };
}

/** @param {Desk} desk @param {Game} game @returns {Desk} */
export function partyArrived(desk, game) {
  const { panel } = desk;
  if (panel?.kind !== "party") return desk;
  if (game.id === panel.game.id) {
    return game.version < panel.game.version ? desk : { ...desk, panel: { ...panel, game } };
  }
  // An earlier game keeps the lane that it was bowled on, which the party may have left.
  const typed = sameFields(panel.typed, termsOf(panel.game)) ? termsOf(game) : panel.typed;
  return { ...desk, panel: { ...panel, game, typed } };
}

/** @param {Desk} desk @param {Trouble} trouble @returns {Desk} */
export function troubleMet(desk, trouble) {
  return { ...desk, job: null, question: null, trouble, focus: { field: trouble.field ?? "" } };
}

/** @param {AnyGame} game */
function termsOf({ lane, pair, max_games }) {
  return { lane: String(lane ?? ""), isPair: pair, limit: String(max_games ?? "") };
}
