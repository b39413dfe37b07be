// Every lane at a glance.

import { h } from "../shared/dom.js";
import { openingShown } from "./opening.js";
import { partyShown } from "./state.js";
import { duration, lanesOf, progressOf } from "./words.js";

/** @import { Summary } from "api-types" */
/** @import { AnyGame, Desk, Send } from "./state.js" */

/** More lanes than this get smaller tiles, so that they still fit on a laptop. */
const ROOMY_LANES = 18;
/** A larger party is listed in two columns. */
const ONE_COLUMN = 4;
/** A name that is cut short keeps about this many letters. */
const LETTERS_KEPT = 4;

const UNREADABLE =
  "The server cannot read a game, so a lane with no party shown may still be in use. Look before you seat anyone, and tell whoever looks after the server.";

/** @param {Desk} desk @param {Send} send */
export function floorSection(desk, send) {
  const lanes = desk.lanes ?? [];
  if (!lanes.length) {
    return h("p.card.hint", {}, "No lane has been used yet. Press “Open a lane” to seat the first party.");
  }
  const tiles = lanes.map(({ lane, game }) =>
    game ? game.lane === lane && partyTile(desk, game, send) : emptyTile(desk, lane, send),
  );
  return h(
    "div.floor",
    {
      class: [lanes.length > ROOMY_LANES && "dense", desk.isOffline && "outdated"].filter(Boolean).join(" "),
    },
    desk.hasUnreadable && h("p.named", { role: "alert" }, UNREADABLE),
    ...tiles,
  );
}

/** @param {Desk} desk @param {number} lane @param {Send} send */
function emptyTile({ hasUnreadable }, lane, send) {
  return h(
    "button.tile.free",
    { onclick: () => send(openingShown, lane) },
    h("span.tile-head", {}, h("strong", {}, h("span.unseen", {}, "Lane "), lane)),
    h("span.hint", {}, hasUnreadable ? " May be in use" : " Free"),
  );
}

/** @param {Desk} desk @param {Summary} game @param {Send} send */
function partyTile(desk, game, send) {
  const [word, numbers] = lanesOf(game).split(" ");
  return h(
    "button.tile",
    {
      class: `${game.status}${game.pair ? " match" : ""}`,
      onclick: () => send(partyShown, game, "overview"),
    },
    h(
      "span.tile-head",
      {},
      h("strong", {}, h("span.unseen", {}, `${word} `), numbers),
      h("span.played", {}, timePlayed(desk, game)),
    ),
    h("span.progress", {}, progressOf(game)),
    scores(game),
  );
}

/**
 * From the start of the party's first game, by the server's clock.
 * @param {Desk} desk @param {AnyGame} game
 */
export function timePlayed({ now, clockError }, { party_started_at, finished_at }) {
  return duration((finished_at ? Date.parse(finished_at) : now + clockError) - Date.parse(party_started_at));
}

/**
 * Totals with handicap, team by team in a match.
 * @param {AnyGame} game
 */
export function scores({ pair, teams, players, up, up_by_lane }) {
  const due = (up_by_lane ?? [up]).map((turn) => turn?.player);
  /** @param {{ name: string, total_with_handicap: number }} scorer @param {string | false} kind @param {string} [note] */
  const line = ({ name, total_with_handicap }, kind, note) =>
    h(
      "span.tally",
      { class: kind },
      h("bdi", { title: name }, name),
      h("span.hint", {}, note),
      h("span", {}, total_with_handicap),
    );
  /** @param {AnyGame["players"][number]} player */
  const playerLine = (player) =>
    line(
      player,
      due.includes(player.player) && "due",
      player.blind !== undefined ? "blind" : player.paused ? "paused" : "",
    );
  const uncut = (startAlike(players) || startAlike(teams ?? [])) && "uncut";
  if (!pair || !teams) {
    return h(
      "span.tallies",
      { class: uncut || (players.length > ONE_COLUMN && "halved") },
      ...players.map(playerLine),
    );
  }
  const columns = teams.map((team) =>
    h(
      "span",
      {},
      line(team, "of-team"),
      ...players.filter((player) => player.team === team.name).map(playerLine),
    ),
  );
  return h("span.tallies.halved", { class: uncut }, ...columns);
}

/** Whether two of the names could look the same if they were cut short. @param {{ name: string }[]} named */
function startAlike(named) {
  return new Set(named.map(({ name }) => name.slice(0, LETTERS_KEPT))).size < named.length;
}
