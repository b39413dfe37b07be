// Follows a game's events, through restarts and outages.
//
// `EventSource` will not do: it gives up after any status but 200, and it hides the comments that
// show a quiet connection to be alive.

import { pause } from "../shared/util.js";

/** @import { Game } from "api-types" */
/** @import { Problem } from "../shared/api.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(game: Game | null) => void} onGame `null` when a lane's game has gone
 * @property {(problem: Problem | null) => void} onDown with the refusal, if there was one
 */

/** The server is never quiet for more than 15 s. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1000;

/** @param {string} path @param {Listener} listener @param {AbortSignal} signal */
export async function follow(path, listener, signal) {
  while (!signal.aborted) {
    const problem = await listen(path, listener, signal).catch(() => null);
    if (signal.aborted) return;
    listener.onDown(problem);
    // Spread out, so that a building's screens do not all come back at once.
    await pause(RETRY_MS * (problem?.status === 404 ? 10 : 1 + Math.random()));
  }
}

/**
 * @param {string} path @param {Listener} listener @param {AbortSignal} signal
 * @returns {Promise<Problem | null>}
 */
async function listen(path, listener, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await fetch(`${path}/events`, { signal: connection.signal, cache: "no-store" });
    if (!response.ok || !response.body) return await response.json();
    listener.onOpen();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let piece; !(piece = await reader.read()).done;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const events = (unread + piece.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) {
        const data = event.split("\n").find((line) => line.startsWith("data"));
        if (data)
          listener.onGame(event.startsWith("event: vacant") ? null : JSON.parse(data.slice("data:".length)));
      }
    }
    return null;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
