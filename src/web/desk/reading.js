// The effects that keep the desk current.

import { poll } from "../shared/polling.js";
import { checkingZone } from "../shared/printing.js";
import { during, set } from "../shared/view.js";
import { floorArrived, partyArrived } from "./state.js";

/** @import { Floor, Game } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk } from "./state.js" */

export const LANES = "bowling/lanes";
export const GAMES = "bowling/games";
const TICK_MS = 5000;

/**
 * A browser takes `.` and `..` for steps in a path, even when they are escaped. A space stops that, and
 * the API trims it off. Only games that were stored by 0.2 can have those refs.
 * @param {string} member
 */
export function bowlerPath(member) {
  return `bowling/bowlers/${encodeURIComponent(member.replace(/^\.\.?$/, "$& "))}`;
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function watchingFloor(signal) {
  return during(
    signal,
    (desk) => desk.key,
    (key, { send, signal }) => {
      const ticking = setInterval(() => send(set, { now: Date.now() }), TICK_MS);
      signal.addEventListener("abort", () => clearInterval(ticking));
      poll(LANES, { secret: key, signal }, (/** @type {Answer<Floor>} */ answer) =>
        send(floorArrived, answer, Date.now()),
      );
    },
  );
}

/** @param {AbortSignal} signal @returns {Effect<Desk>} */
export function checkingDeskZone(signal) {
  return checkingZone(signal, ({ panel, earlier, lookup }) =>
    panel?.kind === "party" ? panel.game : (earlier.games[0] ?? lookup.bowler?.games[0]),
  );
}

/**
 * Follows the party in the dialog, which may be closed and so not on the floor, to its latest game.
 * @param {AbortSignal} signal @returns {Effect<Desk>}
 */
export function watchingParty(signal) {
  return during(
    signal,
    ({ panel }) => panel?.kind === "party" && (panel.game.next_game ?? panel.game.id),
    (id, { state, send, signal }) =>
      poll(`${GAMES}/${id}`, { secret: state.key, signal }, (/** @type {Answer<Game>} */ answer) => {
        if (answer.ok) send(partyArrived, answer.value);
        else if (answer.problem.code === "no_such_game") {
          send(set, { trouble: { words: "This game has been deleted." } });
        }
      }),
  );
}
