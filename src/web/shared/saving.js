// Keeps what the user entered in `localStorage`, where every tab follows it. Short fields also go in
// the address, which can be shared. A game from such a link is kept apart from the user's own, in the
// tab's history.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { ifAllowed, sameFields } from "./util.js";
import { listen } from "./view.js";

/** @import { Effect, Send } from "./view.js" */
/** @typedef {Record<string, any>} Fields */

const USER_EVENTS = ["pointerdown", "click", "keydown", "input", "paste"];

/** @param {string} name */
function storedText(name) {
  return ifAllowed(() => localStorage.getItem(`alley/${name}`));
}

/** @param {Fields} fields @param {string[]} inAddress */
function queryOf(fields, inAddress) {
  const pairs = inAddress.filter((key) => fields[key]).map((key) => [key, String(fields[key])]);
  return String(new URLSearchParams(pairs));
}

/**
 * What the view `name` starts from. A link becomes the user's own game only if they have none.
 * @param {string} name @param {string[]} inAddress
 * @returns {{ fields: Fields, source: "storage" | "link" | "new" }}
 */
function opened(name, inAddress) {
  const entry = history.state?.name === name ? history.state : null;
  if (entry?.linked) return { fields: entry.linked, source: "link" };
  const asked = Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*\??/, "")));
  const query = queryOf(asked, inAddress);
  const stored = ifAllowed(() => JSON.parse(storedText(name) ?? "null"));
  if (stored && (entry || !query || query === stored.query))
    return { fields: stored.fields, source: "storage" };
  return { fields: Object.fromEntries(new URLSearchParams(query)), source: stored?.query ? "link" : "new" };
}

/**
 * The fields that the view `name` saved, or those of the link that was opened.
 * @param {string} name @param {string[]} [inAddress] as for `saving`
 * @returns {Fields}
 */
export function restore(name, inAddress = []) {
  const { fields, source } = opened(name, inAddress);
  return { ...fields, isLinked: source === "link" };
}

/**
 * Leaves a linked game for the user's own, and applies `event` to that, so that what follows is kept.
 * @template State
 * @param {string} name @param {{ initial: (saved: Fields) => State, toSave: (state: State) => Fields }} model
 * @param {(state: State) => State} event
 */
export function leaveLink(name, { initial, toSave }, event) {
  ifAllowed(() => {
    const fields = toSave(event(initial(JSON.parse(storedText(name) ?? "{}").fields ?? {})));
    localStorage.setItem(`alley/${name}`, JSON.stringify({ query: "", fields }));
  });
  location.assign(`#/${name}`);
}

/** Leads from a linked game back to the user's own. @param {string} name */
export function linkNotice(name) {
  return h(
    "div.row.spread",
    {},
    h("span.hint", {}, "Your own game is kept while you look at this one."),
    button("Back to my game", () => location.assign(`#/${name}`)),
  );
}

/**
 * The effect that saves some of a state, and starts again from what another tab saves.
 * @template State
 * @param {AbortSignal} signal
 * @param {string} name the view's, as in its address
 * @param {{ initial: (saved: Fields) => State, toSave: (state: State) => Fields }} model
 * @param {string[]} [inAddress] the fields, all strings, that also go in the address
 * @returns {Effect<State>}
 */
export function saving(signal, name, { initial, toSave }, inAddress = []) {
  const { source } = opened(name, inAddress);
  const isLinked = source === "link";
  // Only the tab that was used last writes, or two that score the same taps would overwrite each other.
  let isWriter = source === "new";
  let seen = storedText(name);
  let address = location.href;
  /** @type {Fields} */
  let saved = {};
  /** @type {Send<State>} */
  let send;

  function catchUp() {
    if (isLinked || storedText(name) === seen) return;
    seen = storedText(name);
    isWriter = false;
    if (seen) send(() => initial(restore(name, inAddress)));
  }

  function takeOver() {
    catchUp();
    isWriter = true;
  }

  // A tab that was asleep gets no `storage` events.
  for (const type of ["storage", "pageshow", "focus"]) listen(window, type, catchUp, signal);
  for (const type of USER_EVENTS) {
    addEventListener(type, takeOver, true);
    signal.addEventListener("abort", () => removeEventListener(type, takeOver, true));
  }

  return (state, sendEvent) => {
    send = sendEvent;
    const fields = toSave(state);
    // Once the user has gone elsewhere, the address belongs to the next view.
    if (sameFields(fields, saved) || location.href !== address) return;
    saved = fields;
    const query = queryOf(fields, inAddress);
    const entry = { name, linked: isLinked ? fields : null };
    ifAllowed(() => history.replaceState(entry, "", `#/${name}${query || isLinked ? "?" : ""}${query}`));
    address = location.href;
    if (isLinked || !isWriter || storedText(name) !== seen) return;
    ifAllowed(() => localStorage.setItem(`alley/${name}`, JSON.stringify({ query, fields })));
    seen = storedText(name);
  };
}
