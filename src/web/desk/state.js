// What the desk knows, and the events that are not one section's own.

import { browserZone } from "../shared/printing.js";
import { EMPTY_DRAFT } from "./draft.js";

/** @import { Floor, FloorLane, Game, KeyRole, Series, Summary } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Typed } from "../shared/arrival.js" */
/** @import { Lookup } from "./bowlers.js" */
/** @import { Erasure, Job, PartyAction } from "./jobs.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Links } from "./links.js" */
/** @import { Printout } from "./printout.js" */

/** @typedef {Game | Summary} AnyGame */
/** @typedef {import("../shared/view.js").Send<Desk>} Send */
/** @typedef {{ field?: string, words: string }} Trouble */

/**
 * @typedef {object} PartyPanel
 * @property {"party"} kind
 * @property {string} id the game that the party's links name
 * @property {AnyGame} game the party's latest, unless an earlier one was asked for
 * @property {boolean} isEarlier
 * @property {Series | null} series
 * @property {"overview" | "links" | "move" | "putBack" | "limit" | "oneLane" | "close" | "players" | "join" | "correct" | "rename" | "substitute" | "eraseGuests"} step
 * @property {{ game: string, person?: number, withBalls?: boolean }} chosen whom the step is about
 * @property {Typed & { lane?: string, isPair?: boolean, limit?: string }} typed
 * the fields that were edited. The others follow the game
 */
/** @typedef {{ kind: "lane", lane: number, step: "links" | "rotate" | "remove" }} LanePanel */
/** @typedef {{ kind: "erasure" } | { kind: "remains", erasure: Erasure }} ErasurePanel */

/**
 * @typedef {object} Desk
 * @property {string} key empty while the desk is locked
 * @property {string} typedKey
 * @property {KeyRole | null} role
 * @property {"wrongKey" | "off" | null} refusal
 * @property {FloorLane[] | null} lanes
 * @property {boolean} hasUnreadable some lane that has no game here does have one
 * @property {boolean} isOffline
 * @property {number} now by this device's clock
 * @property {number} clockError what to add to that clock to get the server's
 * @property {string | null} zone the time zone to ask for a sheet in
 * @property {{ words: string, game?: undefined } | { kind: PartyAction, game: Game, words?: undefined } | null} notice what was last done
 * @property {{ kind: "opening" } | { kind: "waiting" } | ErasurePanel | PartyPanel | LanePanel | null} panel what the dialog shows
 * @property {Draft} draft
 * @property {Links | null} links the panel's
 * @property {Record<string, string | null>} holders each member number's holder, keyed like `No. 1042`: "" if nobody's, and `null` if the server would not say
 * @property {string} copied the link that was last copied
 * @property {Job | null} job the change that has no answer yet
 * @property {"sending" | "asking" | "unsaved"} jobStep after no answer, the desk asks whether it was saved
 * @property {{ job: Job, parties?: string[], newLane?: number } | null} question who is in a change's way, or a lane that it would add
 * @property {Trouble | null} trouble
 * @property {{ field: string } | null} focus the field to focus, which a new object focuses again
 * @property {number} refreshes grows when lists should be read again
 * @property {{ day: string, search: string, games: Game[], unreadable: number, status: "loading" | "loaded" | "failed" }} earlier
 * @property {Lookup} lookup
 * @property {{ first: string, last: string }} setUp
 * @property {Printout | null} printout
 */

/** @type {Lookup} */
export const NO_LOOKUP = { typed: "", member: "", status: "idle", bowler: null, pages: 1 };

const NO_PANEL = {
  panel: null,
  links: null,
  copied: "",
  holders: {},
  question: null,
  trouble: null,
};

/** @param {string} key @param {number} now @returns {Desk} */
export function initialDesk(key, now) {
  return {
    ...NO_PANEL,
    key,
    typedKey: "",
    role: null,
    job: null,
    jobStep: "asking",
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
    earlier: { day: "", search: "", games: [], unreadable: 0, status: "loading" },
    lookup: NO_LOOKUP,
    setUp: { first: "1", last: "" },
    printout: null,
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
  if (code === "unauthorized") {
    const job = desk.job && { ...desk.job, isRepeat: true };
    return { ...locked(desk), draft: desk.draft, job, refusal: "wrongKey" };
  }
  return { ...desk, isOffline: true };
}

/**
 * Anything that a dialog offers could depend on a change that has no answer yet, so that comes first.
 * @param {Desk} desk @param {Desk["panel"]} panel @returns {Desk}
 */
export function panelShown(desk, panel) {
  return { ...desk, ...NO_PANEL, panel: panel && desk.job ? { kind: "waiting" } : panel };
}

/** @param {Desk} desk @param {number} lane @param {LanePanel["step"]} step */
export function laneShown(desk, lane, step) {
  return panelShown(desk, { kind: "lane", lane, step });
}

/** @param {Desk} desk @param {AnyGame} game @param {PartyPanel["step"]} step */
export function partyShown(desk, game, step, isEarlier = false) {
  // While the game is the same, its series is not sent again.
  const series = desk.panel?.kind === "party" && desk.panel.game.id === game.id ? desk.panel.series : null;
  const party = { id: game.id, game, isEarlier, series };
  return panelShown(desk, { kind: "party", ...party, step, chosen: { game: game.id }, typed: {} });
}

/** @type {Partial<Record<PartyPanel["step"], string>>} */
const FIRST_FIELDS = {
  move: "lane",
  putBack: "lane",
  limit: "limit",
  join: "name",
  correct: "name",
  substitute: "name",
};

/** @param {Desk} desk @param {PartyPanel["step"]} step @param {{ person?: number, withBalls?: boolean }} [whom] @returns {Desk} */
export function stepTaken(desk, step, whom) {
  if (desk.panel?.kind !== "party") return desk;
  const panel = { ...desk.panel, step, chosen: { game: desk.panel.game.id, ...whom }, typed: {} };
  return { ...panelShown(desk, panel), links: desk.links, focus: { field: FIRST_FIELDS[step] ?? "" } };
}

/** @param {Desk} desk @param {Partial<PartyPanel>} fields @returns {Desk} */
export function panelChanged(desk, fields) {
  return desk.panel?.kind === "party"
    ? { ...desk, trouble: null, panel: { ...desk.panel, ...fields } }
    : desk;
}

/** @param {Desk} desk @param {PartyPanel["typed"]} fields */
export function fieldsTyped(desk, fields) {
  return desk.panel?.kind === "party"
    ? panelChanged(desk, { typed: { ...desk.panel.typed, ...fields } })
    : desk;
}

/** @param {Desk} desk @param {AnyGame} game @returns {Desk} */
export function partyArrived(desk, game) {
  const { panel } = desk;
  if (panel?.kind !== "party") return desk;
  const isOlder = game.id === panel.game.id && game.version < panel.game.version;
  return isOlder ? desk : { ...desk, panel: { ...panel, game } };
}

/** @param {Desk} desk @param {Trouble} trouble @returns {Desk} */
export function troubleMet(desk, trouble) {
  return { ...desk, trouble, focus: { field: trouble.field ?? "" } };
}
