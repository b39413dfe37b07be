import { RETRY_MS } from "./api.js";
import { pause, sameFields } from "./util.js";

/** @import { Problem } from "./api.js" */
/** @import { Effect } from "./view.js" */

/**
 * The effect that gets an answer to whatever question a state has. It asks again through an outage,
 * which it keeps in `state.outage`, and drops the answer to a question that is no longer asked.
 * @template {{ outage: Problem | null }} State
 * @template {object} Question
 * @template {{ ok: true } | { ok: false, problem: Problem }} Reply
 * @param {AbortSignal} signal
 * @param {object} steps
 * @param {(state: State) => Question | null} steps.question `null` when there is nothing to ask
 * @param {(question: Question) => Promise<Reply>} steps.ask
 * @param {(state: State, question: Question, reply: Reply) => State} steps.answered an event
 * @returns {Effect<State>}
 */
export function asking(signal, { question, ask, answered }) {
  /** @type {Question | null} */
  let open = null;
  return async (state, send) => {
    const asked = question(state);
    if (sameFields(asked, open)) return;
    open = asked;
    if (!asked) return state.outage ? send((now) => ({ ...now, outage: null })) : undefined;
    while (open === asked && !signal.aborted) {
      const reply = await ask(asked);
      if (open !== asked) return;
      if (reply.ok || isAboutInput(reply.problem)) {
        return send((now) => answered({ ...now, outage: null }, asked, reply));
      }
      send((now) => ({ ...now, outage: reply.problem }));
      await pause(RETRY_MS);
    }
  };
}

/**
 * Any other failure says nothing of what was asked, so the question stays open.
 * @param {Problem} problem
 */
function isAboutInput({ status }) {
  return status === 400 || status === 413 || status === 422;
}
