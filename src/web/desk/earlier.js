// A day's games, to print a sheet or to find a party that was closed.

import { button, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { during } from "../shared/view.js";
import { sheetLink } from "./party.js";
import { GAMES, pauseBeforeRereading, readList } from "./reading.js";
import { scores } from "./scores.js";
import { partyShown } from "./state.js";
import { lanesOf, progressOf } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Effect } from "../shared/view.js" */
/** @import { AnyGame, Desk, Send } from "./state.js" */

const DAY_MS = 24 * 60 * 60 * 1000;
const TIME = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

/** @param {Desk} desk @param {Partial<Desk["earlier"]>} fields @returns {Desk} */
function changed(desk, fields) {
  return { ...desk, earlier: { ...desk.earlier, ...fields } };
}

/** Reads again and again, because another desk may erase a name. @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingEarlierGames(signal) {
  return during(
    signal,
    (desk) => desk.lanes && !desk.isOffline && `${desk.earlier.day}/${desk.refreshes}`,
    async (_, { state, send, signal }) => {
      while (!signal.aborted) {
        const list = await readList(GAMES, periodOf(state), state.key, signal);
        const games = /** @type {Game[]} */ (list.ok ? list.games : []);
        send(changed, {
          games,
          unreadable: list.ok ? list.unreadable : 0,
          status: list.ok ? "loaded" : "failed",
        });
        await pauseBeforeRereading(games);
      }
    },
  );
}

/**
 * A night runs past midnight, so with no day chosen it is the last 24 hours.
 * @param {Desk} desk @returns {Record<string, string>}
 */
function periodOf({ earlier: { day }, clockError }) {
  if (!day) return { since: new Date(Date.now() + clockError - DAY_MS).toISOString() };
  const start = new Date(`${day}T00:00`);
  const end = new Date(start.getFullYear(), start.getMonth(), start.getDate() + 1);
  return { since: start.toISOString(), until: end.toISOString() };
}

/** @param {Desk} desk @param {Send} send */
export function earlierSection(desk, send) {
  const { day, search, games, unreadable, status } = desk.earlier;
  const found = games.filter((game) => matches(game, search));
  const summary = {
    loading: "Looking…",
    loaded: `${counted(found.length, "game")} ${day ? "on that day" : "in the last 24 hours"}`,
    failed: "The games could not be read. Trying again…",
  };
  const pickDay = (/** @type {string} */ day) =>
    send(changed, { day, games: [], unreadable: 0, status: "loading" });
  return h(
    "div.stack.narrow.games",
    {},
    h(
      "div.row",
      {},
      textField("Name or lane", search, (search) => send(changed, { search }), { type: "search" }),
      textField("Another day", day, pickDay, { type: "date", max: "9999-12-31" }),
    ),
    h("p.hint", { role: "status" }, summary[status]),
    unreadable > 0 && h("p.error", {}, `The server cannot read ${counted(unreadable, "more game")}.`),
    ...found.map((game) => gameRow(game, desk.zone, send)),
  );
}

/** @param {Game} game @param {string} search */
function matches({ lane, pair, players }, search) {
  const number = wholeNumber(search);
  if (lane && (number === lane || (pair && number === lane + 1))) return true;
  const names = players.flatMap(({ name, team }) => [name, team ?? ""]);
  return names.some((name) => plain(name).includes(plain(search)));
}

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .trim()
    .toLowerCase();
}

/** @param {AnyGame} game @param {Desk["zone"]} zone @param {Send} send */
function gameRow(game, zone, send) {
  const canGoBack = game.closed && !game.next_game;
  return h(
    "article.card.earlier",
    { key: game.id },
    h(
      "div",
      {},
      h("strong", {}, `${lanesOf(game)} · ${TIME.format(new Date(game.created_at))}`),
      h("p.hint", {}, progressOf(game)),
    ),
    scores(game),
    h(
      "div.row.even",
      {},
      sheetLink(game, zone),
      canGoBack && button("Put back", () => send(partyShown, game, "putBack")),
      button("Party", () => send(partyShown, game, "overview", Boolean(game.next_game))),
    ),
  );
}
