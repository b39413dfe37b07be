// Says whose a member number is, since a wrong one puts games on a stranger's card.

import { call } from "../shared/api.js";
import { codeField } from "../shared/controls.js";
import { isolated, pause } from "../shared/util.js";
import { during } from "../shared/view.js";
import { fieldProps } from "./forms.js";
import { bowlerPath } from "./reading.js";
import { lanesOf } from "./words.js";

/** @import { Summaries } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { AnyGame, Desk } from "./state.js" */

/** So that a number is not looked up digit by digit. */
const TYPING_MS = 250;

/** @param {AbortSignal} viewSignal @returns {Effect<Desk>} */
export function readingHolders(viewSignal) {
  return during(
    viewSignal,
    ({ panel, draft, holders, isOffline }) => {
      const rows = panel?.kind === "opening" ? draft.bowlers : panel?.kind === "party" ? [panel.typed] : [];
      const numbers = rows.map(({ member = "" }) => member.trim());
      return !isOffline && numbers.find((number) => number && holders[`No. ${number}`] === undefined);
    },
    async (number, { state, send, signal }) => {
      await pause(TYPING_MS);
      if (signal.aborted) return;
      /** @type {Answer<Summaries>} */
      const answer = await call("GET", `${bowlerPath(number)}/games?limit=1`, { secret: state.key });
      const holder = answer.ok && answer.value.games[0]?.players.find(({ ref }) => ref === number);
      const name = holder ? holder.name : answer.ok ? "" : null;
      send((desk) => ({ ...desk, holders: { ...desk.holders, [`No. ${number}`]: name } }));
    },
  );
}

/**
 * Enter would send the form, so it waits until the desk has said whose the number is and found no fault.
 * @param {Desk} desk @param {string} field @param {{ name: string, member: string }} bowler @param {(member: string) => void} onInput
 */
export function memberField(desk, field, { name, member }, onInput) {
  const isCleared = !member.trim() || whoseNumber(desk, member, name).hint;
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    void (event.key === "Enter" && !isCleared && event.preventDefault());
  return codeField("Member no.", member, onInput, { ...fieldProps(desk, field), onkeydown });
}

/**
 * It is a warning if the number was last used under another name.
 * @param {Desk} desk @param {string} member @param {string} name
 * @returns {{ hint?: string, warning?: string }}
 */
export function whoseNumber({ holders, isOffline }, member, name) {
  const holder = holders[`No. ${member.trim()}`];
  if (holder === null || (holder === undefined && isOffline && member.trim()))
    return { hint: "This number could not be checked." };
  if (!holder) return { hint: holder === "" ? "No game has this number yet." : "" };
  const words = `This number is ${isolated(holder)}'s.`;
  return holder.localeCompare(name.trim(), undefined, { sensitivity: "base" })
    ? { warning: words }
    : { hint: words };
}

/**
 * @param {Desk} desk @param {string} member
 * @param {{ name: string, ref?: string }[]} others the rest of the bowler's party
 * @param {string} [party] its id, if it has been opened
 */
export function numberWarning({ lanes }, member, others, party) {
  const isHolder = (/** @type {{ ref?: string }} */ { ref }) => Boolean(ref) && ref === member.trim();
  const mate = others.find(isHolder);
  if (mate) return `${isolated(mate.name.trim() || "Another bowler")} has this number too.`;
  for (const { game } of lanes ?? []) {
    if (!game || game.party === party) continue;
    const holder = game.players.find(isHolder);
    if (holder) return `${isolated(holder.name)} has this number too, on ${lanesOf(game).toLowerCase()}.`;
  }
  return "";
}

/** @param {Desk} desk @param {AnyGame} game @param {number | undefined} number a person's @param {string} member */
export function playerWarning(desk, { players, party }, number, member) {
  const others = players.filter(({ person }) => person !== number);
  return numberWarning(desk, member, others, party);
}

/** @param {Desk} desk @param {AnyGame} game */
export function hasSharedNumber(desk, game) {
  return !game.closed && game.players.some(({ person, ref }) => playerWarning(desk, game, person, ref ?? ""));
}
