// The dialog that opens a party or a league match.

import { button, checkField, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { NO_TAP, RULES } from "../shared/rules.js";
import { set } from "../shared/view.js";
import {
  draftTrouble,
  EMPTY_DRAFT,
  emptyBowler,
  fieldsOf,
  newGame,
  TEAM_NAMES,
  unevenTeamsHint,
} from "./draft.js";
import { withMessage, form, fieldProps } from "./forms.js";
import { submit } from "./jobs.js";
import { memberField, numberWarning, whoseNumber } from "./members.js";
import { GAMES } from "./reading.js";
import { panelShown, troubleMet } from "./state.js";
import { lanesOf } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Props } from "../shared/dom.js" */
/** @import { Bowler, Draft } from "./draft.js" */
/** @import { Desk, Send } from "./state.js" */

/** @param {Desk} desk @param {number} [lane] @returns {Desk} */
export function openingShown(desk, lane) {
  // The draft may be the very change that has no answer yet.
  if (desk.job) return panelShown(desk, { kind: "waiting" });
  // A line-up that was typed for another lane may be another party's, so the form says where it is from.
  const isForOtherLane = lane && desk.draft.lane && wholeNumber(desk.draft.lane) !== lane;
  const hasBowlers = desk.draft.bowlers.some(({ name, member }) => name || member);
  const from = desk.draft.keptFrom || (isForOtherLane ? desk.draft.lane : "");
  const keptFrom = hasBowlers && wholeNumber(from) !== lane ? from : "";
  const draft = { ...desk.draft, lane: String(lane ?? desk.draft.lane), keptFrom };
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

/** Moves on to the next name in the party or the team, which may need a new row. @param {Desk} desk @param {number} row @returns {Desk} */
function nameEntered(desk, row) {
  const { isMatch, bowlers } = desk.draft;
  const { side } = bowlers[row];
  const next = bowlers.findIndex((other, index) => index > row && (!isMatch || other.side === side));
  return next < 0 ? bowlerAdded(desk, side) : { ...desk, focus: { field: `${next}/name` } };
}

/** A league bowls three games. @param {Desk} desk @param {boolean} isMatch */
function kindChosen(desk, isMatch) {
  const [from, to] = isMatch ? ["", "3"] : ["3", ""];
  const isUntouched = desk.draft.isMatch !== isMatch && desk.draft.limit === from;
  return drafted(desk, { isMatch, limit: isUntouched ? to : desk.draft.limit });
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
  submit(send, {
    kind: "open",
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
    button("Party", () => send(kindChosen, false), { "aria-pressed": !isMatch }),
    button("League match", () => send(kindChosen, true), { "aria-pressed": isMatch }),
  );
  const terms = h(
    "div.terms",
    {},
    numberField(
      isMatch ? "Lower lane" : "Lane",
      draft.lane,
      (lane) => send(drafted, { lane }),
      fieldProps(desk, "lane"),
    ),
    numberField("Games", draft.limit, (limit) => send(drafted, { limit }), {
      ...fieldProps(desk, "limit"),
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
  const kept =
    draft.keptFrom &&
    h(
      "div.callout.row.spread",
      {},
      `These bowlers were typed in for lane ${draft.keptFrom}.`,
      button("Clear them", () => send(drafted, { ...EMPTY_DRAFT, lane: draft.lane })),
    );
  return {
    key: "opening",
    title: isMatch ? "Open a match on a pair of lanes" : "Open a lane",
    class: "wide",
    // Escape is easily pressed by mistake, so it does not empty the form.
    onClose: () => send(panelShown, null),
    body: [form(desk, buttons, kept, kinds, withMessage(desk, ["lane", "limit"], terms), ...lineups)],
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
    ...fieldProps(desk, field),
    placeholder: TEAM_NAMES[side],
  });
  return h("div.side", {}, withMessage(desk, [field], name), lineup(desk, side, send));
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
  /** @param {typeof textField} draw @param {string} label @param {Exclude<keyof Bowler, "side" | "isVacant">} name @param {Props} [props] */
  const field = (draw, label, name, props) =>
    draw(label, bowler[name], (text) => send(bowlerTyped, row, { [name]: text }), {
      ...fieldProps(desk, `${row}/${name}`),
      ...props,
    });
  // In an empty name, Enter opens the lane, or in a match goes on from the first team to the second.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const isFirstTeams = isMatch && bowler.side === 0;
    if (event.key !== "Enter" || event.isComposing || !(bowler.name.trim() || isFirstTeams)) return;
    event.preventDefault();
    if (bowler.name.trim()) send(nameEntered, row);
    else send(set, { focus: { field: `${bowlers.findIndex(({ side }) => side === 1)}/name` } });
  };
  const fields = h(
    "div.entrant",
    { role: "group", "aria-label": `Bowler ${row + 1}` },
    field(textField, "Name", "name", { onkeydown }),
    field(numberField, "Handicap", "handicap"),
    selectField("No-tap", NO_TAP, bowler.noTap, (noTap) => send(bowlerTyped, row, { noTap })),
    memberField(desk, `${row}/member`, bowler, (member) => send(bowlerTyped, row, { member })),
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
  const warning = numberWarning(desk, bowler.member, others);
  return withMessage(
    desk,
    Object.keys(bowler).map((name) => `${row}/${name}`),
    h("div", {}, fields, vacancy),
    warning ? { warning } : whoseNumber(desk, bowler.member, bowler.name),
  );
}
