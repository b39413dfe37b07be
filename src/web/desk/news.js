// The line that says what was last done. It is drawn from the party as it stands, so it stays true.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { panelShown, partyShown } from "./state.js";
import { lanesOf, nameOf } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { PartyAction } from "./jobs.js" */
/** @import { Desk, Send } from "./state.js" */

/** @param {Desk} desk @param {Send} send */
export function news({ job, jobStep, isOffline, notice }, send) {
  /** @param {string} words @param {boolean} isWarning @param {import("../shared/dom.js").Child} [action] */
  const line = (words, isWarning, action) =>
    h("div.desk-news", {}, h("p", { role: "status", class: isWarning && "outage" }, words), action);
  if (isOffline) return line("Offline. The lanes may have changed. Trying again…", true);
  if (job && jobStep === "sending") return line(`${job.title}: sending…`, false);
  if (job) {
    const look = button("Look at it", () => send(panelShown, { kind: "waiting" }));
    return line(`${job.title}: ${jobStep === "unsaved" ? "not saved" : "no answer came"}.`, true, look);
  }
  if (!notice?.game) return line(notice?.words ?? "", false);
  const { kind, game } = notice;
  const putBack = game.closed && button("Put back", () => send(partyShown, game, "putBack"));
  return line(`${lanesOf(game)}: ${report(kind, game)}.`, false, putBack);
}

/** @param {PartyAction} kind @param {Game} game */
function report(kind, game) {
  const name = nameOf(game);
  if (kind === "correct") return `a bowler was corrected in ${name}`;
  if (game.closed) return kind === "close" ? `${name} closed` : `${name} has since been closed`;
  return {
    open: `opened for ${name}`,
    move: `${name} moved here`,
    putBack: `${name} put back`,
    close: `${name} has since been put back`,
    oneLane: `${name} now on ${game.pair ? "a pair" : "one lane"}`,
    limit: `${name} may bowl ${game.max_games ? counted(game.max_games, "game") : "with no limit"}`,
    next: `${name} on game ${game.series_game}`,
    join: `a bowler has joined ${name}`,
    substitute: `a substitute has joined ${name}`,
  }[kind];
}
