// What the desk does when a change has ended, whether or not its dialog is still open.

import { EMPTY_DRAFT } from "./draft.js";
import {
  fieldsTyped,
  laneShown,
  NO_LOOKUP,
  panelShown,
  partyArrived,
  partyShown,
  stepTaken,
  troubleMet,
} from "./state.js";
import { DELETED, erasureWords, wordsFor } from "./words.js";

/** @import { Floor, Game } from "api-types" */
/** @import { Problem } from "../shared/api.js" */
/** @import { Erasure, Job, Outcome, PartyAction } from "./jobs.js" */
/** @import { Desk } from "./state.js" */

const UNKNOWN = "check whether this was done";

/** @param {Desk} desk @param {Job} job @param {Outcome} outcome @returns {Desk} */
export function ended(desk, job, outcome) {
  if (job.isUnwanted && outcome.kind === "unanswered") return dropped(desk, UNKNOWN);
  if (job.isUnwanted && outcome.kind === "unsaved") return dropped(desk, "not done");
  if (outcome.kind === "unanswered") return { ...desk, job: { ...job, isRepeat: true }, jobStep: "asking" };
  if (outcome.kind === "unsaved") return { ...desk, jobStep: "unsaved" };
  const settled = { ...desk, job: null, refreshes: desk.refreshes + 1 };
  if (outcome.kind === "refused") return refused(settled, job, outcome.problem);
  if (outcome.kind === "laneTaken") return laneTaken(settled, job, outcome.problem, outcome.floor);
  const cleared = job.kind === "open" ? { ...settled, draft: EMPTY_DRAFT } : settled;
  return outcome.kind === "done" ? done(cleared, job, outcome.answer) : closedWithNotice(cleared, DELETED);
}

/** A request can arrive late, so the server is asked once more. @param {Desk} desk @returns {Desk} */
export function forgotten(desk) {
  if (desk.jobStep !== "unsaved") return dropped(desk, UNKNOWN);
  return { ...desk, job: desk.job && { ...desk.job, isUnwanted: true }, jobStep: "asking" };
}

/** A party that was being seated stays typed in. @param {Desk} desk @param {string} outcome */
function dropped(desk, outcome) {
  return closedWithNotice({ ...desk, job: null }, `${desk.job?.title}: ${outcome}.`);
}

/** @param {Desk} desk @param {string} words @returns {Desk} */
function closedWithNotice(desk, words) {
  return { ...panelShown(desk, null), notice: { words } };
}

/** @param {Desk} desk @param {Job} job @param {any} answer @returns {Desk} */
function done(desk, { kind, lane = 0 }, answer) {
  switch (kind) {
    case "eraseBowler":
      return erased({ ...desk, lookup: NO_LOOKUP }, answer);
    case "eraseGuests":
      return erased(desk, answer);
    case "setUp":
      return closedWithNotice(desk, "The lanes are set up.");
    case "remove":
      return closedWithNotice(desk, `Lane ${lane} has been removed.`);
    case "rotate": {
      const after = closedWithNotice(desk, `Lane ${lane}: its old tokens no longer work.`);
      return desk.panel ? laneShown(after, lane, "links") : after;
    }
    default:
      return partyChanged(desk, kind, answer);
  }
}

/** @param {Desk} desk @param {PartyAction} kind @param {Game} game @returns {Desk} */
function partyChanged(desk, kind, game) {
  const after = { ...panelShown(desk, null), notice: { kind, game } };
  if (!desk.panel) return after;
  if (kind === "open" && !game.closed) return partyShown(after, game, "links");
  if ((kind === "correct" || kind === "substitute") && desk.panel.kind === "party")
    return stepTaken(
      partyArrived({ ...after, panel: desk.panel }, desk.panel.isEarlier ? desk.panel.game : game),
      "players",
    );
  if (kind === "join" || (kind === "limit" && game.status === "finished"))
    return partyShown(after, game, "overview");
  return after;
}

/** @param {Desk} desk @param {Erasure} erasure @returns {Desk} */
function erased(desk, erasure) {
  const after = closedWithNotice(desk, erasureWords(erasure));
  const hasRemains = erasure.kept.length + erasure.names.length > 0 || Boolean(erasure.unreadable?.length);
  return hasRemains ? panelShown(after, { kind: "remains", erasure }) : after;
}

/** @param {Desk} desk @param {Job} job @param {Problem} problem @returns {Desk} */
function refused(desk, job, problem) {
  const words = wordsFor(problem);
  const panel = formOf(desk, job);
  if (!panel) return closedWithNotice(desk, `${job.title}: not done. ${words}`);
  if (problem.code === "known_person" && job.kind !== "correct") return fieldsTyped(desk, { doubt: problem });
  const field = job.fields?.[problem.code === "lane_taken" ? "#/lane" : (problem.pointer ?? "")];
  return troubleMet({ ...desk, panel }, { field, words });
}

/** @param {Desk} desk @param {Job} job @param {Problem} problem @param {Floor} floor @returns {Desk} */
function laneTaken(desk, job, problem, { lanes }) {
  const { claim } = job;
  if (!claim || !desk.panel) return refused(desk, job, problem);
  const claimed = lanes.filter(({ lane }) => lane === claim.lane || (claim.pair && lane === claim.lane + 1));
  const parties = claimed.flatMap(({ game }) => (game && game.party !== job.party ? [game.party] : []));
  if (!parties.length) return refused(desk, job, problem);
  return { ...desk, lanes, panel: formOf(desk, job), question: { job, parties: [...new Set(parties)] } };
}

/** The form that a change came from, if it is open or can be again. @param {Desk} desk @param {Job} job @returns {Desk["panel"]} */
function formOf({ panel, draft }, { kind }) {
  if (panel?.kind !== "waiting") return panel;
  return kind === "open" && draft !== EMPTY_DRAFT ? { kind: "opening" } : null;
}
