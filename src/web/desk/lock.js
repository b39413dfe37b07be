// The key, which lasts as long as the tab, and what the desk shows without it.

import { codeField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { ifAllowed } from "../shared/saving.js";
import { memoize } from "../shared/util.js";
import { set } from "../shared/view.js";
import { submitting } from "./forms.js";
import { keyEntered } from "./state.js";

/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

const STORED_AS = "alley/desk-key";

export function storedKey() {
  return ifAllowed(() => sessionStorage.getItem(STORED_AS)) ?? "";
}

/** @returns {Effect<Desk>} */
export function storingKey() {
  const store = memoize((/** @type {string} */ key) =>
    ifAllowed(() => (key ? sessionStorage.setItem(STORED_AS, key) : sessionStorage.removeItem(STORED_AS))),
  );
  return ({ key }) => store(key);
}

/** @param {Desk} desk @param {Send} send */
export function lockScreen({ key, typedKey, refusal, isOffline }, send) {
  if (refusal === "off") return turnedOff();
  const trouble = refusal
    ? "That is not this server's key."
    : isOffline && "The server cannot be reached. Trying again…";
  if (key && !typedKey)
    return h(
      "div.card.lock",
      {},
      h("h1", {}, "Front desk"),
      message({ lines: 2, hint: "Loading the lanes…" }, trouble),
    );
  const props = {
    type: "password",
    name: "key",
    autocomplete: "current-password",
    required: true,
    "aria-invalid": Boolean(refusal),
  };
  return h(
    "form.card.lock",
    { onsubmit: submitting(() => send(keyEntered)) },
    h("h1", {}, "Front desk"),
    codeField("Desk key", typedKey, (typedKey) => send(set, { typedKey }), props),
    message(
      { lines: 2, hint: "This is the server's API key. This tab keeps it until you lock the desk." },
      trouble,
    ),
    h("button.primary", {}, "Unlock"),
  );
}

function turnedOff() {
  return h(
    "div.card.narrow",
    {},
    h("h1", {}, "Live games are off"),
    h(
      "p",
      {},
      "To turn them on, start alley with ALLEY_API_KEY set to a secret. That secret is the desk's key.",
    ),
    h("pre", {}, 'export ALLEY_API_KEY="$(openssl rand -hex 16)"\necho "$ALLEY_API_KEY"\nalley'),
  );
}
