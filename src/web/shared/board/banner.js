// The top of a scoreboard: where the game is, and who is up or who has won.

import { button } from "../controls.js";
import { triangle } from "../deck.js";
import { h } from "../dom.js";
import { sheetPath } from "../printing.js";
import { counted, range } from "../util.js";
import { fitted } from "./fitted.js";
import { gameResult } from "./results.js";
import { playerOf, turnPage, turnsHere } from "./state.js";
import { gameOf, newsOf, lanesOf, rulesOf } from "./words.js";

/** @import { Game, Up } from "api-types" */
/** @import { Child } from "../dom.js" */
/** @import { Board } from "./state.js" */

/**
 * @param {Board} board @param {Game} game @param {(event: typeof turnPage) => void} send
 * @param {{ hasResults: boolean, hasLinks: boolean }} page a console opens no other tab
 */
export function banner(board, game, send, { hasResults, hasLinks }) {
  const { wayBack, zone } = board;
  const turns = turnsHere(game);
  const news = newsOf(board, game);
  const hasRack = turns.length === 1 && !news;
  const calls = turns.length ? turns.map((up) => turn(game, up)) : [!hasResults && nobodyUp(game)];
  const href = sheetPath(game.id, zone, hasResults ? "/series" : "");
  const paper = hasResults ? "Recap to print" : "Score sheet";
  return h(
    "header.banner",
    {},
    h("div.place", {}, h("h1", {}, lanesOf(game)), h("p.hint", {}, `${gameOf(game)} · ${rulesOf(game)}`)),
    h(
      "div.calls",
      {
        role: "status",
        class: [turns.length > 1 && "both-lanes", (hasRack || news) && "with-rack"].filter(Boolean).join(" "),
      },
      ...calls,
    ),
    news ? h("p.news", {}, news) : hasRack && rack(turns[0]),
    h(
      "div.ways-out",
      {},
      (hasLinks || game.status === "finished") &&
        button(hasResults ? "Scores" : "Results", () => send(turnPage), { class: "small" }),
      hasLinks && h("a.way-out", { href, target: "_blank" }, paper),
      wayBack && latestGameLink(wayBack),
    ),
  );
}

/** It leaves no entry in the history, where a lane's next party would find this one's names. @param {string} href */
export function latestGameLink(href) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.replace(href);
  };
  return h("a.way-out", { href, onclick }, "Latest game");
}

/** @param {Child[]} lead @param {string} words */
function call(lead, words) {
  return h("div.call", {}, fitted("strong", ...lead), fitted("p.hint", words));
}

/** @param {Game} game @param {Up} up */
function turn(game, { player, lane, frame, ball }) {
  const where = lane && !game.via_lane ? ` on lane ${lane}` : "";
  return call([h("bdi", {}, playerOf(game, player)?.name)], `is up${where} · frame ${frame}, ball ${ball}`);
}

/** @param {Game} game */
function nobodyUp(game) {
  if (game.status === "finished") {
    const { names, words } = gameResult(game);
    return call(names, words);
  }
  if (game.up) return call(["Nobody is up here"], `The next ball is on lane ${game.up.lane}`);
  const hasBowler = game.players.some(({ paused, blind }) => !paused && blind === undefined);
  if (hasBowler) return call(["Nobody is up"], "The last balls have yet to be sent");
  return call(["Paused"], "The game waits until someone is back");
}

/**
 * A bare count does not say which pins fell, so then only the count is shown.
 * @param {Up} up
 */
function rack({ pins_standing, standing }) {
  const known = pins_standing === 10 ? range(1, 10) : standing;
  return h(
    "div.rack",
    {},
    known && triangle((pin) => h("span", { class: known.includes(pin) && "standing" })),
    h("p", {}, h("strong", {}, counted(pins_standing, "pin")), h("span.hint", {}, "standing")),
  );
}
