// The line that says what was last done. It is drawn from the party as it stands, so it stays true.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { repeated } from "./questions.js";
import { partyShown } from "./state.js";
import { lanesOf, nameOf } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { PartyDeed } from "./jobs.js" */
/** @import { Desk, Send } from "./state.js" */

/** @param {Desk} desk @param {Send} send */
export function news({ job, isSending, isOffline, notice }, send) {
  /** @param {string} words @param {boolean} isWarning @param {import("../shared/dom.js").Child} [action] */
  const line = (words, isWarning, action) =>
    h("div.desk-news", {}, h("p", { role: "status", class: isWarning && "outage" }, words), action);
  if (isOffline) return line("Offline. The lanes may have changed. Trying again…", true);
  if (job && isSending) return line(`${job.title}: sending…`, false);
  if (job) {
    const tryAgain = button("Try again", () => send(repeated));
    return line(`${job.title}: no answer came.`, true, tryAgain);
  }
  if (!notice?.game) return line(notice?.words ?? "", false);
  const { deed, game } = notice;
  const putBack = game.closed && button("Put back", () => send(partyShown, game, "putBack"));
  return line(`${lanesOf(game)}: ${report(deed, game)}.`, false, putBack);
}

/** @param {PartyDeed} deed @param {Game} game */
function report(deed, game) {
  const name = nameOf(game);
  if (deed === "member") return `a member number was corrected for ${name}`;
  if (game.closed) return deed === "close" ? `${name} closed` : `${name} has since been closed`;
  return {
    open: `opened for ${name}`,
    move: `${name} moved here`,
    putBack: `${name} put back`,
    close: `${name} has since been put back`,
    oneLane: `${name} now on ${game.pair ? "a pair" : "one lane"}`,
    limit: `${name} may bowl ${game.max_games ? counted(game.max_games, "game") : "with no limit"}`,
    substitute: `a substitute has joined ${name}`,
  }[deed];
}
