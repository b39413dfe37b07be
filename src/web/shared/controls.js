// Buttons and labelled fields.

import { h } from "./dom.js";

/** @import { Child, Description, Props } from "./dom.js" */

/**
 * One that is not allowed can still be focused, so a keyboard user keeps their place.
 * @param {Child} label @param {(event: MouseEvent) => void} onPress
 * @param {Props & { isAllowed?: boolean, onRefused?: () => void }} [props]
 */
export function button(label, onPress, { isAllowed = true, onRefused, ...props } = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => void (isAllowed ? onPress(event) : onRefused?.());
  return h("button", { type: "button", "aria-disabled": !isAllowed, onclick, ...props }, label);
}

/** @param {string} label @param {string} value @param {(value: string) => void} onInput @param {Props} [props] */
export function textField(label, value, onInput, props = {}) {
  return field(
    label,
    h("input", { autocomplete: "off", dir: "auto", ...props, value, oninput: withValue(onInput) }),
  );
}

/**
 * Holds text, because an input of type `number` passes on what it cannot read as if it were empty.
 * Read it with `wholeNumber`.
 * @param {string} label @param {string} value @param {(value: string) => void} onInput @param {Props} [props]
 */
export function numberField(label, value, onInput, props = {}) {
  return textField(label, value, onInput, { inputmode: "numeric", ...props });
}

/**
 * What a number field holds: `null` if it is empty, and `NaN` if it is not a whole number.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const digits = typed.normalize("NFKC").trim();
  if (!digits) return null;
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** @param {Child} label @param {boolean} isChecked @param {(isChecked: boolean) => void} onChange */
export function checkField(label, isChecked, onChange) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ event) => onChange(event.target.checked);
  const ref = (/** @type {HTMLInputElement} */ box) => void (box.checked = isChecked);
  return h("label.check", {}, h("input", { type: "checkbox", onchange, ref }), label);
}

/**
 * A field for notation, which the browser must not correct.
 * @param {string} label @param {string} value @param {(value: string) => void} onInput
 * @param {Props & { tag?: "input" | "textarea" }} [props]
 */
export function codeField(label, value, onInput, { tag = "input", ...props } = {}) {
  const verbatim = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return field(label, h(`${tag}.code`, { ...verbatim, ...props, value, oninput: withValue(onInput) }));
}

/**
 * @param {string} label @param {string[][]} options each a value and its label
 * @param {string} value @param {(value: string) => void} onChange
 */
export function selectField(label, options, value, onChange) {
  const items = options.map(([value, text]) => h("option", { value }, text));
  return field(label, h("select", { "aria-label": label, value, onchange: withValue(onChange) }, ...items));
}

/** @param {string} label @param {Description} control */
function field(label, control) {
  return h("label.field", {}, h("span.label", {}, label), control);
}

/** @param {(value: string) => void} handler */
function withValue(handler) {
  return (/** @type {{ target: HTMLInputElement }} */ event) => handler(event.target.value);
}
