// A dartboard to tap. Its rings are all about as wide as a finger, unlike a real board's.

import { h } from "../shared/dom.js";

const CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
const BED_ANGLE = (2 * Math.PI) / CLOCKWISE.length;
const RINGS = [
  { letter: "S", name: "Inner single", from: 48, to: 84 },
  { letter: "T", name: "Treble", from: 84, to: 123 },
  { letter: "S", name: "Single", from: 123, to: 162 },
  { letter: "D", name: "Double", from: 162, to: 199 },
];
const NUMBERS_RADIUS = 143;
const BULLS = [
  { dart: "S25", name: "Outer bull", radius: 48, colour: "green" },
  { dart: "D25", name: "Bull", radius: 23, colour: "red" },
];

/** @param {number} radius @param {number} beds clockwise from the middle of the 20 */
function point(radius, beds) {
  const angle = beds * BED_ANGLE;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((value) => value.toFixed(2));
}

/** @param {{ from: number, to: number }} ring @param {number} index */
function outline({ from, to }, index) {
  const outer = `M${point(to, index - 0.5)} A${to},${to} 0 0 1 ${point(to, index + 0.5)}`;
  return `${outer} L${point(from, index + 0.5)} A${from},${from} 0 0 0 ${point(from, index - 0.5)}Z`;
}

/** A tap is passed on even if it is not allowed, to be refused in words. @param {(dart: string) => void} onHit @param {boolean} isAllowed */
export function dartboard(onHit, isAllowed) {
  /** @param {string} dart @param {string} name @param {string} colour */
  const target = (dart, name, colour) => ({
    class: colour,
    role: "button",
    "aria-label": name,
    "aria-disabled": !isAllowed,
    onclick: () => onHit(dart),
  });
  const beds = CLOCKWISE.flatMap((number, index) => {
    const [plain, bright] = index % 2 ? ["cream", "green"] : ["black", "red"];
    const [x, y] = point(NUMBERS_RADIUS, index);
    const areas = RINGS.map((ring) =>
      h("path.bed", {
        d: outline(ring, index),
        ...target(ring.letter + number, `${ring.name} ${number}`, ring.letter === "S" ? plain : bright),
      }),
    );
    return [...areas, h("text", { x, y, class: `on-${plain}`, "aria-hidden": true }, number)];
  });
  return h(
    "svg.dartboard",
    { viewBox: "-204 -204 408 408", role: "group", "aria-label": "Dartboard", class: !isAllowed && "stale" },
    h("circle.rim", { r: 204 }),
    ...beds,
    ...BULLS.map(({ dart, name, radius, colour }) =>
      h("circle.bed", { r: radius, ...target(dart, name, colour) }),
    ),
  );
}
