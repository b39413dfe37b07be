// Shows the view that the address names. Secrets live in the fragment, which is never sent.

import { bowlingView } from "./bowling.js";
import { dartsView } from "./darts.js";
import { deskView } from "./desk.js";
import { laneView } from "./lane.js";
import { pinballView } from "./pinball.js";

/** @type {Map<string, (signal: AbortSignal, ...parts: string[]) => HTMLElement>} */
const VIEWS = new Map([
  ["bowling", bowlingView],
  ["pinball", pinballView],
  ["darts", dartsView],
  ["desk", deskView],
  ["game", laneView],
]);

let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, asked, ...parts] = location.hash.split("/");
  const name = VIEWS.has(asked) ? asked : "bowling";
  document.body.dataset.view = name;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  document.querySelector("main")?.replaceChildren(VIEWS.get(name)?.(leaving.signal, ...parts) ?? "");
}

addEventListener("hashchange", route);
route();
