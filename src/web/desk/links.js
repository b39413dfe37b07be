// A party's or a lane's two links, to copy or scan.

import { call, isOutage, RETRY_MS } from "../shared/api.js";
import { button } from "../shared/controls.js";
import { copyText } from "../shared/curl.js";
import { h } from "../shared/dom.js";
import { pause } from "../shared/util.js";
import { during, set } from "../shared/view.js";
import { GAMES, LANES } from "./reading.js";
import { wordsFor } from "./words.js";

/** @import { QrSquares } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Desk, Send } from "./state.js" */

/** @typedef {{ href: string, rows: string[] | null }} Link */
/** @typedef {{ id: string, screens: Link[], sensorToken?: string }} Links the scoreboard's is first, then the console's */

/** The light squares that a scanner needs around a code. */
const MARGIN = 4;

export const LANE_CAPTIONS = [
  ["The lane's TV", "It shows whoever is on this lane."],
  ["The lane's tablet", "It keeps score for every party here."],
];

/** Reads the links of whatever the dialog shows. @param {AbortSignal} signal @returns {Effect<Desk>} */
export function readingLinks(signal) {
  return during(signal, pathOfLinks, async (path, { state: { key, panel }, send, signal }) => {
    const links = await readLinks(path, key, signal, panel?.kind === "party" ? panel.id : undefined);
    if (links) send(set, "code" in links ? { trouble: { words: wordsFor(links) } } : { links });
  });
}

/** @param {Desk} desk */
function pathOfLinks({ panel, links }) {
  if (links) return null;
  if (panel?.kind === "party") return `${GAMES}/${panel.id}/token`;
  return panel?.kind === "lane" && panel.step === "links" ? `${LANES}/${panel.lane}` : null;
}

/**
 * Asks through an outage, and gives `null` if `signal` ends first.
 * @param {string} path @param {string} secret @param {AbortSignal} signal
 * @param {string} [gameId] for a party, whose token comes without it
 * @returns {Promise<Links | Problem | null>}
 */
export async function readLinks(path, secret, signal, gameId) {
  while (!signal.aborted) {
    /** @type {Answer<{ id: string, token: string, sensor_token?: string }>} */
    const answer = await call("GET", path, { secret });
    if (answer.ok) {
      const id = gameId ?? answer.value.id;
      const screens = await Promise.all(
        [id, `${id}/${answer.value.token}`].map((end) => linkTo(end, secret)),
      );
      return { id, screens, sensorToken: answer.value.sensor_token };
    }
    if (!isOutage(answer.problem)) return answer.problem;
    await pause(RETRY_MS);
  }
  return null;
}

/** @param {string} end @param {string} secret @returns {Promise<Link>} */
async function linkTo(end, secret) {
  const { href } = new URL(`./#/game/${end}`, location.href);
  /** @type {Answer<QrSquares>} */
  const code = await call("POST", "qr", { secret, body: { text: href } });
  return { href, rows: code.ok ? code.value.rows : null };
}

/** @param {Desk} desk @param {string[][]} captions each link's title and purpose @param {Send} send */
export function handout(desk, captions, send) {
  return h(
    "div.stack",
    {},
    h(
      "div.handout",
      {},
      ...captions.map((caption, index) => linkCard(desk, caption, desk.links?.screens[index], send)),
    ),
    localWarning(),
  );
}

export function localWarning() {
  const words =
    "These links work only on this computer. For phones and TVs, open the desk at the server's network address.";
  return /^(localhost|127\..*|\[::1\])$/.test(location.hostname) && h("p.hint", {}, words);
}

/** @param {Desk} desk @param {string[]} caption @param {Link | undefined} link @param {Send} send */
function linkCard({ copied, trouble }, [title, purpose], link, send) {
  /** @param {MouseEvent} event */
  const onCopy = ({ target }) => {
    const source = /** @type {Element} */ (target).closest("section")?.querySelector("a");
    if (source && copyText(source)) send(set, { copied: link?.href });
  };
  const standIn = link || trouble ? "No code could be made." : "Waiting for the server…";
  return h(
    "section.link",
    { "aria-label": title },
    h("strong", {}, title),
    h("p.hint", {}, purpose),
    link?.rows ? qrCode(link.rows, title) : h("p.qr", {}, standIn),
    h("a.code", { href: link?.href, target: "_blank", rel: "noopener" }, link?.href),
    button(copied === link?.href ? "Copied" : "Copy", onCopy, {
      isAllowed: Boolean(link),
      "aria-live": "polite",
    }),
  );
}

/** @param {string[]} rows @param {string} title */
export function qrCode(rows, title) {
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return h(
    "svg.qr",
    { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": `QR code: ${title}` },
    h("path", { d: runs.join(""), "shape-rendering": "crispEdges" }),
  );
}
