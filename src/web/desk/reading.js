// The effects that keep the desk current.

import { call } from "../shared/api.js";
import { pause } from "../shared/util.js";
import { poll } from "../shared/polling.js";
import { checkingZone } from "../shared/printing.js";
import { during, set } from "../shared/view.js";
import { floorArrived, panelChanged, panelShown, partyArrived } from "./state.js";
import { DELETED } from "./words.js";

/** @import { Floor, Game, Series } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { AnyGame, Desk } from "./state.js" */

export const LANES = "bowling/lanes";
export const GAMES = "bowling/games";
const TICK_MS = 5000;
const PAGE = 100;
const REREAD_MS = 3000;

/**
 * Every page of a list of games.
 * @template Listed
 * @param {string} path @param {Record<string, string>} filters @param {string} secret @param {AbortSignal} signal
 * @returns {Promise<{ ok: true, games: Listed[], unreadable: number } | { ok: false, problem: Problem }>}
 */
export async function readList(path, filters, secret, signal) {
  const query = new URLSearchParams({ ...filters, limit: String(PAGE) });
  const games = [];
  let unreadable = 0;
  while (!signal.aborted) {
    /** @type {Answer<{ games: Listed[], unreadable?: string[], next_cursor?: string | null }>} */
    const page = await call("GET", `${path}?${query}`, { secret });
    if (!page.ok) return page;
    games.push(...page.value.games);
    unreadable += page.value.unreadable?.length ?? 0;
    if (!page.value.next_cursor) break;
    query.set("cursor", page.value.next_cursor);
  }
  return { ok: true, games, unreadable };
}

/** A list has no ETag, so the longer it is, the less often it is read. @param {unknown[]} [games] */
export function pauseBeforeRereading(games = []) {
  return pause(REREAD_MS * Math.max(1, games.length / PAGE));
}

/**
 * A browser takes `.` and `..` for steps in a path, even when they are escaped. A space stops that, and
 * the API trims it off. Only games that were stored by 0.2 can have those refs.
 * @param {string} member
 */
export function bowlerPath(member) {
  return `bowling/bowlers/${encodeURIComponent(member.replace(/^\.\.?$/, "$& "))}`;
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function watchingFloor(signal) {
  return during(
    signal,
    (desk) => desk.key,
    (key, { send, signal }) => {
      const ticking = setInterval(() => send(set, { now: Date.now() }), TICK_MS);
      signal.addEventListener("abort", () => clearInterval(ticking));
      poll(LANES, { secret: key, signal }, (/** @type {Answer<Floor>} */ answer) =>
        send(floorArrived, answer, Date.now()),
      );
    },
  );
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function checkingDeskZone(signal) {
  return checkingZone(signal, ({ panel, earlier, lookup }) =>
    panel?.kind === "party" ? panel.game : (earlier.games[0] ?? lookup.bowler?.games[0]),
  );
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function watchingParty(signal) {
  return following(
    signal,
    ({ panel }) =>
      panel?.kind === "party" &&
      // A bowler is replaced in the game that they were chosen in, even if the next has begun since.
      (panel.isEarlier ? panel.id : panel.step === "substitute" ? panel.game.id : latestOf(panel.game)),
    (desk, game) =>
      game ? partyArrived(desk, game) : { ...panelShown(desk, null), notice: { words: DELETED } },
  );
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function watchingNotice(signal) {
  return following(
    signal,
    ({ notice }) => notice?.game && latestOf(notice.game),
    (desk, game) => {
      const { notice } = desk;
      if (!game || !notice?.game) return { ...desk, notice: null };
      const isOlder = game.id === notice.game.id && game.version < notice.game.version;
      return isOlder ? desk : { ...desk, notice: { ...notice, game } };
    },
  );
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function watchingSeries(signal) {
  return during(
    signal,
    ({ panel }) => panel?.kind === "party" && panel.game.id,
    (id, { state, send, signal }) =>
      poll(`${GAMES}/${id}/series`, { secret: state.key, signal }, (/** @type {Answer<Series>} */ answer) => {
        if (answer.ok)
          send((desk) => ({ ...panelChanged(desk, { series: answer.value }), trouble: desk.trouble }));
      }),
  );
}

/** @param {AnyGame} game */
function latestOf({ id, next_game }) {
  return next_game ?? id;
}

/**
 * Follows a game, whose party may be closed and so not on the floor.
 * @param {AbortSignal} signal @param {(desk: Desk) => string | false | undefined} idOf
 * @param {(desk: Desk, game: Game | null) => Desk} arrived an event, with `null` if the game was deleted
 * @returns {Effect<Desk>}
 */
function following(signal, idOf, arrived) {
  return during(signal, idOf, (id, { state, send, signal }) =>
    poll(`${GAMES}/${id}`, { secret: state.key, signal }, (/** @type {Answer<Game>} */ answer) => {
      if (answer.ok) send(arrived, answer.value);
      else if (answer.problem.code === "no_such_game") send(arrived, null);
    }),
  );
}
