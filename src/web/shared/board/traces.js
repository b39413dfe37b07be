// A deleted game says nothing of its party, so the device remembers where each game that it showed came from.

import { ifAllowed } from "../util.js";

/** @typedef {{ id: string, number: number, previous?: string }} Trace */

const KEY = "alley/games-seen";
const MOST_KEPT = 60;

/** @param {string} id a game's */
export function recall(id) {
  return ifAllowed(() => stored().find((trace) => trace.id === id)) ?? null;
}

/** @param {Trace} trace */
export function remember(trace) {
  ifAllowed(() => {
    const others = stored().filter(({ id }) => id !== trace.id);
    localStorage.setItem(KEY, JSON.stringify([...others, trace].slice(-MOST_KEPT)));
  });
}

/** @returns {Trace[]} */
function stored() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}
