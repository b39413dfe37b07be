// Keeps what the user entered. Short fields go in the address, which can be shared and which Back
// returns to. All of them go in `localStorage`, for an address that has none.

import { sameFields } from "./util.js";

/** @import { Effect } from "./view.js" */

/**
 * The fields that the view `name` saved, or those of an address that says something else.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function restore(name) {
  const query = location.hash.replace(/^[^?]*\??/, "");
  const stored = ifAllowed(() => JSON.parse(localStorage.getItem(`alley/${name}`) ?? "null"));
  const isStored = stored && (!query || query === stored.query);
  return isStored ? stored.fields : Object.fromEntries(new URLSearchParams(query));
}

/**
 * The effect that saves some of a state.
 * @template State
 * @param {string} name the view's, as in its address
 * @param {(state: State) => Record<string, unknown>} fieldsOf
 * @param {string[]} [inAddress] the fields, all strings, that also go in the address
 * @returns {Effect<State>}
 */
export function saving(name, fieldsOf, inAddress = []) {
  /** @type {Record<string, unknown>} */
  let saved = {};
  let address = location.href;
  return (state) => {
    const fields = fieldsOf(state);
    // Once the user has gone elsewhere, the address belongs to the next view.
    if (sameFields(fields, saved) || location.href !== address) return;
    saved = fields;
    const pairs = inAddress.filter((key) => fields[key]).map((key) => [key, String(fields[key])]);
    const query = String(new URLSearchParams(pairs));
    ifAllowed(() => history.replaceState(null, "", `#/${name}${query && `?${query}`}`));
    ifAllowed(() => localStorage.setItem(`alley/${name}`, JSON.stringify({ query, fields })));
    address = location.href;
  };
}

/**
 * Storage can be full or turned off, and history is rate-limited. The view works without either.
 * @template T
 * @param {() => T} action
 */
export function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
