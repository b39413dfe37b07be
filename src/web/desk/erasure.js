// The question that comes before a bowler is erased, and what the erasure left.

import { button } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { generalTrouble } from "./forms.js";
import { place } from "./jobs.js";
import { bowlerPath } from "./reading.js";
import { NO_LOOKUP, panelShown } from "./state.js";

/** @import { Erased } from "api-types" */
/** @import { Content } from "../shared/dialog.js" */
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
        "their scores, team names, visits on which this number was not given or was corrected to another, earlier backups, printed sheets, and copies in other systems.",
      ),
      generalTrouble(desk),
    ],
    action: "Erase for good",
    isAllowed: !desk.job,
    onConfirm: () =>
      place(send, {
        request: { method: "DELETE", path: bowlerPath(member) },
        report: (erasure) => ({ words: outcomeOf(erasure) }),
        onDone: erased,
      }),
    onClose: () => send(cancelled),
  });
  return { ...question, class: "medium" };
}

/** @param {Desk} desk @param {Erased} erasure @returns {Desk} */
function erased(desk, erasure) {
  const hasRemains = erasure.kept.length > 0 || Boolean(erasure.unreadable?.length);
  return { ...panelShown(desk, hasRemains ? { kind: "remains", erasure } : null), lookup: NO_LOOKUP };
}

/** @param {Erased} erasure */
function outcomeOf({ games, kept, unreadable = [] }) {
  const sentences = [
    games ? `Erased from ${counted(games, "game")}.` : "No game was changed.",
    unreadable.length > 0 && `Skipped ${counted(unreadable.length, "game")}.`,
    kept.length > 0 && `The number stays on ${counted(kept.length, "game")}.`,
    !games && !unreadable.length && "The bowler had already been erased.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Erased} erasure @param {Send} send @returns {Content} */
export function remainsDialog(erasure, send) {
  const onClose = () => send(panelShown, null);
  /** @param {string[]} ids @param {string} words */
  const list = (ids, words) =>
    ids.length > 0 && h("div.named", {}, h("p", {}, words), ...ids.map((id) => h("p.code", {}, id)));
  return {
    title: "Not everything was erased",
    class: "medium",
    onClose,
    body: [
      h("p", {}, outcomeOf(erasure)),
      list(
        erasure.unreadable ?? [],
        "The server cannot read these games, so they may still have the bowler's name and number. Give this list to whoever looks after the server.",
      ),
      list(
        erasure.kept,
        "These games have the same number as their own reference, such as a booking number, but this bowler did not play in them. If they are this person's too, ask whoever looks after the server to erase them.",
      ),
      button("Done", onClose, { class: "primary" }),
    ],
  };
}
