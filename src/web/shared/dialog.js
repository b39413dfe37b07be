// A modal dialog, which is open for as long as the state gives it something to show.

import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Another `key`, which by default is the title, makes new controls. So a slow double tap cannot answer the next question.
 * @typedef {{ title: Child, body: Child[], onClose: () => void, class?: string, key?: string }} Content
 */

/**
 * Draw it always, with no content while it is closed, so that the focus goes back where it was.
 * @param {Content | null | false | undefined} content
 */
export function dialog(content) {
  const ref = (/** @type {HTMLDialogElement} */ element) => {
    if (!content) return element.close();
    if (!element.open) element.showModal();
    // What had the focus may have just been replaced.
    if (document.activeElement === document.body) element.querySelector("h1")?.focus();
  };
  if (!content) return h("dialog", { ref });
  const oncancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    content.onClose();
  };
  return h(
    "dialog",
    { ref, oncancel, class: content.class, "aria-labelledby": "dialog-title" },
    h(
      "div.stack",
      { key: content.key ?? JSON.stringify(content.title) },
      h("h1", { id: "dialog-title", tabindex: -1 }, content.title),
      ...content.body,
    ),
  );
}

/**
 * The content of a dialog that asks before something is done. `action` labels the button that does it.
 * @param {{ title: Child, body: Child[], action: string, isAllowed?: boolean, onConfirm: () => void, onClose: () => void }} question
 * @returns {Content}
 */
export function confirmation({ title, body, action, isAllowed, onConfirm, onClose }) {
  const answers = [button("Cancel", onClose), button(action, onConfirm, { class: "primary", isAllowed })];
  return { title, onClose, body: [...body, h("div.row.even", {}, ...answers)] };
}
