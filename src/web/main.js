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
const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, asked, ...parts] = location.hash.split("?")[0].split("/");
  const name = VIEWS.has(asked) ? asked : "bowling";
  const isSupported = canShow(name, parts);
  tooOld.hidden = isSupported;
  document.body.dataset.view = isSupported ? name : "unsupported";
  document.title = "alley";
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === `#/${name}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  main.textContent = "";
  if (isSupported) VIEWS.get(name)?.(main, leaving.signal, ...parts);
}

/** @param {string} name a view's @param {string[]} parts the rest of its address */
function canShow(name, parts) {
  // Of what every view needs, this came last to Chromium and to Safari.
  if (!CSS.supports("inset", "0")) return false;
  const hasDialogs = name === "desk" || name === "darts" || (name === "game" && Boolean(parts[1]));
  return !hasDialogs || "showModal" in document.createElement("dialog");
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
