import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, control, tapTwice, press, sees, snap } from "./harness.js";
import { fades, holdRequests, open, runCurl, settled } from "./playground.js";

const SCORE = "**/bowling/score";
const field = (page) => page.getByLabel("Or type the marks");
const choose = (page, label, value) => page.getByLabel(label).selectOption(value);

async function assertMarks(page, marks) {
  await settled(page);
  assert.equal(await field(page).inputValue(), marks);
}

test("a whole game on the keypad", async (t) => {
  const page = await open(t, "bowling");
  const offered = () => page.locator(".keypad [aria-disabled=false]").allTextContents();
  await press(page, "9");
  await sees(page, ".summary .hint", /1 pin standing/);
  assert.deepEqual(await offered(), ["1", "–", "G", "F", "/"]);

  const keys = "Miss 8 Spare 7 2 Strike 9 Spare Foul 9 Strike Gutter Spare 9 Miss Strike Strike 7 Undo 8";
  await press(page, ...keys.split(" "));
  await sees(page, ".figure", "150");
  const totals = await page.locator(".running").allTextContents();
  assert.deepEqual(totals.map(Number), [9, 26, 35, 55, 65, 74, 94, 113, 122, 150]);
  assert.deepEqual(await offered(), []);
  assert.equal((await runCurl(page)).total, 150);
});

test("marks, the pin deck, the keyboard and the rules work on one game", async (t) => {
  const page = await open(t, "bowling", { colorScheme: "dark" });
  await field(page).fill("X 9/ (7)2 X X");
  await sees(page, ".cheer", "Double!");
  await press(page, "Pin 7", "Pin 10", "Enter: 2 pins left");
  await sees(page, ".summary .hint", /2 pins standing/);
  assert.ok(await control(page, "Pin 5").isDisabled());
  await snap(page, "bowling");
  await page.keyboard.press("/");
  await choose(page, "Rules", "current_frame");
  await sees(page, ".figure", "136");
  await assertMarks(page, "X 9/ (7)2 X X (8)/");
});

test("typed marks are scored afresh under each choice of rules", async (t) => {
  const page = await open(t, "bowling");
  const marks = "X 7/ 81 X -8 8/ -6 X X XX9";
  await field(page).fill(marks);
  await choose(page, "No-tap", "9");
  await sees(page, ".figure", "179");
  await choose(page, "No-tap", "");
  await sees(page, ".figure", "178");
  await assertMarks(page, marks);

  await field(page).fill("9 9 8/ X 9 72 9 X 9 9 9 9");
  await sees(page, ".marks .error", /only 1 is standing/);
  await choose(page, "No-tap", "9");
  await sees(page, ".figure", "243");
});

test("a typo keeps its text and its error under other rules, and no old total stands", async (t) => {
  const page = await open(t, "bowling", { viewport: PHONE });
  await field(page).fill("X 72");
  await sees(page, ".figure", "28");
  await field(page).fill("X 72 7' X");
  await choose(page, "Rules", "current_frame");
  await assertMarks(page, "X 72 7' X");
  await sees(page, ".marks .error", /Character 7/);
  await sees(page, ".error mark", "'");
  await sees(page, ".figure", "–");
  await fades(page, ".paper");
  await snap(page, "bowling-phone");
});

test("typing in the middle of the marks keeps the caret there", async (t) => {
  const page = await open(t, "bowling");
  await field(page).fill("X X");
  await field(page).press("ArrowLeft");
  for (const key of "72 ") {
    await page.keyboard.type(key);
    await settled(page);
  }
  await assertMarks(page, "X 72 X");
});

for (const [label, value, named, drop, total] of [
  ["Rules", "current_frame", "the 8 in frame 10 and the 1 in frame 10", "Drop 2 balls", "208"],
  ["No-tap", "9", "the miss in frame 3", "Drop 1 ball", "179"],
]) {
  test(`balls that would not be thrown under ${label} ${value} are named, and one tap drops them`, async (t) => {
    const page = await open(t, "bowling");
    const marks = "X 7/ 9- X -8 8/ -6 X X X81";
    await field(page).fill(marks);
    await choose(page, label, value);
    await sees(page, ".error p", `Under these rules, ${named} would not be thrown.`);
    assert.equal(await page.getByLabel(label).inputValue(), value);
    await snap(page, `bowling-${value}`);
    await press(page, drop);
    await sees(page, ".figure", total);
    await press(page, "Undo");
    await assertMarks(page, marks);
  });
}

test("fast typing loses no ball, and turning no-tap on moves none", async (t) => {
  const page = await open(t, "bowling");
  await page.keyboard.type("9/7390");
  await sees(page, ".figure", "45");
  await choose(page, "No-tap", "9");
  await press(page, "Drop 2 balls");
  await assertMarks(page, "9 7/ 9");
});

for (const [failure, fail] of [
  ["a cut link", (route) => route.abort()],
  ["a proxy's error page", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" })],
  [
    "a fault in the server",
    (route) =>
      route.fulfill({
        status: 500,
        json: { status: 500, code: "internal_error", detail: "The fault is ours." },
      }),
  ],
  ["a sign-in page", (route) => route.fulfill({ status: 200, body: "<h1>Sign in</h1>" })],
]) {
  test(`no tap is lost to ${failure}, even over a reload`, async (t) => {
    const page = await open(t, "bowling", { viewport: PHONE, colorScheme: "dark" });
    await press(page, "Strike");
    await assertMarks(page, "X");
    await page.route(SCORE, fail);
    await press(page, "7", "2", "5", "3");
    await sees(page, ".error", "Waiting to be entered: 7, 2, 5, 3.");
    await snap(page, "bowling-offline");
    await page.reload();
    await sees(page, ".outage", /Trying again/);
    await page.unroute(SCORE);
    await sees(page, ".figure", "36");
    await assertMarks(page, "X 72 53");
  });
}

test("entry stops at a refused tap, and says which were not entered", async (t) => {
  const page = await open(t, "bowling");
  const release = await holdRequests(page, SCORE);
  await press(page, "7", "8", "1");
  await fades(page, ".figure");
  release();
  await sees(page, ".error", /^Not entered: 8, 1\. .*only 3 are standing/);
  await assertMarks(page, "7");
});

test("the keypad stays under a finger through a cheer and an error", async (t) => {
  const page = await open(t, "bowling", { viewport: PHONE, hasTouch: true });
  const place = () => control(page, "Strike").boundingBox();
  const box = await place();
  for (const words of ["Strike!", "Double!"]) {
    // A touch is dropped on a key that has only just appeared, or been touched.
    await page.waitForTimeout(300);
    await page.touchscreen.tap(box.x + 10, box.y + 5);
    await sees(page, ".cheer", words);
    assert.deepEqual(await place(), box);
  }
  await page.keyboard.press("/");
  await sees(page, ".error", /^Not entered/);
  assert.deepEqual(await place(), box);
  await assertMarks(page, "X X");
});

test("a double click on the deck enters one ball", async (t) => {
  const page = await open(t, "bowling");
  await press(page, "Pin 7", "Pin 10");
  await control(page, "Enter: 2 pins left").dblclick();
  await assertMarks(page, "(8)");
});

test("New game can be undone, and then Undo takes back balls", async (t) => {
  const page = await open(t, "bowling?marks=X+72");
  await press(page, "New game");
  await assertMarks(page, "");
  await press(page, "Undo");
  await assertMarks(page, "X 72");
  await press(page, "Undo");
  await assertMarks(page, "X 7");
});

test("a pasted list of balls or frames is scored, and can be bowled on", async (t) => {
  const page = await open(t, "bowling");
  for (const list of ["[10, 7, 3, 9, 0]", "[[10], [7, 3], [9, 0]]"]) {
    await field(page).fill(list);
    await settled(page);
    assert.equal((await runCurl(page)).total, 48);
    await press(page, "Strike");
    await assertMarks(page, "X 7/ 9- X");
  }
});

test("an error fades once the marks are corrected, even on a slow link", async (t) => {
  const page = await open(t, "bowling");
  await field(page).fill("X Q");
  await sees(page, ".error", /not a mark/);
  const release = await holdRequests(page, SCORE);
  await field(page).fill("X 7");
  await fades(page, ".marks .error");
  release();
  await assertMarks(page, "X 7");
});

test("quick taps on the keypad and on Undo all count", async (t) => {
  const page = await open(t, "bowling?marks=72", { viewport: PHONE, hasTouch: true });
  await tapTwice(control(page, "Strike"));
  await assertMarks(page, "72 X X");
  await tapTwice(control(page, "Undo"));
  await assertMarks(page, "72");
});

test("a newcomer is told what this is, and can try a sample game", async (t) => {
  const page = await open(t, "bowling");
  await page.getByText("alley keeps the score").waitFor();
  await snap(page, "bowling-start");
  await press(page, "Try a sample game");
  await sees(page, ".figure", "167");
});

test("a digit typed in the No-tap list chooses there, but is a ball once a pointer has chosen", async (t) => {
  const page = await open(t, "bowling");
  const list = page.getByLabel("No-tap");
  await list.focus();
  await page.keyboard.type("7");
  await list.dispatchEvent("pointerdown");
  assert.equal(await list.inputValue(), "7");
  await list.selectOption("9");
  await page.keyboard.type("8");
  await assertMarks(page, "8");
  assert.equal(await list.inputValue(), "9");
});

test("pasted counts keep their frames when no-tap is chosen", async (t) => {
  const page = await open(t, "bowling");
  await field(page).fill("9, 0, 8, 1, 7, 2");
  await sees(page, ".figure", "27");
  await choose(page, "No-tap", "9");
  await press(page, "Drop 1 ball");
  await assertMarks(page, "9 81 72");
});

test("the sample game leaves the user's own as it was", async (t) => {
  const page = await open(t, "bowling");
  await press(page, "7", "2");
  await sees(page, ".figure", "9");
  await press(page, "Try a sample game");
  await sees(page, ".figure", "167");
  await press(page, "Undo", "1");
  await sees(page, ".summary .hint", "Final score");
  await page.reload();
  await press(page, "Back to my game");
  await assertMarks(page, "72");
});
