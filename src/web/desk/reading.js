// The effects that keep the desk current.

import { call, RETRY_MS } from "../shared/api.js";
import { poll } from "../shared/polling.js";
import { pause } from "../shared/util.js";
import { during, set } from "../shared/view.js";
import { floorArrived, gamesOn, partyArrived, startFound } from "./state.js";

/** @import { Floor, Game } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk } from "./state.js" */

export const LANES = "bowling/lanes";
export const GAMES = "bowling/games";
const TICK_MS = 5000;

/**
 * A browser takes `.` and `..` for steps in a path, even when they are escaped. A space stops that, and
 * the API trims it off.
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

/**
 * The floor has only each party's latest game, so this goes back to its first, a party at a time.
 * @param {AbortSignal} signal @returns {Effect<Desk>}
 */
export function findingStarts(signal) {
  return during(
    signal,
    ({ lanes, starts }) => gamesOn(lanes ?? []).find(({ id }) => !starts[id])?.id,
    async (id, { send, signal }) => {
      let earliest = id;
      while (!signal.aborted) {
        /** @type {Answer<Game>} */
        const answer = await call("GET", `${GAMES}/${earliest}`);
        if (!answer.ok) await pause(RETRY_MS);
        else if (!answer.value.previous_game) return send(startFound, id, answer.value.created_at);
        earliest = (answer.ok && answer.value.previous_game) || id;
      }
    },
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
