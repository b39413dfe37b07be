import { runUntil } from "./path.js";
import { currentPlay } from "./state.js";

/** @import { Effect } from "../shared/view.js" */
/** @import { State } from "./state.js" */

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How far the ball has run on the board that is shown.
 * @param {State} state
 */
export function runOf(state) {
  return runUntil(currentPlay(state)?.legs ?? [], STILL.matches ? Infinity : state.elapsed);
}

/**
 * The effect that moves time on while the ball runs.
 * @returns {Effect<State>}
 */
export function animating() {
  let isWaiting = false;
  return (state, send) => {
    if (isWaiting || runOf(state).isOver) return;
    isWaiting = true;
    const since = performance.now();
    requestAnimationFrame(() => {
      isWaiting = false;
      send((now) => ({ ...now, elapsed: now.elapsed + performance.now() - since }));
    });
  };
}
