import assert from "node:assert/strict";
import { test } from "node:test";
import { control, FONTS, inFont, press, sees, serve, snap, visit } from "./harness.js";
import { open, secondTab, settled } from "./playground.js";

for (const [tab, label, text, total, view = tab.toLowerCase()] of [
  ["Bowling", "Or type the marks", "X 7/ (8)1", "47"],
  ["Pinball", "Or paste rows", "0 3\n1 0", "3"],
  ["Darts", "Or type the throws", "1S2D#3T", "24", "darts/kakao"],
]) {
  test(`${tab} keeps its game through a reload, Back and its own tab`, async (t) => {
    const page = await open(t, view);
    const follow = (name) => page.getByRole("link", { name }).click();
    const leave = async () => {
      await follow("Desk");
      await sees(page, "h1", /Live games are off/);
    };
    await page.getByLabel(label).fill(text);
    for (const comeBack of [
      () => page.reload(),
      () => follow(tab),
      () => page.goto(new URL(`#/${view}?from=a-friend`, page.url()).href),
      () => leave().then(() => page.goBack()),
      () => leave().then(() => follow(tab)),
    ]) {
      await comeBack();
      await sees(page, ".figure", total);
      assert.equal(await page.getByLabel(label).inputValue(), text);
    }
  });

  test(`${tab} follows another tab`, async (t) => {
    const page = await open(t, view);
    const other = await secondTab(page);
    await page.getByLabel(label).fill(text);
    await sees(other, ".figure", total);
  });

  for (const font of FONTS) {
    test(`${tab} fits a small phone in ${font}`, async (t) => {
      const page = await open(t, view, { viewport: { width: 320, height: 568 } });
      await inFont(page, font);
      await page.getByLabel(label).fill(text);
      await sees(page, ".figure", total);
      await snap(page, `${tab}-${font}`);
      const cut = await page
        .locator("button, nav a, .message, .summary > div")
        .evaluateAll((all) =>
          all
            .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
            .map((one) => one.textContent),
        );
      assert.deepEqual(cut, []);
    });
  }
}

for (const [view, label, own, linked, changed] of [
  ["bowling", "Or type the marks", "X 72", "9-", "9- X"],
  ["darts", "Or type the throws", "1S2D", "3T", "3T4S"],
]) {
  test(`a shared ${view} link leaves your own game alone, even if you play on in it`, async (t) => {
    const page = await open(t, view === "darts" ? "darts/kakao" : view);
    const field = page.getByLabel(label);
    await field.fill(own);
    await page.goto(new URL(`#/${view}?marks=${linked}`, page.url()).href);
    await control(page, "Back to my game").waitFor();
    assert.equal(await field.inputValue(), linked);
    await field.fill(changed);
    await page.reload();
    await settled(page);
    assert.equal(await field.inputValue(), changed);
    await snap(page, `${view}-linked`);
    await press(page, "Back to my game");
    await control(page, "Back to my game").waitFor({ state: "hidden" });
    assert.equal(await field.inputValue(), own);

    // A new game is the user's own, and Undo brings back the one that it replaced.
    await page.goto(new URL(`#/${view}?marks=${linked}`, page.url()).href);
    await control(page, "Back to my game").waitFor();
    await press(page, "New game");
    await control(page, "Back to my game").waitFor({ state: "hidden" });
    assert.equal(await field.inputValue(), "");
    await press(page, "Undo");
    assert.equal(await field.inputValue(), own);
  });
}

test("a game's address shows it in a browser that holds another", async (t) => {
  const page = await open(t, "bowling");
  await page.getByLabel("Or type the marks").fill("9 72");
  await page.getByLabel("No-tap").selectOption("9");
  const other = await visit(t, new URL("#/bowling?marks=X", page.url()).href);
  await sees(other, ".figure", "10");
  await other.goto(page.url());
  await sees(other, ".figure", "28");
});

test("Copy says that it copied, until the command changes", async (t) => {
  const page = await open(t, "bowling");
  await press(page, "Copy");
  await control(page, "Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, await page.getByLabel("curl command").textContent());
  await press(page, "Strike");
  await control(page, "Copy").waitFor();
});

test("a proxy's refusal is shown with its status", async (t) => {
  const page = await open(t, "pinball");
  await page.route("**/pinball/max", (route) => route.fulfill({ status: 413, json: { message: "Too big" } }));
  await press(page, "Random");
  await sees(page, ".error", /status 413/);
});

test("with live games off, the page says how to turn them on", async (t) => {
  const server = await serve(t, { live: false });
  const page = await visit(t, `${server.url}/#/desk`);
  await sees(page, "main p", /ALLEY_API_KEY/);
  await snap(page, "desk-off");
  await page.evaluate(() => (location.hash = "#/game/abc"));
  await sees(page, ".board-notice", /turned off/);
});
