// Whether a scoreboard can be read, on any screen and in any font.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FONTS, PHONE, TV, inFont, sees, serve, snap } from "./harness.js";
import { SMALL_TV, drawn, open, watch } from "./scoreboard.js";

const TABLET = { width: 1024, height: 768 };
const UPRIGHT_TABLET = { width: 768, height: 1024 };
const SMALL_PHONE = { width: 320, height: 568 };
const LARGE = [TV, SMALL_TV, TABLET, UPRIGHT_TABLET];
const READABLE_PX = 12;
/** Of the smaller one's size. With less between them, two numbers read as one. */
const LEAST_GAP = 0.45;

const TEAMS = ["Tuesday Night Pin Crushers", "The Holy Rollers", "Split Happens", "Gutters"];
const USUAL_NAMES = ["Christopher Anderson", "Mohammed", "민준", "Anne-Marie O'Neill", "Jo", "Wilhelmina"];
const HARD_NAMES = [
  "Christopher Anderson",
  "Christopher Andrews",
  "عبد الرحمن بن محمد بن عبد الله آل سعود",
  "민준",
  "W".repeat(64),
  "Maria de los Ángeles Fernández-Villaverde y Rodríguez de la Vega",
  "<img src=x onerror=alert(1)>",
];

async function measure(page, viewport) {
  await page.setViewportSize(viewport);
  await drawn(page);
  return page.evaluate(survey, { READABLE_PX, LEAST_GAP });
}

/** Runs in the page, and lists the texts that are cut, broken in mid-word, too small, or too close to a neighbour. */
function survey({ READABLE_PX, LEAST_GAP }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;
  const texts = all(".scoreboard *")
    .filter((each) => !each.closest(".board-aside") && each.checkVisibility())
    .filter((each) => getComputedStyle(each).clipPath === "none")
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
    .map((node) => {
      const range = new Range();
      range.selectNode(node);
      const element = node.parentElement;
      const size = parseFloat(getComputedStyle(element).fontSize);
      return { node, words: node.data, element, size, box: range.getBoundingClientRect() };
    });
  const figures = texts.filter(({ element }) =>
    element.matches(".running, .totals strong, .column-heads span, .team-total > *"),
  );
  const isTooClose = (a, b) =>
    Math.abs(a.box.top + a.box.bottom - b.box.top - b.box.bottom) < Math.max(a.size, b.size) &&
    a.box.left < b.box.left &&
    b.box.left - a.box.right < LEAST_GAP * Math.min(a.size, b.size);
  const isOutside = ({ element, box }) => {
    const room = element.closest(".frame, .team-total, .player, table, .scoreboard").getBoundingClientRect();
    return (
      box.left < room.left - 1 ||
      box.right > Math.min(room.right, element.closest("table") ? Infinity : innerWidth) + 1
    );
  };
  const isOverfull = (box) =>
    box.firstChild.offsetHeight > box.clientHeight || box.scrollWidth > box.clientWidth + 1;
  const isBroken = ({ node }) =>
    [...node.data.matchAll(/[a-z]+/gi)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    });
  const list = document.querySelector(".standings, .ranking");
  return {
    cut: [
      ...[...all(".fitted").filter(isOverfull), ...all(".team-total").filter(spills)].map(
        (box) => box.textContent,
      ),
      ...texts.filter(isOutside).map(({ words }) => words),
    ],
    broken: texts.filter(isBroken).map(({ words }) => words),
    small: texts.filter(({ size }) => size < READABLE_PX).map(({ words, size }) => `${words}: ${size}px`),
    close: figures.flatMap((a) =>
      figures.filter((b) => isTooClose(a, b)).map((b) => `${a.words} ${b.words}`),
    ),
    scrolls: spills(list) || spills(document.documentElement),
    filled: (list.closest(".results") ?? list.lastChild).getBoundingClientRect().bottom / innerHeight,
  };
}

/** The faults of the page on each of the screens. With `isUnattended`, nobody is there to scroll it. */
async function faultsOf(page, name, viewports, { isUnattended = false } = {}) {
  const faults = [];
  for (const viewport of viewports) {
    const { scrolls, filled, ...kinds } = await measure(page, viewport);
    const where = `${name}-${viewport.width}`;
    await snap(page, where);
    for (const [kind, texts] of Object.entries(kinds)) {
      if (texts.length) faults.push({ where, kind, texts: [...new Set(texts)].slice(0, 4) });
    }
    if (isUnattended && (scrolls || filled < 0.9)) faults.push({ where, scrolls, filled });
  }
  return faults;
}

/** The last of four games, in its tenth frame. Frames have three digits, and series have four. */
async function lateInTheNight(server, count, teams) {
  const players = Array.from({ length: count }, (_, index) => ({
    name: USUAL_NAMES[index % USUAL_NAMES.length],
    handicap: 300 - index,
    ...(teams && { team: TEAMS[index % teams] }),
    ...(index === 3 && { no_tap: 9 }),
  }));
  let game = await open(server, players, { lane: 17, pair: teams === 2, max_games: 4 });
  const strike = async (frame) => {
    for (let player = 1; player <= count; player++) {
      await game.api("PUT", `/players/${player}/frames/${frame}`, { marks: "X" });
    }
  };
  for (let played = 0; played < 3; played++) {
    await strike(1);
    game = await game.next();
  }
  for (let frame = 1; frame <= 9; frame++) await strike(frame);
  await game.bowl("X", { standing: [7, 10] });
  return game;
}

for (const [count, teams] of [
  [1, 0],
  [3, 0],
  [6, 0],
  [6, 2],
  [12, 2],
  [12, 4],
]) {
  test(`${count} players in ${teams} teams can be read on every screen, in a wide font and a narrow`, async (t) => {
    const server = await serve(t);
    const game = await lateInTheNight(server, count, teams);
    const page = await watch(t, server, game, { colorScheme: "dark" });
    const faults = [];
    async function check(moment, words) {
      for (const font of FONTS) {
        const name = `board-${count}-${teams}-${moment}-${font.split(" ")[0]}`;
        await inFont(page, font);
        await sees(page, ".call .hint, .verdict p", words);
        faults.push(...(await faultsOf(page, name, LARGE, { isUnattended: true })));
        faults.push(...(await faultsOf(page, name, [PHONE, SMALL_PHONE])));
      }
    }
    await check("playing", /frame 10/);
    await game.api("PATCH", "", { closed: true });
    await check("over", /(with|of|scored) \d/);
    assert.deepEqual(faults, []);
  });
}

test("the board beside a console can be read too", async (t) => {
  const server = await serve(t);
  const { id, token } = await lateInTheNight(server, 6, 2);
  const page = await watch(t, server, { id: `${id}/${token}` });
  for (const font of FONTS) {
    await inFont(page, font);
    await sees(page, ".call .hint", /frame 10/);
    const name = `board-console-${font.split(" ")[0]}`;
    assert.deepEqual(await faultsOf(page, name, [TABLET, UPRIGHT_TABLET, SMALL_PHONE]), []);
  }
});

for (const count of [2, 12]) {
  test(`the longest names are whole in a party of ${count}, and stay text`, async (t) => {
    const server = await serve(t);
    const players = Array.from({ length: count }, (_, index) => ({
      name: HARD_NAMES[(index + 3) % HARD_NAMES.length],
      team: HARD_NAMES[4 + (index % 2)],
      ...(index === 11 && { blind: 150 }),
    }));
    const page = await watch(t, server, await open(server, players));
    for (const font of FONTS) {
      await inFont(page, font);
      await sees(page, ".rack strong", "10 pins");
      const shown = await page.locator(".who bdi").allTextContents();
      assert.deepEqual(shown.sort(), players.map(({ name }) => name).sort());
      for (const viewport of [...LARGE, SMALL_PHONE]) {
        const { cut, small, scrolls } = await measure(page, viewport);
        await snap(page, `board-long-${count}-${viewport.width}`);
        assert.deepEqual(cut, [], `${font} ${viewport.width}`);
        if (viewport === SMALL_PHONE) assert.deepEqual(small, []);
        else assert.ok(!scrolls, `${font} ${viewport.width}`);
      }
    }
  });
}
