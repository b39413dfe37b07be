// Every lane at a glance.

import { h } from "../shared/dom.js";
import { openingShown } from "./opening.js";
import { briefScores } from "./scores.js";
import { partyShown } from "./state.js";
import { duration, lanesOf, progressOf } from "./words.js";

/** @import { Summary } from "api-types" */
/** @import { AnyGame, Desk, Send } from "./state.js" */

/** More lanes than this get smaller tiles, so that they still fit on a laptop. */
const ROOMY_LANES = 18;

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
    desk.hasUnreadable && h("p.callout", { role: "alert" }, UNREADABLE),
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
    briefScores(game),
  );
}

/**
 * From the start of the party's first game, by the server's clock.
 * @param {Desk} desk @param {AnyGame} game
 */
export function timePlayed({ now, clockError }, { party_started_at, finished_at }) {
  return duration((finished_at ? Date.parse(finished_at) : now + clockError) - Date.parse(party_started_at));
}
