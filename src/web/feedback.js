// What goes beside an input: its error, and the curl command that it amounts to.

import { button, div, el, fill, span } from "./dom.js";

/** @import { Problem } from "./types.js" */

export function errorSlot() {
  return el("p", { className: "error", role: "alert" });
}

/** @param {ParentNode} root */
export function clearErrors(root) {
  root.querySelectorAll(".error").forEach((slot) => fill(slot));
}

/**
 * @param {HTMLElement} slot @param {Problem} problem
 * @param {string} [typed] shown with the character at fault picked out
 */
export function showError(slot, { detail, position }, typed = "") {
  const characters = [...typed];
  const quote =
    position !== undefined &&
    position <= characters.length &&
    span(
      "code",
      characters.slice(0, position - 1).join(""),
      el("mark", {}, characters[position - 1]),
      characters.slice(position).join(""),
    );
  fill(slot, quote, detail);
}

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function curlPanel() {
  const command = el("pre", { tabIndex: 0, ariaLabel: "curl command" });
  const heading = div("row spread", el("h2", {}, "The same from a terminal"), copyButton(command));
  return {
    element: el("section", { className: "curl" }, heading, command),
    /** @param {string} path @param {unknown} body */
    show(path, body) {
      command.textContent = `curl ${quoted(new URL(path, location.href).href)} -d ${quoted(JSON.stringify(body))}`;
    },
  };
}

/** @param {HTMLElement} source */
export function copyButton(source) {
  // A plain-HTTP page has no clipboard, so the text is selected as well.
  const copy = () => {
    getSelection()?.selectAllChildren(source);
    return navigator.clipboard?.writeText(source.textContent);
  };
  return button(navigator.clipboard ? "Copy" : "Select", copy, { className: "small" });
}
