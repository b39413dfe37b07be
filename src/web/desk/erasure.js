// The question that comes before a bowler is erased.

import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { generalTrouble } from "./forms.js";
import { place } from "./jobs.js";
import { bowlerPath } from "./reading.js";
import { NO_LOOKUP, panelShown } from "./state.js";

/** @import { Bowler } from "./bowlers.js" */
/** @import { Desk, Send } from "./state.js" */

/** The card is read again, as a try that got no answer may have worked. @param {Desk} desk @returns {Desk} */
function cancelled(desk) {
  return { ...panelShown(desk, null), refreshes: desk.refreshes + 1 };
}

/** @param {Desk} desk @param {Bowler} bowler @param {Send} send */
export function erasureDialog(desk, { member, names, games }, send) {
  const [name, ...others] = names;
  const aliases = others.flatMap((other, index) => [index ? ", " : "Also entered as ", h("bdi", {}, other)]);
  /** @param {string} lead @param {string} words */
  const point = (lead, words) => h("p", {}, h("strong", {}, lead), ` ${words}`);
  const question = confirmation({
    title: h("span", {}, "Erase ", h("bdi", {}, name), "?"),
    body: [
      h(
        "div.named",
        {},
        h("p", {}, "Member ", h("bdi", {}, member), `, in ${counted(games.length, "game")}`),
        others.length > 0 && h("p", {}, ...aliases),
      ),
      point(
        "Removed for good:",
        "their name and member number, from each of these games and its history. They become “Anonymous”, and this card is gone. You cannot undo it.",
      ),
      point(
        "Not removed:",
        "their scores, team names, visits on which this number was not given, earlier backups, printed sheets, and copies in other systems.",
      ),
      generalTrouble(desk),
    ],
    action: "Erase for good",
    isAllowed: !desk.job,
    onConfirm: () =>
      place(send, {
        request: { method: "DELETE", path: bowlerPath(member) },
        report: () => ({ words: "The bowler has been erased." }),
        onDone: (desk) => ({ ...panelShown(desk, null), lookup: NO_LOOKUP }),
      }),
    onClose: () => send(cancelled),
  });
  return { ...question, class: "medium" };
}
