// What goes beside an input or a link: its error, or a button that copies it.

import { copyText } from "../shared/curl.js";
import { button, el, fill } from "./elements.js";

/** @import { Problem } from "../shared/api.js" */

export function errorSlot() {
  return el("p", { className: "error", role: "alert" });
}

/** @param {ParentNode} root */
export function clearErrors(root) {
  root.querySelectorAll(".error").forEach((slot) => fill(slot));
}

/** @param {HTMLElement} slot @param {Problem} problem */
export function showError(slot, { detail }) {
  fill(slot, detail);
}

/** @param {HTMLElement} source */
export function copyButton(source) {
  const control = button("Copy", () => copyText(source) && fill(control, "Copied"), { className: "small" });
  return control;
}
