import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { PHONE, control, press, sees, serve, snap, visit } from "./harness.js";

const open = async (t, view, options) =>
  visit(t, `${(await serve(t, { live: false })).url}/${view}`, options);
const runCurl = async (page) =>
  JSON.parse(execSync(await page.getByLabel("curl command").textContent(), { stdio: "pipe" }));

test("a whole game on the keypad", async (t) => {
  const page = await open(t, "");
  await press(page, "9");
  await sees(page, ".summary .hint", /1 pin standing/);
  const offered = await page.locator(".keypad [aria-disabled=false]").allTextContents();
  assert.deepEqual(offered, ["–", "G", "F", "/"]);

  await press(
    page,
    ..."Miss 8 Spare 7 2 Strike 9 Spare Foul 9 Strike Gutter Spare 9 Miss Strike Strike 7".split(" "),
  );
  await press(page, "Undo", "8");
  await sees(page, ".figure", "150");
  const totals = await page.locator(".running").allTextContents();
  assert.deepEqual(totals.map(Number), [9, 26, 35, 55, 65, 74, 94, 113, 122, 150]);
  assert.equal(await page.locator(".keypad [aria-disabled=false]").count(), 0);
  assert.equal((await runCurl(page)).total, 150);
});

test("marks, the pin deck, the keyboard and the rules work on one game", async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  const marks = page.getByLabel("Or type the marks");
  await sees(page, ".figure", "0");
  await marks.fill("X 9/ (7)2 X X");
  await sees(page, ".cheer", "Double!");
  await press(page, "Pin 7", "Pin 10", "Enter: 2 pins left");
  await sees(page, ".summary .hint", /2 pins standing/);
  assert.ok(await control(page, "Pin 5").isDisabled());
  await snap(page, "bowling");
  await page.keyboard.press("/");
  await page.getByLabel("Rules").selectOption("current_frame");
  await sees(page, ".figure", "136");
  assert.equal(await marks.inputValue(), "X 9/ (7)2 X X (8)/");

  await marks.fill("X 7'");
  await sees(page, "label:has(input) + .error", /Character 4/);
  assert.equal(await page.locator(".error mark").textContent(), "'");
  await page.setViewportSize(PHONE);
  await snap(page, "bowling-phone");
});

test("a pinball board is pasted, searched, painted and launched", async (t) => {
  const page = await open(t, "#/pinball", { reducedMotion: "reduce" });
  await sees(page, ".summary .hint", /^Best: from/);
  assert.equal(String((await runCurl(page)).max_score), await page.locator(".figure").textContent());
  await snap(page, "pinball");

  const paste = page.getByLabel("Or paste rows");
  await paste.fill("0 3\n1 x");
  await sees(page, "label:has(textarea) + .error", /row 1, column 1/);
  await paste.fill('{"board": [[0, 3], [1, 0]]}');
  await sees(page, ".figure", "3");

  await press(page, "Black hole");
  const table = page.getByRole("application");
  await table.press("ArrowRight");
  await table.press("Enter");
  assert.equal(await paste.inputValue(), "0 -1\n1 0");
  await press(page, "Launch right");
  await table.click({ position: { x: 20, y: 20 } });
  await sees(page, ".summary .hint", "From row 0, column 0, going right, into a black hole.");
  assert.equal((await runCurl(page)).end, "black_hole");
});

test("the ball runs its path, and the score counts up", async (t) => {
  const page = await open(t, "#/pinball", { viewport: PHONE, colorScheme: "dark" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Or paste rows").fill("0 0 0 0 3\n2 0 0 0 4\n1 0 0 0 3\n0 0 0 0 4");
  await sees(page, ".summary .hint", /^Best/);
  assert.equal(await page.locator(".figure").textContent(), "0");
  await page.clock.runFor(9000);
  await sees(page, ".figure", "13");
  await snap(page, "pinball-phone");
});

test("three darts and their working", async (t) => {
  const page = await open(t, "#/darts");
  await press(page, "1", "Single", "2", "Double", "Star *", "3", "Triple");
  await sees(page, ".figure", "37");
  const second = await page.locator("tbody tr:nth-child(2) td").allTextContents();
  assert.deepEqual(second, ["2", "2D*", "2² = 4", "× 2", "8", "10"]);
  assert.equal((await runCurl(page)).total, 37);
  await snap(page, "darts");
  await page.getByLabel("Or type the throws").fill("11S");
  await sees(page, "label + .error", /0 to 10/);
  await page.setViewportSize(PHONE);
  await snap(page, "darts-phone");
});

test("with live games off, the page says how to turn them on", async (t) => {
  const page = await open(t, "#/desk");
  await sees(page, "main p", /ALLEY_API_KEY/);
  await snap(page, "desk-off");
  await page.evaluate(() => (location.hash = "#/game/abc"));
  await sees(page, ".notice", /ALLEY_API_KEY/);
});

test("fast typing loses no ball, and turning no-tap on moves none", async (t) => {
  const page = await open(t, "");
  await sees(page, ".figure", "0");
  await page.keyboard.type("9/7390");
  await sees(page, ".figure", "45");
  await page.getByLabel("No-tap").selectOption("9");
  await sees(page, ".row + .error", /no-tap/);
  assert.equal(await page.getByLabel("Or type the marks").inputValue(), "9/ 7/ 9-");
  assert.equal(await page.getByLabel("No-tap").inputValue(), "");
});
