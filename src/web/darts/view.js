// The darts playground, which shows the game that the address names.

import { h, patch } from "../shared/dom.js";
import { ifAllowed } from "../shared/util.js";
import { kakaoView } from "./kakao/view.js";
import { scorerView } from "./scorer.js";

const GAMES = new Map([
  ["x01", "501"],
  ["cricket", "Cricket"],
  ["kakao", "Kakao puzzle"],
]);
const LATEST_GAME = "alley/darts/latest";

/** @param {Element} root @param {AbortSignal} signal @param {string} [asked] */
export function view(root, signal, asked = "") {
  const game = [asked, ...defaultGames()].find((name) => GAMES.has(name));
  ifAllowed(() => localStorage.setItem(LATEST_GAME, String(game)));
  const links = [...GAMES].map(([name, label]) =>
    h("a", { href: `#/darts/${name}`, "aria-current": name === game ? "page" : null }, label),
  );
  patch(root, h("nav.darts-games", { "aria-label": "Darts games" }, ...links), h("div"));
  if (game === "x01" || game === "cricket") scorerView(root.children[1], signal, game);
  else kakaoView(root.children[1], signal);
}

/** For an address that names no game, best first. Only the puzzle's address has a query. */
function defaultGames() {
  return [
    location.hash.includes("?") ? "kakao" : "",
    ifAllowed(() => localStorage.getItem(LATEST_GAME)) ?? "",
    "x01",
  ];
}
