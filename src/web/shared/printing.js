// The address of a game's sheet, which gives the time in the browser's zone if the server knows it.

import { call } from "./api.js";
import { during } from "./view.js";

/** @import { Effect } from "./view.js" */

export function browserZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** @param {string} id a game's @param {string | null} zone @param {"" | "/series"} [of] */
export function sheetPath(id, zone, of = "") {
  return `bowling/games/${id}${of}?${new URLSearchParams({ format: "svg", ...(zone && { tz: zone }) })}`;
}

/**
 * The effect that tries `state.zone`, and drops it if the server refuses it.
 * @template {{ zone: string | null, isOffline: boolean }} State
 * @param {AbortSignal} signal
 * @param {(state: State) => { id: string } | null | undefined} gameOf any game whose sheet is offered
 * @returns {Effect<State>}
 */
export function checkingZone(signal, gameOf) {
  return during(
    signal,
    (state) => state.zone && !state.isOffline && gameOf(state)?.id,
    async (id, { state, send }) => {
      const answer = await call(
        "GET",
        `bowling/games/${id}?${new URLSearchParams({ tz: String(state.zone) })}`,
        {
          headers: { "If-None-Match": "*" },
        },
      );
      if (!answer.ok && answer.problem.status === 400) send((now) => ({ ...now, zone: null }));
    },
  );
}
