// What outlasts a reload: the party being typed in, the change that has no answer yet, and the
// member number that was looked up. A card is always read afresh.

import { ifAllowed, memoize } from "../shared/util.js";
import { lookupOf } from "./bowlers.js";
import { EMPTY_DRAFT } from "./draft.js";

/** @import { Effect } from "../shared/view.js" */
/** @import { Desk } from "./state.js" */

const STORED_AS = "alley/desk";

/** @returns {Pick<Desk, "draft" | "job" | "lookup">} */
export function stored() {
  const { draft, job, member } = ifAllowed(() => JSON.parse(sessionStorage.getItem(STORED_AS) ?? "")) ?? {};
  return {
    draft: draft ?? EMPTY_DRAFT,
    job: job ? { ...job, isRepeat: true } : null,
    lookup: lookupOf(member ?? ""),
  };
}

/** @returns {Effect<Desk>} */
export function storing() {
  const store = memoize((draft, job, member) =>
    ifAllowed(() => {
      if (draft || job || member) sessionStorage.setItem(STORED_AS, JSON.stringify({ draft, job, member }));
      else sessionStorage.removeItem(STORED_AS);
    }),
  );
  return ({ draft, job, lookup }) => store(draft === EMPTY_DRAFT ? null : draft, job, lookup.member);
}
