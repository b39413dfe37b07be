// The questions that come before people are erased, and what the erasure left.

import { button } from "../shared/controls.js";
import { confirmation } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/util.js";
import { generalTrouble } from "./forms.js";
import { submit } from "./jobs.js";
import { bowlerPath, GAMES } from "./reading.js";
import { panelShown, stepTaken } from "./state.js";
import { erasureWords, lanesOf, nameOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Erasure } from "./jobs.js" */
/** @import { Step } from "./party.js" */
/** @import { Desk, Send } from "./state.js" */

/** @param {string} lead @param {string} words */
function point(lead, words) {
  return h("p", {}, h("strong", {}, lead), ` ${words}`);
}

/** @param {Desk} desk @param {Send} send */
export function erasureDialog(desk, send) {
  const { member, bowler } = desk.lookup;
  if (!member) return null;
  const { names, games } = bowler ?? { names: [member], games: [] };
  const [name, ...others] = names;
  const aliases = others.flatMap((other, index) => [
    index ? ", " : "This also erases whoever had the number as ",
    h("bdi", {}, other),
  ]);
  const question = confirmation({
    title: h("span", {}, "Erase ", h("bdi", {}, name), "?"),
    body: [
      h(
        "div.callout",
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
        "their scores, team names, visits on which this number was not given or was corrected or cleared, earlier backups, printed sheets, and copies in other systems.",
      ),
      generalTrouble(desk),
    ],
    action: "Erase for good",
    isAllowed: !desk.job,
    onConfirm: () =>
      submit(send, {
        kind: "eraseBowler",
        title: "Erase a bowler",
        requests: [{ method: "DELETE", path: bowlerPath(member) }],
      }),
    onClose: () => send(panelShown, null),
  });
  return { ...question, class: "medium" };
}

/** @type {Step} */
export function eraseGuests(desk, { game }, send) {
  const question = confirmation({
    title: "Erase this party's guests?",
    body: [
      h("p.callout", {}, `${lanesOf(game)} · ${nameOf(game)}`),
      point(
        "Removed for good:",
        "the name of everyone in this party who has no member number, and any booking number. They become “Anonymous”. You cannot undo it.",
      ),
      point(
        "Not removed:",
        "members' names, scores, team names, earlier backups, printed sheets, and copies in other systems.",
      ),
      generalTrouble(desk),
    ],
    action: "Erase for good",
    isAllowed: !desk.job,
    onConfirm: () =>
      submit(send, {
        kind: "eraseGuests",
        title: `${lanesOf(game)}: erase a party's guests`,
        requests: [{ method: "POST", path: `${GAMES}/${game.id}/erase` }],
      }),
    onClose: () => send(stepTaken, "overview"),
  });
  return { ...question, class: "medium" };
}

/** @param {Erasure} erasure @param {Send} send @returns {Content} */
export function remainsDialog(erasure, send) {
  const onClose = () => send(panelShown, null);
  /** @param {string[]} ids @param {string} words */
  const list = (ids, words) =>
    ids.length > 0 && h("div.callout", {}, h("p", {}, words), ...ids.map((id) => h("p.code", {}, id)));
  return {
    title: "Not everything was erased",
    class: "medium",
    onClose,
    body: [
      h("p", {}, erasureWords(erasure)),
      list(
        erasure.unreadable ?? [],
        "The server cannot read these games, so they may still have the bowler's name and number. Give this list to whoever looks after the server.",
      ),
      list(
        erasure.names,
        "These people once had this number, before it was corrected or cleared, so their names were kept. If one of them is this person, ask whoever looks after the server to erase them.",
      ),
      list(
        erasure.kept,
        "These games have the same number as their own reference, such as a booking number, but this bowler did not play in them. If they are this person's too, ask whoever looks after the server to erase them.",
      ),
      button("Done", onClose, { class: "primary" }),
    ],
  };
}
