// What the desk shows until it has a key.

import { codeField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { set } from "../shared/view.js";
import { submitting } from "./forms.js";
import { keyEntered } from "./state.js";

/** @import { Desk, Send } from "./state.js" */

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
      {
        lines: 2,
        hint: "Type the staff key or the API key. It is kept until you lock the desk or close this tab.",
      },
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
