// Shows the view that the address names. Secrets live in the fragment, which is never sent.

/** @typedef {(root: Element, signal: AbortSignal, ...parts: string[]) => void} View */

const BOARD = "shared/board/board.css";

/** Each is fetched, with its styles, when it is first asked for. @type {Record<string, { load: () => Promise<{ view: View }>, styles: string[] }>} */
const VIEWS = {
  bowling: { load: () => import("./bowling/view.js"), styles: ["bowling/bowling.css"] },
  pinball: { load: () => import("./pinball/view.js"), styles: ["pinball/pinball.css"] },
  darts: { load: () => import("./darts/view.js"), styles: ["darts/darts.css", "darts/kakao/kakao.css"] },
  desk: { load: () => import("./desk/view.js"), styles: ["desk/desk.css", "desk/bowlers.css"] },
  scoreboard: { load: () => import("./scoreboard/view.js"), styles: [BOARD] },
  console: { load: () => import("./console/view.js"), styles: [BOARD, "console/console.css"] },
};
const SECTIONS = ["bowling", "pinball", "darts", "desk", "game"];

const main = /** @type {Element} */ (document.querySelector("main"));
const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
/** @type {Map<string, HTMLLinkElement>} */
const styles = new Map();
let leaving = new AbortController();
/** A static import would hold up the request for the view. */
const guarded = import("./shared/taps.js").then(({ guardTaps }) => guardTaps());

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, asked, ...parts] = location.hash.split("?")[0].split("/");
  const { signal } = leaving;
  const section = SECTIONS.includes(asked) ? asked : "bowling";
  const name = section === "game" ? (parts[1] ? "console" : "scoreboard") : section;
  const isSupported = canShow(name);
  tooOld.hidden = isSupported;
  document.body.dataset.view = isSupported ? section : "unsupported";
  document.title = "alley";
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === `#/${section}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  main.textContent = "";
  if (!isSupported) return;

  const wanted = VIEWS[name].styles;
  for (const [file, link] of styles) link.media = wanted.includes(file) ? "all" : "not all";
  const loading = Promise.all([VIEWS[name].load(), guarded, ...wanted.map(loadStyles)]);
  const loaded = await loading.catch((error) => {
    if (error instanceof SyntaxError) tooOld.hidden = signal.aborted;
    // The page's own script hears of a lost style sheet, but not of a lost module.
    else main.dispatchEvent(new Event("error"));
  });
  if (loaded && !signal.aborted) loaded[0].view(main, signal, ...parts);
}

/** @param {string} file */
function loadStyles(file) {
  const link = styles.get(file) ?? document.head.appendChild(document.createElement("link"));
  if (!styles.has(file)) Object.assign(link, { rel: "stylesheet", href: new URL(file, import.meta.url) });
  styles.set(file, link);
  return (
    link.sheet ??
    new Promise((resolve, reject) => {
      link.addEventListener("load", resolve);
      link.addEventListener("error", reject);
    })
  );
}

/** @param {string} name a view's */
function canShow(name) {
  // Of what every view needs, this came last to Chromium and to Safari.
  if (!CSS.supports("inset", "0")) return false;
  const hasDialogs = name === "desk" || name === "darts" || name === "console";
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

addEventListener("hashchange", route);
addEventListener("click", stayOnOpenView);
route();
