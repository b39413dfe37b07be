// A game's or a lane's link: the scoreboard, and with a token the console too.

import { call } from "../shared/api.js";
import { cheer } from "../shared/sheet.js";
import { laneConsole } from "./console.js";
import { div, el, fill } from "./elements.js";
import { banner, name, standings } from "./scoreboard.js";
import { follow } from "./stream.js";

/** @import { Game } from "api-types" */

const CHEER_MS = 2400;

/** @param {Element} root @param {AbortSignal} signal */
export function laneView(root, signal, id = "", token = "") {
  const path = `bowling/games/${encodeURIComponent(id)}`;
  /** @type {Game | null} */
  let game = null;
  /** Nothing has come since the stream opened, so whatever comes next is the truth. */
  let isFresh = true;
  let cheering = 0;

  const header = el("header", { className: "banner", role: "status" });
  const board = div("standings");
  const offline = el("p", { className: "offline", role: "alert" });
  const celebration = el("div", { className: "celebration", role: "status" });
  const controls = token
    ? laneConsole({ path, token, signal, onGame: (answer) => answer.id === game?.id && show(answer) })
    : null;

  /** @param {string} id */
  const addressOf = (id) => `#/game/${id}${token && `/${token}`}`;

  /** @param {Game} next */
  function show(next) {
    const before = game?.id === next.id ? game : null;
    if (before && next.version <= before.version && !isFresh) return;
    [game, isFresh] = [next, false];
    // A game's own link goes on with its party. A lane's stream does that by itself.
    const sequel = next.id === id && next.next_game && addressOf(next.next_game);
    if (sequel && before && !before.next_game) return location.replace(sequel);
    if (before && next.version > before.version) celebrate(next);

    fill(header, ...banner(next), sequel ? el("a", { href: sequel }, "Their next game") : null);
    const focused = [...board.querySelectorAll(".frame")].findIndex(
      (frame) => frame === document.activeElement,
    );
    fill(board, ...standings(next, controls?.correct));
    /** @type {HTMLElement | undefined} */ (board.querySelectorAll(".frame")[focused])?.focus();
    board.style.setProperty("--players", String(next.players.length));
    controls?.show(next);
  }

  /** @param {string} message */
  function showNothing(message) {
    game = null;
    fill(header);
    fill(board, el("p", { className: "notice" }, message));
    controls?.show(null);
  }

  /** @param {Game} game */
  function celebrate({ last_change, players }) {
    const player =
      last_change.kind === "roll" ? players.find((each) => each.player === last_change.player) : undefined;
    const words = player && cheer(player.sheet);
    clearTimeout(cheering);
    fill(celebration, words ? div("", el("strong", {}, words), name(player)) : null);
    cheering = setTimeout(() => fill(celebration), CHEER_MS);
  }

  const showVacant = () => showNothing("This lane is waiting for a game.");
  showNothing("Connecting…");
  follow(
    path,
    {
      async onOpen() {
        isFresh = true;
        fill(offline);
        // The stream of a lane with no game opens in silence.
        const answer = await call("GET", path);
        if (isFresh && !answer.ok && answer.problem.status === 404) showVacant();
      },
      onGame: (next) => (next ? show(next) : showVacant()),
      onDown(problem) {
        const isGone = problem?.status === 404;
        fill(offline, !isGone && "Offline. Reconnecting…");
        if (isGone)
          showNothing(problem.code === "live_games_off" ? problem.detail : "There is no game at this link.");
      },
    },
    signal,
  );

  const view = div(
    controls ? "lane with-console" : "lane",
    offline,
    header,
    controls?.element ?? null,
    board,
    celebration,
  );
  root.append(view);
}
