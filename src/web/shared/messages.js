// What a view says. Each has room of a fixed height, so that nothing moves under a finger.

import { h } from "./dom.js";

/** @import { Problem } from "./api.js" */
/** @import { Child } from "./dom.js" */

/** Characters quoted on each side of the one at fault. */
const CONTEXT = 15;

/**
 * A score and the words beside it. A stale score answers an older input, and fades.
 * @param {{ figure?: number, words: string, cheer?: string, isStale: boolean, isCounting?: boolean, outage: Problem | null }} parts
 */
export function summary({ figure, words, cheer, isStale, isCounting, outage }) {
  return h(
    "div.summary",
    { role: "status", "aria-busy": !outage && (isStale || Boolean(isCounting)) },
    h("span.figure", { class: isStale && "stale" }, figure ?? "–"),
    h(
      "div",
      {},
      h("div.cheer", {}, !isStale && cheer),
      outage
        ? h("div.outage", {}, `${outage.detail} Trying again…`)
        : h("div.hint", { class: isStale && "stale" }, words),
    ),
  );
}

/**
 * Room for an error, which holds a hint until there is one. A stale error is about an older input.
 * @param {{ lines: number, hint?: string, isStale?: boolean }} room @param {Child[]} error
 */
export function message({ lines, hint, isStale }, ...error) {
  return h(
    "div.message",
    { style: `--lines: ${lines}` },
    h("div.error", { role: "alert", class: isStale && "stale" }, ...error),
    !error.some(Boolean) && h("p.hint", {}, hint),
  );
}

/**
 * A problem's words, under the text that it refuses with the character at fault picked out.
 * @param {Problem} problem @param {string} typed
 * @returns {Child[]}
 */
export function explain({ detail, position }, typed) {
  if (!position) return [detail];
  const characters = [...typed];
  const index = position - 1;
  const before =
    (index > CONTEXT ? "…" : "") + characters.slice(Math.max(0, index - CONTEXT), index).join("");
  const after = characters.slice(position, position + CONTEXT).join("");
  const more = characters.length > position + CONTEXT && "…";
  return [h("span.code", {}, before, h("mark", {}, characters[index]), after, more), detail];
}
