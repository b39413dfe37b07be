// Shows the view that the address names. Secrets live in the fragment, which is never sent.

import { bowlingView } from "./bowling/view.js";
import { consoleView } from "./console/view.js";
import { dartsView } from "./darts/view.js";
import { deskView } from "./desk/view.js";
import { pinballView } from "./pinball/view.js";
import { scoreboardView } from "./scoreboard/view.js";
import { dropStrayTaps } from "./shared/taps.js";

/** @type {Map<string, (root: Element, signal: AbortSignal, ...parts: string[]) => void>} */
const VIEWS = new Map([
  ["bowling", bowlingView],
  ["pinball", pinballView],
  ["darts", dartsView],
  ["desk", deskView],
  ["game", gameView],
]);

/** @param {Element} root @param {AbortSignal} signal @param {string[]} parts an id, and any token */
function gameView(root, signal, ...parts) {
  (parts[1] ? consoleView : scoreboardView)(root, signal, ...parts);
}

const main = /** @type {Element} */ (document.querySelector("main"));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, asked, ...parts] = location.hash.split("?")[0].split("/");
  const name = VIEWS.has(asked) ? asked : "bowling";
  document.body.dataset.view = name;
  document.title = "alley";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  main.replaceChildren();
  VIEWS.get(name)?.(main, leaving.signal, ...parts);
}

/**
 * Following the link to the open view would start it again.
 * @param {MouseEvent} event
 */
function stayOnOpenView(event) {
  const isOpen =
    event.target instanceof Element && event.target.closest(`a[href="#/${document.body.dataset.view}"]`);
  if (isOpen && !event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
}

dropStrayTaps();
addEventListener("hashchange", route);
addEventListener("click", stayOnOpenView);
route();
