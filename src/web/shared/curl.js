// The curl command that a view's input amounts to.

import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @param {{ path: string, body: unknown, file?: string }} request `file` names a body too long for a command
 * @param {string} copied the command that was last copied
 * @param {(command: string) => void} onCopied
 */
export function curlPanel({ path, body, file }, copied, onCopied) {
  const data = file ? `--data-binary @${file}` : `-d ${quoted(JSON.stringify(body))}`;
  const command = `curl ${quoted(new URL(path, location.href).href)} ${data}`;
  /** @param {MouseEvent} event */
  const onCopy = ({ target }) => {
    const source = /** @type {Element} */ (target).closest(".curl")?.querySelector("pre");
    if (source && copyText(source)) onCopied(command);
  };
  return h(
    "section.curl",
    {},
    h(
      "div.row.spread",
      {},
      h("h2", {}, "The same from a terminal"),
      file && button(`Save ${file}`, () => download(file, JSON.stringify(body)), { class: "small" }),
      button(copied === command ? "Copied" : "Copy", onCopy, { class: "small copy", "aria-live": "polite" }),
    ),
    h("pre", { tabindex: 0, "aria-label": "curl command" }, command),
  );
}

/**
 * Copies by selecting, because a plain-HTTP page has no `navigator.clipboard`.
 * @param {Element} source
 * @returns {boolean} whether the browser did it
 */
export function copyText(source) {
  getSelection()?.selectAllChildren(source);
  return document.execCommand("copy");
}

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} name @param {string} json */
function download(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
