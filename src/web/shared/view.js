// A view has one state, which only events change, and one function that draws it.

import { patch } from "./dom.js";

/** @import { Description } from "./dom.js" */

/**
 * Applies an event: a function from the state, and any arguments, to the next state.
 * @template State
 * @typedef {<Args extends unknown[]>(event: (state: State, ...args: Args) => State, ...args: Args) => void} Send
 */

/**
 * Work outside the page, such as a request. It runs after each draw, and may send events later.
 * @template State
 * @typedef {(state: State, send: Send<State>) => void} Effect
 */

/**
 * Draws a view in `root` until `signal` ends it.
 * @template State
 * @param {Element} root @param {AbortSignal} signal
 * @param {{ state: State, draw: (state: State, send: Send<State>) => Description, effects: Effect<State>[] }} view
 * @returns {Send<State>}
 */
export function runView(root, signal, { state, draw, effects }) {
  /** @type {Send<State>} */
  const send = (event, ...args) => {
    if (signal.aborted) return;
    state = event(state, ...args);
    render();
  };
  function render() {
    patch(root, draw(state, send));
    for (const effect of effects) effect(state, send);
  }
  render();
  return send;
}

/**
 * The effect that starts `work` for each new subject, and ends the work for the one before. Its
 * `send` then does nothing, but `sendAnyway` still works.
 * @template State
 * @template Subject
 * @param {AbortSignal} signal the view's
 * @param {(state: State) => Subject | false | null | undefined} subjectOf
 * @param {(subject: Subject, tools: { state: State, send: Send<State>, sendAnyway: Send<State>, signal: AbortSignal }) => unknown} work
 * @returns {Effect<State>}
 */
export function during(signal, subjectOf, work) {
  /** @type {unknown} */
  let current;
  let running = new AbortController();
  signal.addEventListener("abort", () => running.abort());
  return (state, sendAnyway) => {
    const subject = subjectOf(state);
    if (subject === current) return;
    current = subject;
    running.abort();
    running = new AbortController();
    const { signal } = running;
    /** @type {Send<State>} */
    const send = (event, ...args) => void (signal.aborted || sendAnyway(event, ...args));
    if (subject) work(subject, { state, send, sendAnyway, signal });
  };
}

/**
 * The event that sets some fields.
 * @template State
 * @param {State} state @param {Partial<NoInfer<State>>} fields
 * @returns {State}
 */
export function set(state, fields) {
  return { ...state, ...fields };
}

/**
 * Listens until `signal` ends the view.
 * @param {EventTarget} target @param {string} type @param {(event: any) => void} listener
 * @param {AbortSignal} signal
 */
export function listen(target, type, listener, signal) {
  target.addEventListener(type, listener);
  signal.addEventListener("abort", () => target.removeEventListener(type, listener));
}
