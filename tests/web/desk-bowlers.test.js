import assert from "node:assert/strict";
import { test } from "node:test";
import { inDialog, unlock } from "./desk.js";
import { control, PHONE, press, sees, serve, snap } from "./harness.js";
import { network } from "./network.js";

const MEMBER = "ana+1/2 #?%41@example.com";
const LEAVES = [[10], [10], [7, 10], [2, 4, 5, 8], [7], [3, 6, 10], [1, 2, 4], [5], [4, 6, 7, 10]];
/** A strike, and then each leave, of which the single pins are made. It scores 124. */
const GAME = [10, ...LEAVES.flatMap((standing) => [{ standing }, standing.length === 1 ? 1 : 0])];

async function bowl(server, player, rolls = []) {
  const { id } = await server.api("POST", "/bowling/games", { players: [player] });
  for (const roll of rolls) await server.api("POST", `/bowling/games/${id}/rolls`, { roll });
  return id;
}

async function lookUp(page, member) {
  await page.getByRole("link", { name: "Bowlers" }).click();
  await page.getByLabel("Member number").fill(member);
  await press(page, "Look up");
}

const textsOf = (page, selector) => page.locator(selector).allTextContents();
const stored = (page) => page.evaluate(() => Object.values(sessionStorage));

test("a bowler's card and games are shown, fit a phone, print alone and outlast a reload", async (t) => {
  const server = await serve(t);
  const ana = { name: "Ana Souza", ref: MEMBER };
  await bowl(server, { ...ana, no_tap: 9 }, [9]);
  await bowl(server, ana, Array(12).fill(10));
  const latest = await bowl(server, ana, GAME);
  const page = await unlock(t, server);
  await lookUp(page, ` ${MEMBER} `);
  await sees(page, ".bowler h2", "Ana Souza");
  assert.deepEqual(await textsOf(page, ".figures dd"), ["212.00", "2", "300", "124", "9.09", "1"]);
  assert.deepEqual(await textsOf(page, ".rates dd"), [
    "59% 13 of 22",
    "44% 4 of 9",
    "100% 4 of 4",
    "0% 0 of 2",
  ]);
  assert.equal((await textsOf(page, ".leaves li"))[0], "10made 2 of 2");
  await sees(page, ".bowler .hint", /^1 game left out/);
  await sees(page, ".bowled li", /Not complete/);
  assert.match(await page.locator(".bowled a").first().getAttribute("href"), new RegExp(latest));
  assert.equal(page.url(), `${server.url}/#/desk/bowlers`);
  await snap(page, "desk-bowler");

  await page.reload();
  await sees(page, ".bowler h2", "Ana Souza");
  for (const width of [390, 320]) {
    await page.setViewportSize({ ...PHONE, width });
    await page.emulateMedia({ colorScheme: width === 390 ? "dark" : "light" });
    assert.ok(await page.locator(".desk-bar").evaluate((bar) => bar.scrollWidth <= bar.clientWidth));
    await snap(page, `desk-bowler-${width}`);
  }

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await press(page, "Print the card");
  assert.equal(await page.title(), "printed");
  await page.setViewportSize({ width: 720, height: 700 });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("a:visible, button:visible, input:visible").count(), 0);
  assert.ok(await page.locator(".bowler").isVisible());
  await snap(page, "desk-bowler-print");
  await page.emulateMedia({ media: "screen" });
  await press(page, "Lock");
  assert.deepEqual(await stored(page), []);
});

test("any member number finds its own bowler, and erases only them", async (t) => {
  const server = await serve(t);
  const members = ["...", "%2E", "../games", "a/games", "a", MEMBER];
  for (const [index, ref] of members.entries()) await bowl(server, { name: `<b>${index}`, ref });
  const page = await unlock(t, server);
  for (const [index, member] of members.entries()) {
    await lookUp(page, member);
    await sees(page, ".bowler h2", `<b>${index}`);
    await press(page, "Erase this bowler", "Erase for good");
    await sees(page, ".desk-news p", "Erased from 1 game.");
    const { games } = await server.api("GET", "/bowling/games");
    assert.equal(games.filter(({ players }) => players[0].name === "Anonymous").length, index + 1);
    assert.ok((await stored(page)).length === 0);
  }
  for (const member of [MEMBER, ".", ".."]) {
    await lookUp(page, member);
    await sees(page, ".error", /No game has that number/);
  }
  await lookUp(page, "9".repeat(500));
  await sees(page, ".error", /cannot be a member number/);
});

test("a long list is shown in parts, and an erasure gives every name in it", async (t) => {
  const server = await serve(t);
  await bowl(server, { name: "ليلى", ref: "7" });
  for (let game = 0; game < 100; game += 1) await bowl(server, { name: "Layla", ref: "7" });
  const page = await unlock(t, server, { viewport: { width: 320, height: 640 } });
  await lookUp(page, "7");
  await press(page, "Show older games");
  assert.equal(await page.locator(".bowled li").count(), 40);
  await press(page, "Erase this bowler");
  await sees(page, "dialog h1", "Erase Layla?");
  await sees(page, "dialog .callout", /in 101 games.*whoever had the number as ليلى/);
  await snap(page, "desk-erasure");
});

test("an erasure says what it left, and why", async (t) => {
  const server = await serve(t);
  const booking = await server.api("POST", "/bowling/games", { ref: "1042", players: [{ name: "Tom" }] });
  for (const ref of ["1042", "1042", "8"]) await bowl(server, { name: "Ana", ref });
  const page = await unlock(t, server, { viewport: PHONE });
  await lookUp(page, "1042");
  await press(page, "Erase this bowler", "Erase for good");
  await sees(page, "dialog .callout", new RegExp(`booking number.*${booking.id}$`));
  await snap(page, "desk-erasure-kept");
  await press(page, "Done");
  await sees(page, ".desk-news p", "Erased from 2 games. The number stays on 1 game.");

  const mistyped = await server.api("POST", "/bowling/games", { players: [{ name: "Bob", ref: "9" }] });
  await server.api("PATCH", `/bowling/games/${mistyped.id}/players/1`, { ref: null });
  await bowl(server, { name: "Al", ref: "9" });
  await lookUp(page, "9");
  await sees(page, ".bowler h2", "Al");
  await press(page, "Erase this bowler", "Erase for good");
  await sees(page, "dialog .callout", new RegExp(`names were kept.*Bob, player 1 in game ${mistyped.id}`));
  await press(page, "Done");

  await lookUp(page, "8");
  await press(page, "Erase this bowler");
  const json = { games: 1, kept: [], kept_names: [], unreadable: ["a-game"] };
  await page.route("**/bowlers/8", (route) => route.fulfill({ json }));
  await press(page, "Erase for good");
  await sees(page, "dialog .callout", /cannot read these games.*a-game$/);
  await sees(page, ".desk-news p", "Erased from 1 game. Skipped 1 game.");
});

test("an outage is never taken for an unknown bowler, nor a lost answer for a failure", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  await bowl(server, { name: "Ana", ref: "m-1" });
  const page = await unlock(t, net, { viewport: { width: 320, height: 640 } });
  net.fail("504 JSON", { only: /bowlers/ });
  await lookUp(page, "m-1");
  await sees(page, ".error", /could not be read/);
  net.mend();
  await sees(page, ".bowler h2", "Ana");
  net.cut();
  await sees(page, ".error", /may be out of date/);
  assert.ok(await control(page, "Erase this bowler").isDisabled());
  net.mend();

  await press(page, "Erase this bowler");
  net.fail("lose request", { only: /^DELETE/, times: 1 });
  net.fail("lose answer", { only: /^DELETE/, times: 1 });
  await inDialog(page, "Erase for good");
  await sees(page, ".desk-news p", "No game was changed. Nothing was left to erase.");
  assert.ok(net.requests.every(({ headers }) => !headers["if-match"]));
  assert.equal(await page.locator(".bowler").count(), 0);
});
