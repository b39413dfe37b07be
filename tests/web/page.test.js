import assert from "node:assert/strict";
import { test } from "node:test";
import { control, press, sees, serve, snap, visit } from "./harness.js";
import { open } from "./playground.js";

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
      () => leave().then(() => page.goBack()),
      () => leave().then(() => follow(tab)),
    ]) {
      await comeBack();
      await sees(page, ".figure", total);
      assert.equal(await page.getByLabel(label).inputValue(), text);
    }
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
