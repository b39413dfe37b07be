// What the desk does when a change has ended, whether or not its dialog is still open.

import { EMPTY_DRAFT } from "./draft.js";
import { laneShown, NO_LOOKUP, panelShown, partyShown, troubleMet } from "./state.js";
import { DELETED, erasureWords, wordsFor } from "./words.js";

/** @import { Erased, Floor, Game } from "api-types" */
/** @import { Problem } from "../shared/api.js" */
/** @import { Job, Outcome, PartyDeed } from "./jobs.js" */
/** @import { Desk } from "./state.js" */

/** @param {Desk} desk @param {Job} job @param {Outcome} outcome @returns {Desk} */
export function ended(desk, job, outcome) {
  if (outcome.kind === "unanswered") return { ...desk, job: { ...job, isRepeat: true }, isSending: false };
  const settled = { ...desk, job: null, isSending: false, refreshes: desk.refreshes + 1 };
  if (outcome.kind === "refused") return refused(settled, job, outcome.problem, outcome.isPartlyDone);
  if (outcome.kind === "laneTaken") return laneTaken(settled, job, outcome.problem, outcome.floor);
  const cleared = job.deed === "open" ? { ...settled, draft: EMPTY_DRAFT } : settled;
  return outcome.kind === "done" ? done(cleared, job, outcome.answer) : told(cleared, DELETED);
}

/** @param {Desk} desk @param {string} words @returns {Desk} */
function told(desk, words) {
  return { ...panelShown(desk, null), notice: { words } };
}

/** @param {Desk} desk @param {Job} job @param {any} answer @returns {Desk} */
function done(desk, { deed, lane = 0 }, answer) {
  switch (deed) {
    case "eraseBowler":
      return erased({ ...desk, lookup: NO_LOOKUP }, answer);
    case "eraseGuests":
      return erased(desk, answer);
    case "setUp":
      return told(desk, "The lanes are set up.");
    case "remove":
      return told(desk, `Lane ${lane} has been removed.`);
    case "rotate": {
      const after = told(desk, `Lane ${lane}: its old tokens no longer work.`);
      return desk.panel ? laneShown(after, lane, "links") : after;
    }
    default:
      return partyChanged(desk, deed, answer);
  }
}

/** @param {Desk} desk @param {PartyDeed} deed @param {Game} game @returns {Desk} */
function partyChanged(desk, deed, game) {
  const after = { ...panelShown(desk, null), notice: { deed, game } };
  if (!desk.panel) return after;
  if (deed === "open" && !game.closed) return partyShown(after, game, "links");
  if (deed === "member" || deed === "substitute") return partyShown(after, game, "players");
  return after;
}

/** @param {Desk} desk @param {Erased} erasure @returns {Desk} */
function erased(desk, erasure) {
  const after = told(desk, erasureWords(erasure));
  const hasRemains = erasure.kept.length > 0 || Boolean(erasure.unreadable?.length);
  return hasRemains ? panelShown(after, { kind: "remains", erasure }) : after;
}

/** @param {Desk} desk @param {Job} job @param {Problem} problem @param {boolean} isPartlyDone @returns {Desk} */
function refused(desk, job, problem, isPartlyDone) {
  const words = wordsFor(problem);
  if (isPartlyDone) return told(desk, `${job.title}: only part of this was done. ${words}`);
  const panel = formOf(desk, job);
  if (!panel) return told(desk, `${job.title}: not done. ${words}`);
  const field = job.fields?.[problem.code === "lane_taken" ? "#/lane" : (problem.pointer ?? "")];
  return troubleMet({ ...desk, panel }, { field, words });
}

/** @param {Desk} desk @param {Job} job @param {Problem} problem @param {Floor} floor @returns {Desk} */
function laneTaken(desk, job, problem, { lanes }) {
  const { claim } = job;
  if (!claim || !desk.panel) return refused(desk, job, problem, false);
  const claimed = lanes.filter(({ lane }) => lane === claim.lane || (claim.pair && lane === claim.lane + 1));
  const parties = claimed.flatMap(({ game }) => (game && game.party !== claim.party ? [game.party] : []));
  if (!parties.length) return refused(desk, job, problem, false);
  return { ...desk, lanes, panel: formOf(desk, job), question: { job, parties: [...new Set(parties)] } };
}

/** The form that a change came from, if it is open or can be again. @param {Desk} desk @param {Job} job @returns {Desk["panel"]} */
function formOf({ panel, draft }, { deed }) {
  if (panel?.kind !== "waiting") return panel;
  return deed === "open" && draft !== EMPTY_DRAFT ? { kind: "opening" } : null;
}
