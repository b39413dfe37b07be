import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, press, sees, snap } from "./harness.js";
import { open, paste, runCurl, settled } from "./playground.js";

const EMPTY = "0 0 0\n0 0 0\n0 0 0";
const field = (page) => page.getByLabel("Or paste rows");
const board = (page) => page.getByRole("application");

/** The middle of a cell of a 3×3 board, in the viewport. */
async function pointAt(page, row, col) {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board(page).boundingBox();
  return [x + (width * (col + 0.5)) / 3, y + (height * (row + 0.5)) / 3];
}

test("a board is pasted, searched, painted and launched", async (t) => {
  const page = await open(t, "pinball");
  await sees(page, ".summary .hint", /^Best: from/);
  assert.equal(String((await runCurl(page)).max_score), await page.locator(".figure").textContent());
  await snap(page, "pinball");

  await field(page).fill("0 3\n1 x");
  await sees(page, ".error", /row 1, column 1/);
  await sees(page, ".figure", "–");
  await field(page).fill('{"board": [[0, 3], [1, 0]]}');
  await sees(page, ".figure", "3");

  await press(page, "Black hole");
  await board(page).press("ArrowRight");
  await board(page).press("Enter");
  assert.equal(await field(page).inputValue(), "0 -1\n1 0");
  await press(page, "Right");
  await board(page).click({ position: { x: 20, y: 20 } });
  await sees(page, ".summary .hint", "From row 0, column 0, going right, into a black hole.");
  assert.equal((await runCurl(page)).end, "black_hole");
  await press(page, "Find the best start");
  await sees(page, ".summary .hint", /^Best: from/);
});

test("the ball runs its path, and the score counts up", async (t) => {
  const page = await open(t, "pinball", { viewport: PHONE, colorScheme: "dark" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page).fill("0 0 0 0 3\n2 0 0 0 4\n1 0 0 0 3\n0 0 0 0 4");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(page, "Find the best start");
  await sees(page, ".figure:not(.stale)", "0");
  await page.clock.runFor(9000);
  await sees(page, ".figure", "13");
  await snap(page, "pinball-phone");
});

test("a pasted board replaces the old one, with or without its size line", async (t) => {
  const page = await open(t, "pinball");
  for (const heading of ["", "2\r\n", "1\n2\n"]) {
    await paste(field(page), `${heading}0 3\n1 0\n`);
    await settled(page);
    await sees(page, ".figure", "3");
    assert.match(await page.getByLabel("curl command").textContent(), /"board":\[\[0,3\],\[1,0\]\]/);
    await press(page, "Random");
  }
});

test("the board has row and column numbers, and its tools have names", async (t) => {
  const page = await open(t, "pinball");
  await field(page).fill("0 0 0\n0 0 0");
  assert.deepEqual(await page.locator(".ruler.rows text").allTextContents(), ["0", "1"]);
  assert.deepEqual(await page.locator(".ruler.cols text").allTextContents(), ["0", "1", "2"]);
  assert.ok(await page.locator(".ruler.cols text").last().isVisible());
  for (const tool of await page.locator(".tools button").allInnerTexts()) assert.match(tool, /\w{2}/);
});

test("a click after an error paints one cell, and each stroke can be undone", async (t) => {
  const page = await open(t, "pinball");
  await press(page, "Block 5");
  await field(page).fill("0 0 0\n0 0 0\n0 0 x");
  await sees(page, ".error", /row 2, column 2/);
  await page.mouse.move(...(await pointAt(page, 2, 2)));
  const box = await board(page).boundingBox();
  await page.mouse.down();
  await sees(page, ".summary .hint", /^Best/);
  assert.deepEqual(await board(page).boundingBox(), box);
  await page.mouse.up();
  const oneCell = "0 0 0\n0 0 0\n0 0 5";
  assert.equal(await field(page).inputValue(), oneCell);

  await page.mouse.move(...(await pointAt(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, 0, 2)), { steps: 4 });
  await page.mouse.up();
  await press(page, "Empty", "Undo");
  assert.equal(await field(page).inputValue(), "5 5 5\n0 0 0\n0 0 5");
  await press(page, "Undo");
  assert.equal(await field(page).inputValue(), oneCell);
});

test("on a phone a swipe over the board scrolls, and a tap paints one cell", async (t) => {
  const page = await open(t, "pinball", { viewport: PHONE, hasTouch: true, isMobile: true });
  await field(page).fill(EMPTY);
  await press(page, "Block 5");
  await page.evaluate(() => scrollTo(0, 0));
  await page.touchscreen.tap(...(await pointAt(page, 1, 1)));

  const [x, y] = await pointAt(page, 2, 0);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const distance of [40, 80, 120, 160]) await touch("touchMove", { x, y: y - distance });
  await touch("touchEnd");
  await page.evaluate(async () => {
    while (scrollY === 0) await new Promise(requestAnimationFrame);
  });
  assert.equal(await field(page).inputValue(), "0 0 0\n0 5 0\n0 0 0");
});

test("a large board's curl command reads a file that the page saves", async (t) => {
  const page = await open(t, "pinball");
  const folder = mkdtempSync(join(tmpdir(), "alley-"));
  t.after(() => rmSync(folder, { recursive: true }));
  await page.getByLabel("New size").selectOption("100");
  await press(page, "Random");
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save board.json")]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  await sees(page, "pre", /@board\.json$/);
  await sees(page, ".figure", String((await runCurl(page, folder)).max_score));
  await page.setViewportSize(PHONE);
  await snap(page, "pinball-large");
});

test("a board is read from source code, packed digits or the puzzle's input file", async (t) => {
  const page = await open(t, "pinball");
  for (const text of [
    "int[][] board = {{0, 3}, {1, -1}};",
    "int board[2][2] = {\n  {0, 3},\n  {1, -1}\n};",
    '{"board": [[0, 3], [1, -1]], "start": {"row": 0}}',
    "[[0, 3], [1, -1",
    "0 3\n1 −1",
    "03\n1-1",
    "2\n2\n0 3\n1 -1\n3\n0 0 0\n0 0 0\n0 0 0",
  ]) {
    await field(page).fill(text);
    assert.match(await page.getByLabel("curl command").textContent(), /"board":\[\[0,3\],\[1,-1\]\]/, text);
  }
  await sees(page, ".message", /first of the 2 boards/);
  await field(page).fill("[[x, 3], [1, 0]]");
  await sees(page, ".error", /row 0, column 0/);
});

test("on a phone, the answer stays in sight of the button that asks for it", async (t) => {
  const page = await open(t, "pinball", { viewport: { width: 390, height: 664 } });
  await page.getByText("Find the start that scores most").waitFor();
  await press(page, "Random", "Find the best start");
  const { y, height } = await page.locator(".summary").boundingBox();
  assert.ok(y >= 0 && y + height <= 664 && (await page.evaluate(() => scrollY)) > 200);
});
