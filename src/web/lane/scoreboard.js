// A live game, drawn to be read across a room.

import { triangle } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { frames } from "../shared/sheet.js";
import { counted, range } from "../shared/util.js";
import { build, div, el, span } from "./elements.js";

/** @import { Game, NextBall, Player } from "api-types" */

/** @param {Game} game */
export function banner(game) {
  const place = div(
    "place",
    el("h1", {}, game.lane ? `Lane ${game.lane}` : "alley"),
    span("hint", `Game ${game.series_game}`),
  );
  const { up } = game;
  if (up) {
    const call = div(
      "call",
      el("strong", {}, name(game.players[up.player - 1])),
      span("hint", `is up · frame ${up.frame}, ball ${up.ball}`),
    );
    return [place, call, rack(up)];
  }
  if (game.status !== "finished") return [place, div("call", el("strong", {}, "Paused"))];
  const winners = game.players.filter((player) => player.rank === 1);
  const verdict =
    game.players.length === 1 ? "has finished" : winners.length === 1 ? "wins" : "tie for first";
  const names = winners.flatMap((player, index) => (index ? [", ", name(player)] : [name(player)]));
  return [
    place,
    div(
      "call",
      el("strong", {}, ...names),
      span("hint", `${verdict} with ${winners[0].total_with_handicap}`),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {(player: Player, frame: number) => void} [onPick] makes the frames buttons
 */
export function standings(game, onPick) {
  const numbers = div("frames", ...range(1, 10).map((number) => span("", String(number))));
  const rows = game.players.map((player) => {
    const isUp = game.up?.player === player.player;
    const { sheet, handicap, total_with_handicap, series_total, paused } = player;
    const notes = [
      paused && "Paused",
      handicap > 0 && `${sheet.total} + ${handicap} handicap`,
      sheet.no_tap && `No-tap ${sheet.no_tap}`,
    ];
    return el(
      "section",
      { className: paused ? "player paused" : "player", ariaCurrent: String(isUp), ariaLabel: player.name },
      div("who", el("strong", {}, name(player)), span("hint", notes.filter(Boolean).join(" · "))),
      build(frames(sheet, { isUp, onPick: onPick && ((frame) => onPick(player, frame)) })),
      div(
        "totals",
        el("strong", {}, String(total_with_handicap)),
        game.series_game > 1 && span("hint", `Series ${series_total}`),
      ),
    );
  });
  return [
    el("div", { className: "numbers", ariaHidden: "true" }, span(""), numbers, span("", "Total")),
    ...rows,
  ];
}

/**
 * Isolated, so that a right-to-left name does not reorder the words around it.
 * @param {Player} player
 */
export function name(player) {
  return el("bdi", {}, player.name);
}

/**
 * A bare count does not say which pins fell, so then only the count is shown.
 * @param {NextBall} next
 */
function rack({ pins_standing, standing }) {
  const known = pins_standing === 10 ? range(1, 10) : standing;
  return div(
    "rack",
    known ? build(triangle((pin) => h("span", { class: known.includes(pin) && "up" }))) : null,
    div("count", el("strong", {}, counted(pins_standing, "pin")), span("hint", "standing")),
  );
}
