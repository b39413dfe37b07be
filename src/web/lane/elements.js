// Builds elements for the desk and the lane. Strings only ever become text nodes, never markup.

import { patch } from "../shared/dom.js";

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  // Before Chromium 103, the property does not set the attribute.
  if (properties.role) element.setAttribute("role", properties.role);
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** @param {string} className @param {Child[]} children */
export function div(className, ...children) {
  return el("div", { className }, ...children);
}

/** @param {string} className @param {Child[]} children */
export function span(className, ...children) {
  return el("span", { className }, ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, act, properties = {}) {
  const element = el("button", { type: "button", ...properties }, label);
  element.addEventListener("click", () => element.ariaDisabled !== "true" && act());
  return element;
}

/**
 * Unlike `disabled`, this keeps the focus where a keyboard user left it.
 * @param {Element} control @param {boolean} isAllowed
 */
export function allow(control, isAllowed) {
  control.ariaDisabled = String(!isAllowed);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.ariaLabel = label;
  return el("label", { className: "field" }, span("label", label), control);
}

/** @param {string[][]} options each a value and its label */
export function choice(options) {
  return el("select", {}, ...options.map(([value, label]) => el("option", { value }, label)));
}

/** @param {string} placeholder */
export function marksInput(placeholder) {
  return el("input", { className: "code", placeholder, autocomplete: "off", spellcheck: false });
}

/** @param {import("../shared/dom.js").Description} description */
export function build(description) {
  const holder = el("div");
  patch(holder, description);
  return holder.children[0];
}
