// The top of a scoreboard: where the game is, and who is up or who has won.

import { triangle } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { sheetPath } from "../shared/printing.js";
import { PERFECT, isPerfect } from "../shared/sheet.js";
import { counted, range } from "../shared/util.js";
import { fitted } from "./fitted.js";
import { isLastGame, seriesLeaders } from "./series.js";
import { playerOf, turnsHere } from "./state.js";
import { gameOf, newsOf, placeOf, rulesOf } from "./words.js";

/** @import { Game, Team, Up } from "api-types" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Board } from "./state.js" */

/** A larger tie is only counted. */
const MOST_NAMED = 3;

/** @param {Board} board @param {Game} game */
export function banner(board, game) {
  const { wayBack, zone } = board;
  const turns = turnsHere(game);
  const news = newsOf(board, game);
  const hasRack = turns.length === 1 && !news;
  const calls = turns.length ? turns.map((up) => turn(game, up)) : [nobodyUp(game), ...seriesResult(game)];
  return h(
    "header.banner",
    {},
    h("div.place", {}, h("h1", {}, placeOf(game)), h("p.hint", {}, `${gameOf(game)} · ${rulesOf(game)}`)),
    h(
      "div.calls",
      { role: "status", class: turns.length > 1 ? "both-lanes" : hasRack && "with-rack" },
      ...calls,
    ),
    news ? h("p.news", {}, news) : hasRack && rack(turns[0]),
    wayBack && game.next_game
      ? h("a.way-out", { href: wayBack }, "Latest game")
      : h("a.way-out", { href: sheetPath(game.id, zone), target: "_blank" }, "Score sheet"),
  );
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
  if (game.status === "finished") return result(game);
  if (game.up) return call(["Nobody is up here"], `The next ball is on lane ${game.up.lane}`);
  const hasBowler = game.players.some(({ paused, blind }) => !paused && blind === undefined);
  if (hasBowler) return call(["Nobody is up"], "The last balls have yet to be sent");
  return call(["Paused"], "The game waits until someone is back");
}

/** @param {Game} game */
function result(game) {
  const { teams = [], winning_teams } = game;
  const bestTeams = teams.filter(({ name }) => winning_teams?.includes(name));
  if (bestTeams.length) return teamResult(bestTeams);
  const best = game.winners.flatMap((number) => playerOf(game, number) ?? []);
  if (!best.length) return call(["Game over"], "Nobody won this one");
  const verb = best.length > 1 ? "tie for first" : game.players.length > 1 ? "wins" : "finished";
  const words = `${verb} with ${best[0].total_with_handicap}`;
  const wasPerfect = best.every(({ sheet }) => isPerfect(sheet));
  return call(names(best, "player"), wasPerfect ? `${words} · ${PERFECT}` : words);
}

/** @param {Team[]} best */
function teamResult(best) {
  const total = best[0].total_with_handicap;
  if (best.length === 1) return call(["Winner: ", ...names(best, "team")], `with ${total}`);
  return call(names(best, "team"), `tie for first with ${total}`);
}

/** @param {Game} game */
function seriesResult(game) {
  const best = seriesLeaders(game);
  if (!best.length) return [];
  const [alone, tied] = isLastGame(game) ? ["won", "tied"] : ["ahead in", "level in"];
  const words = `${best.length > 1 ? tied : alone} the series with ${best[0].series_total}`;
  return [call(names(best, game.winning_teams ? "team" : "player"), words)];
}

/** @param {{ name: string }[]} named @param {string} noun */
function names(named, noun) {
  if (named.length > MOST_NAMED) return [counted(named.length, noun)];
  const before = (/** @type {number} */ index) => index > 0 && (index < named.length - 1 ? ", " : " and ");
  return named.flatMap(({ name }, index) => [before(index), h("bdi", {}, name)]);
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
