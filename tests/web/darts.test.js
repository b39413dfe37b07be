import assert from "node:assert/strict";
import { test } from "node:test";
import { control, doubleTap, FONTS, inFont, PHONE, press, sees, snap, tapTwice } from "./harness.js";
import { holdRequests, open, secondTab, runCurl, settled } from "./playground.js";

const TABLET = { width: 1024, height: 768 };
const UPRIGHT_TABLET = { width: 768, height: 1024 };

async function scores(page) {
  await settled(page);
  return (await page.locator(".darts-player .figure").allTextContents()).map(Number);
}

async function type(page, ...lines) {
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

async function setUp(page, fields, action) {
  await press(page, "Players and rules");
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("textbox", { name, exact: true }).fill(value);
  }
  await press(page, action);
}

const closed = (page) => page.getByRole("dialog").waitFor({ state: "hidden" });

test("a match of darts and totals, through a reload, Undo and New game", async (t) => {
  const page = await open(t, "darts", { viewport: TABLET });
  await setUp(page, { "Player 1": "Ana", "Player 2": "<b>Bo", Start: "301", "Legs to win": "2" }, "Save");
  await closed(page);
  await press(
    page,
    "Treble 20",
    "Treble 20",
    "Treble 20",
    "End visit",
    "Totals",
    "4",
    "5",
    "Enter",
    "Board",
    "Single 20",
  );
  assert.deepEqual(await scores(page), [101, 256]);
  const { next } = await runCurl(page);
  assert.equal(next.checkout.length, 2);
  await sees(page, ".checkout", new RegExp(next.checkout[0]));
  await sees(page, ".darts-statistics tr", /^Average150.0045.00$/);
  await snap(page, "x01");

  await page.reload();
  await press(page, "Treble 17", "Bull");
  await sees(page, ".leg", "Leg 1, won by Ana");
  await press(page, "End visit");
  await sees(page, ".darts-call", "<b>Bo to throw dart 1");
  await press(page, "New game", "Undo", "Undo", "Undo");
  assert.deepEqual(await scores(page), [50, 256]);
  await page.setViewportSize(UPRIGHT_TABLET);
  await snap(page, "x01-upright");
  await page.setViewportSize(PHONE);
  await snap(page, "x01-phone");
});

test("taps in an outage reach the right players, past a bust and a reload", async (t) => {
  const page = await open(t, "darts/x01");
  await setUp(page, { Start: "50" }, "Save");
  await closed(page);
  await page.route("**/darts/x01", (route) => route.abort());
  await press(page, "Treble 20", "End visit", "Single 10", "End visit", "Totals", "3", "0", "Enter");
  await sees(page, ".summary", /cannot be reached/);
  await page.reload();
  await press(page, "4", "0", "2 darts");
  await page.unroute("**/darts/x01");
  await sees(page, ".cheer", "Player 2 wins!");
  await sees(page, ".darts-notes", /New game to play again/);
  assert.deepEqual(await scores(page), [20, 0]);
  assert.deepEqual(
    (await runCurl(page)).players.map(({ darts }) => darts),
    [4, 5],
  );
});

test("an impossible total is explained, and later ones wait for its replacement", async (t) => {
  const page = await open(t, "darts/x01", { viewport: TABLET, colorScheme: "dark" });
  await press(page, "Totals");
  const release = await holdRequests(page, "**/darts/x01");
  await type(page, "179", "60", "45");
  release();
  await sees(page, "dialog p", /179 was not kept/);
  await press(page, "Put it right");
  assert.deepEqual(await scores(page), [501, 501]);
  await snap(page, "x01-totals");
  await type(page, "140");
  assert.deepEqual(await scores(page), [316, 441]);
  await press(page, "1", "7", "8", "Enter");
  await sees(page, ".summary", /178 was not kept/);
  assert.deepEqual(await scores(page), [316, 441]);
  await setUp(page, { "Player 1": "Ana" }, "Keep the darts");
  await sees(page, ".darts-call", /to throw dart 1/);
});

test("new rules keep the darts only where they fit", async (t) => {
  const page = await open(t, "darts/x01");
  await type(page, "t20 t20 t20", "5 5 5", "20");
  await setUp(page, { Start: "40" }, "Keep the darts");
  await sees(page, "dialog .error", /\w/);
  await snap(page, "x01-setup");
  await press(page, "Cancel");
  assert.deepEqual(await scores(page), [301, 486]);
  await setUp(page, { Start: "301" }, "Keep the darts");
  await closed(page);
  assert.deepEqual(await scores(page), [101, 286]);
  await setUp(page, { Start: "701" }, "Start anew");
  await closed(page);
  assert.deepEqual(await scores(page), [701, 701]);
  await press(page, "Undo");
  assert.deepEqual(await scores(page), [101, 286]);
});

test("typed darts are split as the API splits them, and doubtful dashes score nothing", async (t) => {
  const page = await open(t, "darts/x01");
  await type(page, "m18;20；5", "t20 - t20", "20 – 5 - 1");
  await sees(page, ".summary .error", /20 5 1 .* 20 0 5 0 1/);
  assert.deepEqual(await scores(page), [476, 381]);
});

test("cricket has its grid, and cut-throat gives the points away", async (t) => {
  const page = await open(t, "darts/cricket", { viewport: UPRIGHT_TABLET });
  await press(page, "Treble 20", "Double 20", "Double 19", "End visit");
  await control(page, "Outer bull").click({ position: { x: 15, y: 55 } });
  assert.deepEqual(await scores(page), [40, 0]);
  const rows = await page.locator(".slate tbody tr").allTextContents();
  assert.deepEqual(rows, ["20⊗", "19X", "18", "17", "16", "15", "Bull/"]);
  await snap(page, "cricket");
  await press(page, "Players and rules");
  await page.getByLabel("Cut-throat").check();
  await press(page, "Keep the darts");
  await closed(page);
  assert.deepEqual(await scores(page), [0, 40]);
});

test("a small phone fits the page, and shows why a typed dart was refused", async (t) => {
  const page = await open(t, "darts/cricket", { viewport: { width: 320, height: 568 } });
  await snap(page, "cricket-small-phone");
  await type(page, "bull");
  await sees(page, ".summary .error", /either bull/);
  const { y } = await page.locator(".summary .error").boundingBox();
  assert.ok(y > -1 && y < 568, `the message is at ${y}`);
});

test("quick darts and digits all count, but a double tap on No score or a checkbox acts once", async (t) => {
  const page = await open(t, "darts/x01", { viewport: PHONE, hasTouch: true });
  await tapTwice(control(page, "Treble 20"));
  await sees(page, ".figure", "381");
  await press(page, "End visit", "Totals");
  await tapTwice(control(page, "5"));
  await press(page, "Enter");
  await doubleTap(control(page, "No score"));
  await press(page, "1", "Enter");
  assert.deepEqual(await scores(page), [381, 445]);

  await page.getByRole("link", { name: "Cricket" }).click();
  await press(page, "Players and rules");
  await doubleTap(page.locator("label.check"));
  assert.ok(await page.getByRole("checkbox").isChecked());
  await doubleTap(page.getByRole("checkbox"));
  assert.ok(!(await page.getByRole("checkbox").isChecked()));
});

test("a double tap that closes a dialog does not score the dart beneath", async (t) => {
  const page = await open(t, "darts/x01", { viewport: { width: 390, height: 664 }, hasTouch: true });
  await press(page, "Players and rules");
  const { x, y, width, height } = await control(page, "Cancel").boundingBox();
  await tapTwice(control(page, "Cancel"));
  await closed(page);
  assert.deepEqual(await scores(page), [501, 501]);
  // A later tap in the same place does score.
  await page.waitForTimeout(600);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await sees(page, ".darts-call", /dart 2/);
});

test("a second tab follows the match, and never puts back an older copy", async (t) => {
  const page = await open(t, "darts/x01");
  const other = await secondTab(page);
  const asleep = await secondTab(page, () =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await type(page, "t20 t20 t20", "5 5 5", "20");
  assert.deepEqual(await scores(page), [301, 486]);
  await sees(other, ".figure", "301");
  await asleep.waitForFunction(() => localStorage["alley/darts/x01"].includes('["20","-","-"]]'));
  await press(asleep, "Single 1");
  for (const tab of [asleep, other, page]) await sees(tab, ".figure", "485");
  await page.reload();
  assert.deepEqual(await scores(page), [301, 485]);
});

test("half-typed digits do not join another player's total", async (t) => {
  const page = await open(t, "darts/x01");
  await press(page, "Totals", "4", "No score", "5", "Enter");
  await sees(page, ".summary .error", /^A total has/);
  await press(page, "Undo", "No score", "5", "Enter");
  assert.deepEqual(await scores(page), [501, 496]);
  await press(page, "6", "Undo", "7", "Enter");
  assert.deepEqual(await scores(page), [494, 496]);
});

test("swapping one player for another hands nobody's score over unasked", async (t) => {
  const page = await open(t, "darts/x01");
  await setUp(page, { "Player 1": "Ana", "Player 2": "Bo" }, "Save");
  await closed(page);
  await type(page, "t20 t20 t20", "5 5 5");
  await setUp(page, { "Player 1": "Cy" }, "Add a player");
  await sees(page, "dialog .hint", /Cy gets Ana's score/);
  await press(page, "Remove player 3");
  assert.ok(await control(page, "Keep the darts").isEnabled());
  await press(page, "Remove player 1", "Add a player");
  assert.ok(await control(page, "Keep the darts").isDisabled());
  await press(page, "Start anew");
  await closed(page);
  assert.deepEqual(await scores(page), [501, 501]);
});

/** Opens the visit that the chalkboard shows as `scored`, and asks for one field's correction. */
async function correct(page, scored, field, value) {
  await settled(page);
  await page.locator(".slate").getByRole("button", { name: scored, exact: true }).first().click();
  await page.getByRole("dialog").getByLabel(field).fill(value);
  await press(page, "Correct");
}

test("an earlier visit shows its darts, and one is corrected without retyping the rest", async (t) => {
  const page = await open(t, "darts/cricket", { viewport: PHONE });
  await type(page, "t20 t20 5", "t19 0 25", "20");
  await settled(page);
  await press(page, "Visits");
  const rows = page.locator(".darts-visits button");
  assert.deepEqual(await rows.allTextContents(), [
    "Player 1S20, Miss, Miss1 mark",
    "Player 2T19, Miss, 254 marks",
    "Player 1T20, T20, S56 marks",
  ]);
  await snap(page, "darts-visits");
  await rows.last().click();
  await page.getByLabel("Dart 2").fill("T21");
  await press(page, "Correct");
  await sees(page, "dialog .error", /\w/);
  await page.getByLabel("Dart 2").fill("d20");
  await page.keyboard.press("Enter");
  await closed(page);
  assert.deepEqual(await scores(page), [60, 0]);
});

test("a correction that changes a later bust says so, and waits for an answer", async (t) => {
  const page = await open(t, "darts/x01", { viewport: PHONE });
  await setUp(page, { Start: "101" }, "Save");
  await closed(page);
  await type(page, "20 20 20", "1 1 1", "20 t20", "2 2 2");
  assert.deepEqual(await scores(page), [41, 92]);
  await correct(page, "60", "Dart 1", "0");
  await closed(page);
  assert.deepEqual(await scores(page), [61, 92]);

  // With 101 left the two darts are no bust, so a third must have been thrown.
  await page.locator(".slate").getByRole("button", { name: "40" }).click();
  for (const dart of ["Dart 2", "Dart 3"]) await page.getByLabel(dart).fill("0");
  await press(page, "Correct");
  await sees(page, "dialog .error", /^Player 1's visit \(S20, T20\) would no longer fit/);
  await snap(page, "darts-misfit");
  await press(page, "Correct that too");
  await page.getByLabel("Dart 3").fill("1");
  await press(page, "Correct");
  await sees(page, "dialog .error", "Player 1's visit (S20, T20) is no longer a bust.");
  assert.deepEqual(await scores(page), [61, 92]);
  await press(page, "Confirm");
  assert.deepEqual(await scores(page), [20, 92]);
});

test("a correction that ends a leg elsewhere gives no visit to another player", async (t) => {
  const page = await open(t, "darts/x01");
  await setUp(page, { Start: "101", "Legs to win": "2" }, "Save");
  await closed(page);
  await press(page, "Totals");
  await type(page, "41", "60", "20", "5");
  await correct(page, "60", "Total", "101");
  await sees(page, "dialog .error", /total of 20\) would pass to another player/);
  await press(page, "Cancel");
  assert.deepEqual(await scores(page), [40, 36]);
  await correct(page, "60", "Total", "101");
  await press(page, "Take back from there");
  await sees(page, "dialog .error", /wins the leg.*2 visits will go, from .*of 20\) on/);
  await press(page, "Confirm");
  await sees(page, ".leg", "Leg 1, won by Player 2");
  await sees(page, ".darts-call", /^Player 2 to throw/);
  await press(page, "Undo");
  assert.deepEqual(await scores(page), [40, 36]);
});

test("a typed visit stops at a bust or a won leg, and the players say who throws first", async (t) => {
  const page = await open(t, "darts/x01");
  await setUp(page, { Start: "40", "Legs to win": "2" }, "Save");
  await closed(page);
  await press(page, "Player 2 throws first");
  await type(page, "T20 5 1");
  await sees(page, ".summary .error", "The visit was over, so 5, 1 did not count.");
  assert.deepEqual(await scores(page), [40, 40]);
  await type(page, "D20 5");
  await sees(page, ".summary .error", "The visit was over, so 5 did not count.");
  await sees(page, ".leg", "Leg 1, won by Player 1");
  await press(page, "Player 2 throws first");
  await type(page, "10");
  assert.deepEqual(await scores(page), [40, 30]);
});

test("a dart too many or too few stays in its visit", async (t) => {
  const page = await open(t, "darts/x01", { viewport: PHONE });
  await press(page, "Single 20", "Single 20", "Single 20");
  await sees(page, ".darts-call", "Player 1 has thrown. Press End visit.");
  await snap(page, "darts-full");
  await control(page, "Single 5").click({ force: true });
  await sees(page, ".summary .error", /^S5 did not count/);
  await type(page, "t20");
  await sees(page, ".summary .error", /^t20 did not count. A visit is still open/);
  await press(page, "End visit", "Single 1", "End visit", "Single 3");
  assert.deepEqual(await scores(page), [438, 500]);
  await press(page, "Undo", "Undo", "Single 1", "End visit");
  assert.deepEqual(await scores(page), [441, 499]);
  await type(page, "20 20", "1 1 1 1");
  await sees(page, ".summary .error", /one visit at a time/);
  await press(page, "Undo", "Undo");
  assert.deepEqual(await scores(page), [441, 499]);
  await sees(page, ".darts-call", "Player 1 to throw dart 1");
});

test("who throws first survives Save, and Undo takes that choice back by itself", async (t) => {
  const page = await open(t, "darts/x01");
  await press(page, "Player 2 throws first");
  await setUp(page, { Start: "40", "Legs to win": "2" }, "Save");
  await closed(page);
  await type(page, "D20");
  await sees(page, ".leg", "Leg 1, won by Player 2");
  await press(page, "Player 2 throws first", "Undo");
  await sees(page, ".darts-call", /^Player 1 to throw/);
  await sees(page, ".leg", "Leg 1, won by Player 2");
});

test("cricket's grid is in sight with the board on an upright phone", async (t) => {
  const page = await open(t, "darts/cricket", { viewport: { width: 390, height: 664 } });
  await type(page, "T20 19 18");
  await page.evaluate(() => scrollTo(0, 0));
  await snap(page, "cricket-phone");
  for (const part of [".slate", ".darts-keys"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y + height <= 664, `${part} ends at ${y + height}`);
  }
});

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 664],
  [390, 844],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1024, 768],
];

for (const font of FONTS) {
  test(`the scores and every control are on the screen without scrolling, in ${font}`, async (t) => {
    const page = await open(t, "darts/x01");
    await inFont(page, font);
    await setUp(page, { "Player 1": "Christopher Anderson", Start: "301", "Legs to win": "3" }, "Save");
    await closed(page);
    await type(page, "t20 t20 t20", "5 5 5");
    await sees(page, ".checkout", /Checkout/);
    for (const input of ["Totals", "Board"]) {
      await press(page, input);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const parts = page.locator(
          ".darts-rules button, .darts-player, .darts-call, .dartboard, .darts-entry button",
        );
        const misfits = await parts.evaluateAll((elements) => {
          scrollTo(0, 0);
          const fits = (element) =>
            element.getBoundingClientRect().bottom <= innerHeight &&
            element.scrollWidth <= element.clientWidth + 1 &&
            element.scrollHeight <= element.clientHeight + 1;
          return elements.filter((element) => !fits(element)).map((element) => element.textContent);
        });
        await snap(page, `darts-${input}-${width}x${height}-${font}`);
        assert.deepEqual(misfits, [], `${input} at ${width}×${height}`);
      }
    }
  });
}

test("a doubled End visit skips nobody, and one that was left out is asked about", async (t) => {
  const page = await open(t, "darts/x01", { viewport: PHONE, hasTouch: true });
  await press(page, "Single 20");
  await tapTwice(control(page, "End visit"));
  await press(page, "Single 1", "Single 1", "Single 1");
  const overflow = async (dart) => {
    await sees(page, ".darts-call", /has thrown/);
    await control(page, dart).click({ force: true });
    await control(page, dart).click({ force: true });
    await press(page, "End visit");
  };
  await overflow("Single 5");
  await snap(page, "darts-strays");
  await control(page, "Single 2").click({ force: true });
  await press(page, "Yes, next visit");
  assert.deepEqual(await scores(page), [471, 496]);
  await press(page, "Single 2", "Single 2");
  await overflow("Single 3");
  await press(page, "No, drop");
  await page.getByLabel("Or type a visit").fill("T20 5 1");
  await press(page, "End visit");
  assert.deepEqual(await scores(page), [405, 492]);
});

test("the next total does not take the place of a refused one", async (t) => {
  const page = await open(t, "darts/x01");
  await press(page, "Totals", "2", "6", "6", "Enter");
  await sees(page, ".summary .error", /^266 was not kept/);
  await press(page, "4", "1", "Enter");
  await sees(page, ".summary .error", /^A total has one to three digits/);
  await press(page, "Undo", "2", "6", "Enter");
  assert.deepEqual(await scores(page), [475, 501]);
});

test("Undo takes back a change of rules, and no dart with it", async (t) => {
  const page = await open(t, "darts/x01");
  await type(page, "T20 20 20", "5 5 5");
  await settled(page);
  await setUp(page, { Start: "301" }, "Keep the darts");
  await closed(page);
  assert.deepEqual(await scores(page), [201, 286]);
  await press(page, "Undo");
  assert.deepEqual(await scores(page), [401, 486]);
});

test("a total without Enter stops what follows, and a late fourth dart is asked about", async (t) => {
  const page = await open(t, "darts/x01");
  await press(page, "Totals", "2", "6", "No score", "Board");
  await sees(page, ".summary .error", /^What was typed has not been entered/);
  await press(page, "Undo", "2", "6", "Enter", "Board", "Single 20", "Single 20", "Single 1");
  await sees(page, ".darts-call", /has thrown/);
  await page.clock.setFixedTime(Date.now() + 10_000);
  await control(page, "Single 5").click({ force: true });
  await press(page, "End visit", "Yes, next visit");
  assert.deepEqual(await scores(page), [470, 460]);
});
