// Gives the keys to a bowler other than the one who seems to be up.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { choices, chooseBowler } from "./entering.js";
import { show } from "./state.js";
import { whoseTurn } from "./words.js";

/** @import { Content } from "../shared/dialog.js" */
/** @import { Send, State } from "./state.js" */

/** @param {State} state @param {Send} send @returns {Content} */
export function bowlerDialog(state, send) {
  const rows = choices(state).map((turn) => {
    const label = h("span", {}, whoseTurn(state.game, turn), `, frame ${turn.frame}, ball ${turn.ball}`);
    return h(
      "li",
      { key: turn.player },
      button(label, () => send(chooseBowler, turn)),
    );
  });
  const onClose = () => send(show, null);
  return {
    title: "Who is bowling?",
    onClose,
    body: [h("ol.line-up", {}, ...rows), button("Cancel", onClose)],
  };
}
