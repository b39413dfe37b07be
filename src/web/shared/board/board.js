// A live game, drawn to be read across a room.

import { h } from "../dom.js";
import { banner, latestGameLink } from "./banner.js";
import { fitted } from "./fitted.js";
import { results } from "./results.js";
import { standings, teamTotals } from "./standings.js";
import { wantsResults } from "./state.js";
import { explainAbsence } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Cheer } from "./cheers.js" */
/** @import { PickFrame } from "./standings.js" */
/** @import { Absence, Board, turnPage } from "./state.js" */

/**
 * @param {Board} board @param {(event: typeof turnPage) => void} send
 * @param {{ onPickFrame?: PickFrame, aside?: Child }} [parts] a console's: the first makes frames buttons
 */
export function drawBoard(board, send, { onPickFrame, aside } = {}) {
  const { absence, cheers, wayBack } = board;
  const game = board.game ?? (aside ? null : board.departed);
  const series = wantsResults(board) && board.series?.party === game?.party ? board.series : null;
  const isOffline = board.isOffline || (series !== null && board.isSeriesStale);
  const hasLinks = !aside;
  const count = game?.players.length ?? 0;
  const size = count === 1 ? "solo" : count > 3 && "crowd";
  // On a phone, the teams are above a console's keys, which must stay put.
  const teams = (aside || !series) && game?.teams ? game.teams.length : 0;
  return h(
    "div.scoreboard",
    {
      class: [
        aside ? "with-aside" : size,
        teams > 0 && "with-teams",
        teams > 2 && "many-teams",
        series && "with-results",
      ]
        .filter(Boolean)
        .join(" "),
      style: `--players: ${count}`,
    },
    h("p.offline", { role: "alert" }, isOffline && "Offline. Reconnecting…"),
    game && banner(board, game, send, { hasResults: series !== null, hasLinks }),
    game?.teams && teams > 0 && teamTotals(game, game.teams),
    !game && notice(absence, wayBack),
    aside && h("div.board-aside", {}, aside),
    game && (series ? results(game, series, hasLinks && !game.via_lane) : standings(game, onPickFrame)),
    h("div.celebration", { role: "status" }, ...cheers.map(celebration)),
  );
}

/** @param {Cheer} cheer */
function celebration(cheer) {
  const props = { key: cheer, class: cheer.isSmall && "small" };
  return h("div", props, h("strong", {}, cheer.words), fitted("p", h("bdi", {}, cheer.name)));
}

/** @param {Absence | null} absence @param {string | null} wayBack */
function notice(absence, wayBack) {
  const link = wayBack && latestGameLink(wayBack);
  if (!absence) return h("div.board-notice.connecting", { role: "status" }, h("p", {}, "Connecting…"), link);
  const { heading, words } = explainAbsence(absence);
  const title = h("h1", { class: absence.lane && "lane-number" }, heading);
  return h("div.board-notice", { role: "status" }, title, h("p", {}, words));
}
