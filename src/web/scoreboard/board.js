// A live game, drawn to be read across a room.

import { h } from "../shared/dom.js";
import { banner } from "./banner.js";
import { fitted } from "./fitted.js";
import { standings, teamTotals } from "./standings.js";
import { explainAbsence } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Cheer } from "./cheers.js" */
/** @import { PickFrame } from "./standings.js" */
/** @import { Absence, Board } from "./state.js" */

/**
 * @param {Board} board
 * @param {{ onPickFrame?: PickFrame, aside?: Child }} [parts] a console's: the first makes frames buttons
 */
export function drawBoard(board, { onPickFrame, aside } = {}) {
  const { game, absence, isOffline, cheers } = board;
  const count = game?.players.length ?? 0;
  const size = count === 1 ? "solo" : count > 3 && "crowd";
  const teams = game?.teams?.length ?? 0;
  return h(
    "div.scoreboard",
    {
      class: [aside ? "with-aside" : size, teams > 0 && "with-teams", teams > 2 && "many-teams"]
        .filter(Boolean)
        .join(" "),
      style: `--players: ${count}`,
    },
    h("p.offline", { role: "alert" }, isOffline && "Offline. Reconnecting…"),
    game && banner(board, game),
    game?.teams && teamTotals(game, game.teams),
    !game && notice(absence),
    aside && h("div.board-aside", {}, aside),
    game && standings(game, onPickFrame),
    h("div.celebration", { role: "status" }, ...cheers.map(celebration)),
  );
}

/** @param {Cheer} cheer */
function celebration(cheer) {
  const props = { key: cheer, class: cheer.isSmall && "small" };
  return h("div", props, h("strong", {}, cheer.words), fitted("p", h("bdi", {}, cheer.name)));
}

/** @param {Absence | null} absence */
function notice(absence) {
  if (!absence) return h("div.board-notice.connecting", { role: "status" }, h("p", {}, "Connecting…"));
  const { heading, words } = explainAbsence(absence);
  const title = h("h1", { class: absence.lane && "lane-number" }, heading);
  return h("div.board-notice", { role: "status" }, title, h("p", {}, words));
}
