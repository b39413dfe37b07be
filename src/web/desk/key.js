// Where the key is kept. A browser restores `sessionStorage` with a closed tab, so the key lives in
// memory, and passes through storage only from a page that is reloaded to the next.

import { call, RETRY_MS } from "../shared/api.js";
import { ifAllowed, pause } from "../shared/util.js";
import { during, set } from "../shared/view.js";

/** @import { Access } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk } from "./state.js" */

const STORED_AS = "alley/desk-handover";
/** Browsers blur their clocks. */
const BLUR_MS = 200;

let held = handedOver();
forget();
addEventListener("pageshow", forget);
addEventListener("pagehide", () => {
  const handover = JSON.stringify({ key: held, leftAt: Date.now() });
  // No other view would take it out of storage again.
  if (held && location.hash.startsWith("#/desk"))
    ifAllowed(() => sessionStorage.setItem(STORED_AS, handover));
});

/** A reload starts before the old page is left. A restored tab starts after, whatever it calls itself. */
function handedOver() {
  const handover = ifAllowed(() => JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null"));
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const startedAt = Date.now() - performance.now();
  const isReload = load?.type === "reload" && startedAt < handover?.leftAt + BLUR_MS;
  return isReload ? String(handover.key) : "";
}

function forget() {
  ifAllowed(() => sessionStorage.removeItem(STORED_AS));
}

export function heldKey() {
  return held;
}

/** @returns {Effect<Desk>} */
export function holdingKey() {
  return ({ key }) => void (held = key);
}

/** A wrong key is found out by the floor, which locks the desk. @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingRole(signal) {
  return during(
    signal,
    (desk) => desk.key,
    async (secret, { send, signal }) => {
      while (!signal.aborted) {
        /** @type {Answer<Access>} */
        const answer = await call("GET", "bowling/access", { secret });
        if (answer.ok) return send(set, { role: answer.value.role });
        await pause(RETRY_MS);
      }
    },
  );
}
