// `h` describes elements, and `patch` makes the page match a description. Elements are changed in
// place, so they keep their focus, caret and scroll. Strings only ever become text, never markup.

/**
 * Attributes, except for `on…` handlers, `value`, `style`, and `ref`, which is called with the
 * element after each patch. An element whose `key` changes is replaced.
 * @typedef {Record<string, unknown> & { ref?: (element: any) => void }} Props
 */
/** @typedef {{ tag: string, props: Props, children: Child[] }} Description */
/** @typedef {Description | string | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Description>} */
const drawn = new WeakMap();
/** @type {WeakMap<Node, number>} */
const appearances = new WeakMap();

/** On the clock of events. @param {Node} element */
export function appearedAt(element) {
  return appearances.get(element) ?? -Infinity;
}

/**
 * @param {string} selector a tag and any classes, as in `p.hint`
 * @param {Props} [props] @param {Child[]} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

/**
 * Children are matched by position. A `false` or `null` one holds its place, so its siblings stay.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const put = (/** @type {Node} */ node) => (old ? old.replaceWith(node) : parent.append(node));
    if (child && typeof child === "object") {
      const before = drawn.get(old);
      const isSame = before?.tag === child.tag && before.props.key === child.props.key;
      if (!isSame) put(create(parent, child.tag));
      update(/** @type {HTMLElement} */ (parent.childNodes[index]), child);
    } else {
      const text = child === 0 ? "0" : String(child || "");
      if (old instanceof Text && old.data === text) return;
      put(new Text(text));
    }
  });
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  appearances.set(element, performance.now());
  return element;
}

/** @param {HTMLElement} element @param {Description} description */
function update(element, description) {
  const before = drawn.get(element)?.props ?? {};
  const { props, children } = description;
  drawn.set(element, description);
  // Children first, because a select can only take the value of an option that it has.
  patch(element, ...children);
  for (const name of Object.keys({ ...before, ...props })) {
    // The user changes `value` too, so only the element knows what it is now.
    const old = name === "value" ? Reflect.get(element, name) : before[name];
    if (props[name] !== old && name !== "key" && name !== "ref") set(element, name, props[name]);
  }
  props.ref?.(element);
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function set(element, name, value) {
  // As a property, `style` is allowed by the content security policy.
  if (/^(on.+|value|style)$/.test(name)) Reflect.set(element, name, value ?? "");
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
