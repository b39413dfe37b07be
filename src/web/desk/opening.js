// The dialog that opens a party or a league match.

import { button, checkField, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { NO_TAP, RULES } from "../shared/rules.js";
import {
  draftTrouble,
  EMPTY_DRAFT,
  emptyBowler,
  fieldsOf,
  newGame,
  TEAM_NAMES,
  unevenTeamsHint,
} from "./draft.js";
import { blamable, form, named } from "./forms.js";
import { place } from "./jobs.js";
import { numberWarning } from "./members.js";
import { GAMES } from "./reading.js";
import { panelShown, troubleMet } from "./state.js";
import { lanesOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Bowler, Draft } from "./draft.js" */
/** @import { Desk, Send } from "./state.js" */

/** @param {Desk} desk @param {number} [lane] @returns {Desk} */
export function openingShown(desk, lane) {
  // The draft may be the very change that has no answer yet.
  if (desk.job) return panelShown(desk, { kind: "waiting" });
  // A draft for another lane is another party's, whose member numbers this one must not inherit.
  const isForOtherLane = lane && desk.draft.lane && wholeNumber(desk.draft.lane) !== lane;
  const draft = { ...(isForOtherLane ? EMPTY_DRAFT : desk.draft), lane: String(lane ?? desk.draft.lane) };
  return { ...panelShown(desk, { kind: "opening" }), draft, focus: { field: lane ? "0/name" : "lane" } };
}

/** @param {Desk} desk @param {Partial<Draft>} fields @returns {Desk} */
function drafted(desk, fields) {
  return { ...desk, draft: { ...desk.draft, ...fields }, trouble: desk.trouble?.field ? null : desk.trouble };
}

/** @param {Desk} desk @param {number} row @param {Partial<Bowler>} fields */
function bowlerTyped(desk, row, fields) {
  const bowlers = desk.draft.bowlers.map((bowler, index) =>
    index === row ? { ...bowler, ...fields } : bowler,
  );
  return drafted(desk, { bowlers });
}

/** @param {Desk} desk @param {number} side @returns {Desk} */
function bowlerAdded(desk, side) {
  const { bowlers } = desk.draft;
  return {
    ...drafted(desk, { bowlers: [...bowlers, emptyBowler(side)] }),
    focus: { field: `${bowlers.length}/name` },
  };
}

/** @param {Desk} desk @param {number} row */
function bowlerRemoved(desk, row) {
  const bowlers = desk.draft.bowlers.filter((_, index) => index !== row);
  return drafted(desk, { bowlers: bowlers.length ? bowlers : [emptyBowler(0)] });
}

/** @param {Desk} desk */
function discarded(desk) {
  return panelShown({ ...desk, draft: EMPTY_DRAFT }, null);
}

/** @param {Draft} draft @param {Send} send */
function open(draft, send) {
  const trouble = draftTrouble(draft);
  if (trouble) return send(troubleMet, trouble);
  const body = newGame(draft);
  place(send, {
    deed: "open",
    title: `${lanesOf(body)}: seat a party`,
    requests: [{ method: "POST", path: GAMES, body }],
    claim: { lane: body.lane, pair: body.pair },
    fields: fieldsOf(draft),
  });
}

/** @param {Desk} desk @param {Send} send @returns {Content} */
export function openingDialog(desk, send) {
  const { draft } = desk;
  const { isMatch } = draft;
  const kinds = h(
    "div.row.even",
    {},
    button("Party", () => send(drafted, { isMatch: false }), { "aria-pressed": !isMatch }),
    button("League match", () => send(drafted, { isMatch: true }), { "aria-pressed": isMatch }),
  );
  const terms = h(
    "div.terms",
    {},
    numberField(
      isMatch ? "Lower lane" : "Lane",
      draft.lane,
      (lane) => send(drafted, { lane }),
      named(desk, "lane"),
    ),
    numberField("Games", draft.limit, (limit) => send(drafted, { limit }), {
      ...named(desk, "limit"),
      placeholder: "No limit",
    }),
    selectField("Rules", RULES, draft.rules, (rules) => send(drafted, { rules })),
  );
  const buttons = {
    action: isMatch ? "Open the match" : "Open the lane",
    onSubmit: () => open(draft, send),
    onCancel: () => send(discarded),
    hint: unevenTeamsHint(draft),
  };
  const lineups = isMatch ? [team(desk, 0, send), team(desk, 1, send)] : [lineup(desk, null, send)];
  return {
    title: isMatch ? "Open a match on a pair of lanes" : "Open a lane",
    class: "wide",
    // Escape is easily pressed by mistake, so it does not empty the form.
    onClose: () => send(panelShown, null),
    body: [form(desk, buttons, kinds, blamable(desk, ["lane", "limit"], terms), ...lineups)],
  };
}

/** @param {Desk} desk @param {number} side @param {Send} send */
function team(desk, side, send) {
  const { teams } = desk.draft;
  const field = `team/${side}`;
  const rename = (/** @type {string} */ name) =>
    send(drafted, { teams: teams.map((old, index) => (index === side ? name : old)) });
  const label = `Team that starts on the ${side ? "higher" : "lower"} lane`;
  const name = textField(label, teams[side], rename, {
    ...named(desk, field),
    placeholder: TEAM_NAMES[side],
  });
  return h("div.side", {}, blamable(desk, [field], name), lineup(desk, side, send));
}

/** @param {Desk} desk @param {number | null} side `null` for everyone @param {Send} send */
function lineup(desk, side, send) {
  const rows = desk.draft.bowlers.map(
    (bowler, row) => (side === null || bowler.side === side) && bowlerRow(desk, row, send),
  );
  return h(
    "div.lineup",
    {},
    ...rows,
    button("Add a bowler", () => send(bowlerAdded, side ?? 1)),
  );
}

/** @param {Desk} desk @param {number} row @param {Send} send */
function bowlerRow(desk, row, send) {
  const { isMatch, bowlers } = desk.draft;
  const bowler = bowlers[row];
  /** @param {typeof textField} draw @param {string} label @param {Exclude<keyof Bowler, "side" | "isVacant">} name */
  const field = (draw, label, name) =>
    draw(
      label,
      bowler[name],
      (text) => send(bowlerTyped, row, { [name]: text }),
      named(desk, `${row}/${name}`),
    );
  const fields = h(
    "div.entrant",
    { role: "group", "aria-label": `Bowler ${row + 1}` },
    field(textField, "Name", "name"),
    field(numberField, "Handicap", "handicap"),
    selectField("No-tap", NO_TAP, bowler.noTap, (noTap) => send(bowlerTyped, row, { noTap })),
    field(textField, "Member no.", "member"),
    isMatch && field(numberField, "Blind score", "blind"),
    button("×", () => send(bowlerRemoved, row), { "aria-label": `Remove bowler ${row + 1}` }),
  );
  const vacancy =
    isMatch &&
    bowler.blind.trim() &&
    checkField("A vacant place, not an absent bowler", bowler.isVacant, (isVacant) =>
      send(bowlerTyped, row, { isVacant }),
    );
  const others = bowlers
    .filter((other) => other !== bowler)
    .map(({ name, member }) => ({ name, ref: member.trim() }));
  return blamable(
    desk,
    Object.keys(bowler).map((name) => `${row}/${name}`),
    h("div", {}, fields, vacancy),
    numberWarning(desk, bowler.member, others),
  );
}
