// Finds a bowler by their member number. The number may be an email address, so it stays out of the
// page's address.

import { call } from "../shared/api.js";
import { button, codeField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { RULES } from "../shared/rules.js";
import { counted } from "../shared/util.js";
import { during } from "../shared/view.js";
import { bowlerCard } from "./card.js";
import { submitting } from "./forms.js";
import { sheetLink } from "./party.js";
import { bowlerPath, pauseBeforeRereading, readList } from "./reading.js";
import { NO_LOOKUP, panelShown } from "./state.js";
import { lanesOf } from "./words.js";

/** @import { BowlerStats, PlayerSummary, Summary } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/**
 * @typedef {object} Bowler
 * @property {string} member
 * @property {string[]} names each that they have bowled under, latest first
 * @property {BowlerStats} stats
 * @property {Summary[]} games newest first
 * @property {number} unreadable how many more games they have, which the server cannot read
 */
/**
 * @typedef {object} Lookup
 * @property {string} typed
 * @property {string} member the number that was last asked for
 * @property {"idle" | "loading" | "found" | "unknown" | "gone" | "invalid" | "failed"} status
 * @property {Bowler | null} bowler
 * @property {number} pages how much of the list of games is shown
 */

const PAGE = 20;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Partial<Record<Lookup["status"], string>>} */
const TROUBLES = {
  unknown: "No game has that number. Check it, capitals too. An erased bowler has no games.",
  invalid: "That cannot be a member number. It is too long, or has a hidden character.",
  failed: "The bowler's games could not be read. Trying again…",
};

/** @param {Desk} desk @param {Partial<Lookup>} fields @returns {Desk} */
function changed(desk, fields) {
  return { ...desk, lookup: { ...desk.lookup, ...fields } };
}

/** @param {string} member @returns {Lookup} */
export function lookupOf(member) {
  return { ...NO_LOOKUP, typed: member, member, status: member ? "loading" : "idle" };
}

/** @param {Desk} desk @returns {Desk} */
function asked(desk) {
  return { ...desk, lookup: lookupOf(desk.lookup.typed.trim()), notice: null, refreshes: desk.refreshes + 1 };
}

/**
 * A bowler who has been erased elsewhere leaves the screen, with their number and the question about them.
 * @param {Desk} desk @param {Partial<Lookup>} found @returns {Desk}
 */
function arrived(desk, found) {
  const isGone = desk.lookup.bowler && found.status === "unknown";
  const after = changed(desk, isGone ? { ...NO_LOOKUP, status: "gone" } : found);
  const isMoot = isGone && desk.panel?.kind === "erasure" && !desk.job;
  return isMoot ? panelShown(after, null) : after;
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingBowler(signal) {
  return during(
    signal,
    ({ lanes, isOffline, lookup, refreshes }) =>
      lanes && !isOffline && lookup.member && `${refreshes}/${lookup.member}`,
    async (_, { state, send, signal }) => {
      send(changed, { status: "loading" });
      while (!signal.aborted) {
        const found = await read(state.lookup.member, state.key, signal);
        send(arrived, found);
        await pauseBeforeRereading(found.bowler?.games);
      }
    },
  );
}

/**
 * Reads every page, so that the erasure's dialog can list each name that they bowled under.
 * @param {string} member @param {string} secret @param {AbortSignal} signal
 * @returns {Promise<Partial<Lookup>>}
 */
async function read(member, secret, signal) {
  const list = await readList(`${bowlerPath(member)}/games`, {}, secret, signal);
  if (!list.ok) return failure(list.problem);
  const { games, unreadable } = /** @type {{ games: Summary[], unreadable: number }} */ (list);
  if (!games.length) return { status: unreadable ? "failed" : "unknown" };
  /** @type {Answer<BowlerStats>} */
  const stats = await call("GET", bowlerPath(member), { secret });
  if (!stats.ok) return failure(stats.problem);
  const names = new Set(games.flatMap((game) => rowsOf(member, game)).map(({ name }) => name));
  return { status: "found", bowler: { member, names: [...names], stats: stats.value, games, unreadable } };
}

/** @param {Problem} problem @returns {Partial<Lookup>} */
function failure({ code }) {
  return { status: code === "not_found" || code === "invalid_value" ? "invalid" : "failed" };
}

/** Nothing stops two players in a game from having one number. @param {string} member @param {Summary} game */
function rowsOf(member, { players }) {
  return players.filter(({ ref }) => ref === member);
}

/** @param {Desk} desk @param {Send} send */
export function bowlersSection({ lookup, isOffline, zone, role }, send) {
  const { typed, member, status, bowler, pages } = lookup;
  const hints = {
    loading: "Looking…",
    found: bowler && `Found ${counted(bowler.games.length, "game")}.`,
    gone: "No game has that number any more. It has been erased or corrected.",
    idle: "Type the number or email address that was given when their lane was opened.",
  };
  const outage = bowler
    ? "The server cannot be reached, so this card may be out of date."
    : "The server cannot be reached. The desk will look when it is back.";
  const search = h(
    "form.row",
    { role: "search", onsubmit: submitting(() => send(asked)) },
    codeField("Member number", typed, (typed) => send(changed, { typed })),
    h("button", {}, "Look up"),
  );
  const news = message(
    { lines: 2, hint: Reflect.get(hints, status) },
    member && (isOffline ? outage : TROUBLES[status]),
  );
  const isCurrent = status === "found" && !isOffline;
  return h(
    "div.stack.narrow.bowlers",
    {},
    search,
    h("div", { "aria-live": "polite" }, news),
    bowler && bowlerCard(bowler, isCurrent),
    // Somebody who was replaced before their first ball has no game, but their party has their name.
    status === "unknown" &&
      role === "api_key" &&
      button("Erase this number anyway", () => send(panelShown, { kind: "erasure" })),
    bowler &&
      h(
        "div.row.spread",
        {},
        button("Print the card", () => print(), { isAllowed: isCurrent }),
        role === "api_key" &&
          button("Erase this bowler", () => send(panelShown, { kind: "erasure" }), {
            isAllowed: isCurrent,
          }),
      ),
    bowler && gameList(bowler, zone, pages * PAGE, () => send(changed, { pages: pages + 1 })),
  );
}

/** @param {Bowler} bowler @param {Desk["zone"]} zone @param {number} shown @param {() => void} onMore */
function gameList({ member, games }, zone, shown, onMore) {
  const rows = games
    .slice(0, shown)
    .flatMap((game) => rowsOf(member, game).map((player) => gameRow(game, player, zone)));
  return h(
    "section.card",
    {},
    h("h2", {}, "Games, newest first"),
    h("ol.bowled", {}, ...rows),
    games.length > shown && button("Show older games", onMore),
  );
}

/** @param {Summary} game @param {PlayerSummary} player @param {Desk["zone"]} zone */
function gameRow(game, { total, marks, complete, blind }, zone) {
  const notes = [
    game.lane && lanesOf(game),
    game.rules !== "ten_pin" && RULES.find(([rules]) => rules === game.rules)?.[1],
    blind === undefined ? !complete && "Not complete" : "Blind score",
  ];
  return h(
    "li",
    {},
    h("strong", {}, total),
    h(
      "div",
      {},
      h(
        "p",
        {},
        DATE.format(new Date(game.created_at)),
        h("span.hint", {}, ...notes.map((note) => note && ` · ${note}`)),
      ),
      h("p.code.hint", {}, marks),
    ),
    sheetLink(game, zone),
  );
}
