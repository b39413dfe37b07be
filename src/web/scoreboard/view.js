// The scoreboard of a game or a lane, for a TV or a phone.

import { checkingZone } from "../shared/printing.js";
import { runView } from "../shared/view.js";
import { drawBoard } from "../shared/board/board.js";
import { following, initialBoard, readingSeries } from "../shared/board/state.js";
import { boardTitle } from "../shared/board/words.js";

/** @param {Element} root @param {AbortSignal} signal */
export function view(root, signal, id = "") {
  runView(root, signal, {
    state: initialBoard(id),
    draw: (board, send) => drawBoard(board, send),
    effects: [
      following(signal, (id) => `#/game/${id}`),
      readingSeries(signal),
      checkingZone(signal, ({ game }) => game),
      (board) => (document.title = boardTitle(board)),
    ],
  });
}
