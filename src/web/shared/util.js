/** @param {number} first @param {number} last */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @template T
 * @param {T[]} items
 * @returns {T | undefined}
 */
export function last(items) {
  return items[items.length - 1];
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** As in a `bdi`, so that a right-to-left name leaves the sentence in order. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Whether each field holds the very same value. States are never changed in place, so that is enough.
 * @param {object | null} a @param {object | null} b
 */
export function sameFields(a, b) {
  if (!a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => Reflect.get(a, name) === Reflect.get(b, name));
}

/**
 * Skips `work` when its arguments are the same as last time.
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} work
 * @returns {(...args: Args) => Result}
 */
export function memoize(work) {
  /** @type {{ args: Args, result: Result } | undefined} */
  let latest;
  return (...args) => {
    if (!latest || !sameFields(latest.args, args)) latest = { args, result: work(...args) };
    return latest.result;
  };
}

/**
 * Storage can be full or turned off, and history is rate-limited. A view works without either.
 * @template T
 * @param {() => T} action
 */
export function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
