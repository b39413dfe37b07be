// What the desk's forms share. A field's `name` is what a trouble blames.

import { button, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Desk, Trouble } from "./state.js" */

/**
 * Its fields are frozen while it is being sent, so what is sent is what is shown.
 * @param {Desk} desk
 * @param {{ action: string, onSubmit: () => void, onCancel: () => void, hint?: string }} end
 * @param {Child[]} fields
 */
export function form(desk, { action, onSubmit, onCancel, hint }, ...fields) {
  return h(
    "form.stack",
    { onsubmit: submitting(onSubmit) },
    h("fieldset.stack", { disabled: Boolean(desk.job) }, ...fields),
    h(
      "div.form-end",
      {},
      generalTrouble(desk, hint),
      h(
        "div.row.even",
        {},
        button("Cancel", onCancel),
        h("button.primary", { "aria-disabled": Boolean(desk.job) }, action),
      ),
    ),
  );
}

/** @param {() => void} onSubmit */
export function submitting(onSubmit) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
}

/** @param {Desk} desk @param {string} [hint] */
export function generalTrouble({ job, trouble }, hint = "") {
  return message({ lines: 2, hint: job ? "Sending…" : hint }, !trouble?.field && trouble?.words);
}

/** @param {Desk} desk @param {string} name */
export function fieldProps({ trouble }, name) {
  return { name, "aria-invalid": trouble?.field === name };
}

/**
 * Fields, with room under them for what is wrong with one.
 * @param {Desk} desk @param {string[]} names @param {Child} fields
 * @param {{ hint?: string, warning?: string }} [words] a warning is of what looks wrong, but is allowed
 */
export function withMessage({ trouble }, names, fields, { hint, warning } = {}) {
  return h(
    "div.with-message",
    {},
    fields,
    message({ lines: 1, hint }, names.includes(trouble?.field ?? "") ? trouble?.words : warning),
  );
}

/**
 * Whether a number field can be read. Its range is for the server to judge.
 * @param {string} field @param {string} typed @param {string} [ifEmpty] what to say, if it is needed
 * @returns {Trouble | null}
 */
export function numberTrouble(field, typed, ifEmpty) {
  const number = wholeNumber(typed);
  if (number === null) return ifEmpty ? { field, words: ifEmpty } : null;
  if (Number.isNaN(number)) return { field, words: "Type a whole number, in digits." };
  return Number.isSafeInteger(number) ? null : { field, words: "That number is too large." };
}

/** @param {string} typed @param {string} [field] */
export function laneTrouble(typed, field = "lane") {
  return numberTrouble(field, typed, "Type the lane's number.");
}
