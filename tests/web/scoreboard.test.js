import assert from "node:assert/strict";
import { test } from "node:test";
import { cheersAfter } from "../../src/web/shared/board/cheers.js";
import { RULES } from "../../src/web/shared/rules.js";
import { cheer } from "../../src/web/shared/sheet.js";
import { PHONE, press, sees, serve, snap, visit } from "./harness.js";
import { network } from "./network.js";
import { SMALL_TV, drawn, isLive, isUp, laneOf, open, says, watch, withControls } from "./scoreboard.js";

const textsOf = (page, selector) => page.locator(selector).allTextContents();

test("each lane of a pair leads with its own bowler, and shows both teams", async (t) => {
  const server = await serve(t);
  const players = [
    { name: "Al", team: "Pins", handicap: 20 },
    { name: "Bo", team: "Pins", blind: 150 },
    { name: "Cy", team: "Gutters" },
  ];
  const game = await open(server, players, { lane: 7, pair: true, max_games: 3, rules: "current_frame" });
  const left = await watch(t, server, await laneOf(server, 7));
  const right = await watch(t, server, await laneOf(server, 8));
  await isUp(left, "Al");
  await isUp(right, "Cy");
  assert.equal(await right.title(), "Lane 8 · Game 1 of 3 · alley");
  await sees(right, ".place .hint", "Game 1 of 3 · Current-frame scoring");
  await sees(right, ".blind-score", "Blind score 150");
  assert.deepEqual(await right.locator(".team-total").allTextContents(), ["Pins170", "Gutters0"]);
  await snap(right, "board-pair");

  await game.bowl("X");
  await sees(left, ".celebration", "Strike!Al");
  await isUp(left, "Nobody is up here");
  await sees(right, ".team-total", "Pins200");
  assert.equal(await right.locator(".celebration").textContent(), "");

  await game.api("POST", "/finish");
  await sees(right, ".verdict", "Pinswon with 200");
  await game.api("POST", "/next");
  await isUp(right, "Al");
  await sees(right, ".team-total", "PinsSeries 370170");
  await right.goto(`${server.url}/#/game/${game.id}`);
  // The link first shows its own game, and then moves on to the latest.
  await sees(right, ".call strong", "Cy");
  await sees(right, "h1", "Lanes 7 and 8");
  assert.deepEqual(await right.locator(".call strong").allTextContents(), ["Cy", "Al"]);
});

test("it names joint winners and a perfect game", async (t) => {
  const server = await serve(t);
  const tie = await open(server, ["Ana", "Bo", "Cy"]);
  await tie.bowl(4, 4, 1, 1, 5, 3);
  await tie.api("POST", "/finish");
  const page = await watch(t, server, await laneOf(server, 7));
  await sees(page, ".verdict", "Ana and Cytied with 8");
  await press(page, "Scores");
  assert.deepEqual(await page.locator(".winner .who").allTextContents(), [
    "Ana Joint winner",
    "Cy Joint winner",
  ]);
  await snap(page, "board-tie");

  const perfect = await open(server, ["Di"], { lane: 7, replacing: [tie.party] });
  await isUp(page, "Di");
  await perfect.bowl(...Array(12).fill("X"));
  await sees(page, ".verdict", "Discored 300 · Perfect game!");
});

test("a match is won by a team, whose rows add up without a bowler who sat out", async (t) => {
  const server = await serve(t);
  const game = await open(server, [
    { name: "Al", team: "Pins" },
    { name: "Bo", team: "Pins", handicap: 40 },
    { name: "Cy", team: "Gutters" },
    { name: "Di", team: "Gutters" },
  ]);
  await game.api("PATCH", "/players/2", { paused: true });
  await game.bowl(9, 0, 5, 0, 5, 0);
  const page = await watch(t, server, await laneOf(server, 7));
  await isUp(page, "Al");
  assert.deepEqual(await textsOf(page, ".team-total"), ["Pins9", "Gutters10"]);
  assert.deepEqual(await textsOf(page, ".totals p:last-child strong"), ["9", "0", "5", "5"]);
  assert.deepEqual(await textsOf(page, ".player .totals p:first-child"), ["", "", "", ""]);
  await game.api("POST", "/finish");
  await sees(page, ".verdict", "Gutterswon with 10");
  await press(page, "Scores");
  assert.deepEqual(await textsOf(page, ".who"), ["Al High game", "Bo Paused", "Cy", "Di"]);
  assert.deepEqual(await textsOf(page, ".winner"), ["Gutters10"]);
  await snap(page, "board-match-won");

  await game.api("PUT", "/players/3/frames/1", { marks: "4-" });
  await sees(page, ".call", "Pins and Gutterstied with 9");
  const second = withControls(server, await game.api("POST", "/next"));
  await isUp(page, "Al");
  assert.deepEqual(await textsOf(page, ".who"), ["Al", "Bo Paused", "Cy", "Di"]);
  await second.api("POST", "/finish");
  await sees(page, ".verdict", "Nobodywon game 2Pins and Gutters level in the series with 9");
});

test("a match that goes on on one lane is still a match, and its series is won by a team", async (t) => {
  const server = await serve(t);
  const players = [
    { name: "Al", team: "Pins" },
    { name: "Nobody", team: "Pins", blind: 1, vacant: true },
    { name: "Cy", team: "Gutters" },
  ];
  const first = await open(server, players, { lane: 7, pair: true, max_games: 2 });
  await first.api("PATCH", "", { lane: 7, pair: false });
  await first.bowl(0, 0, 9, 0);
  const last = await first.next();
  await last.bowl(2, 0, 1, 0);
  const page = await watch(t, server, await laneOf(server, 7));
  await isUp(page, "Al");
  assert.deepEqual(await textsOf(page, ".team-total"), ["PinsSeries 43", "GuttersSeries 101"]);
  assert.deepEqual(await textsOf(page, ".blind-score"), ["Vacancy score 1"]);
  await last.api("POST", "/finish");
  await sees(page, ".verdict", "Gutterswon the series with 10Pins won game 2 with 3");
  await press(page, "Scores");
  await sees(page, ".call", "Pinswon with 3");
  assert.deepEqual(await textsOf(page, ".who"), ["Al High game", "Nobody Vacant", "Cy"]);
});

test("when a party's latest game is deleted, its screens go back to the game before", async (t) => {
  const server = await serve(t);
  const first = await open(server, ["Ana"]);
  const second = await first.next();
  const third = await second.next();
  const tv = await watch(t, server, await laneOf(server, 7));
  const phone = await watch(t, server, first, { viewport: PHONE });
  const tablet = await watch(t, server, { id: `${third.id}/${first.token}` });
  const screens = [tv, phone, tablet];
  for (const page of screens) await sees(page, ".place .hint", /Game 3/);

  await third.api("DELETE", "");
  for (const page of screens) {
    await sees(page, ".news", "Game 3 was deleted");
    await sees(page, ".place .hint", /Game 2/);
  }
  assert.ok(tablet.url().includes(`${second.id}/${first.token}`));
  await snap(phone, "board-deleted");

  // The phone is put away, and comes back to a link that is two deletions old.
  await phone.goto("about:blank");
  await second.api("DELETE", "");
  await phone.goto(`${server.url}/#/game/${third.id}`);
  for (const page of screens) await sees(page, ".news", "Game 2 was deleted");

  await first.api("POST", "/next");
  for (const page of screens) {
    await isUp(page, "Ana");
    assert.deepEqual(await textsOf(page, ".news"), []);
  }
});

test("a spare is cheered, and so is each ball of two that arrive together", async (t) => {
  const server = await serve(t);
  const players = [
    { name: "Al", team: "Pins" },
    { name: "Cy", team: "Gutters" },
  ];
  const game = await open(server, players, { lane: 7, pair: true });
  const roll = (player, roll) => game.api("POST", "/rolls", { player, roll });
  const together = (al, cy) => () => roll(1, al).then(() => roll(2, cy));
  const cheersFor = async ({ id }, change) => {
    const read = () => server.api("GET", `/bowling/games/${id}`);
    const before = await read();
    await change();
    return cheersAfter([], before, await read()).map(({ words, name }) => `${words} ${name}`);
  };
  const lane = await laneOf(server, 7);
  assert.deepEqual(await cheersFor(lane, together("X", "X")), ["Strike! Al"]);
  // They have changed lanes, so Al's double is for the other TV.
  assert.deepEqual(await cheersFor(lane, together("X", 7)), []);
  assert.deepEqual(await cheersFor(lane, () => roll(2, "/")), ["Spare! Cy"]);
  await roll(2, 1);
  assert.deepEqual(await cheersFor(game, together("X", "/")), ["Turkey! Al", "Spare! Cy"]);
  assert.deepEqual(await cheersFor(game, () => game.api("PUT", "/players/1/frames/4", { marks: "X" })), []);
});

test("a cheer stays on one line clear of the banner, and is neither replayed nor kept", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  const game = await open(server, ["Maria de los Ángeles Fernández-Villaverde y Rodríguez de la Vega"]);
  await game.bowl("X", "X", "X");
  const page = await watch(t, net, await laneOf(server, 7), { viewport: { width: 320, height: 640 } });
  const cheer = () => page.locator(".celebration").textContent();
  await sees(page, ".call .hint", /frame 4/);
  assert.equal(await cheer(), "");

  const boxes = page.waitForFunction(() => {
    const words = document.querySelector(".celebration strong");
    if (!words) return null;
    for (const animation of document.getAnimations()) animation.finish();
    const { left, right, top } = words.getBoundingClientRect();
    const isClear = top > document.querySelector(".banner").getBoundingClientRect().bottom;
    return { lines: words.getClientRects().length, isInside: left >= 0 && right <= innerWidth, isClear };
  });
  await game.bowl("X");
  assert.deepEqual(await (await boxes).jsonValue(), { lines: 1, isInside: true, isClear: true });
  await page.locator(".celebration strong").waitFor({ state: "detached" });

  net.cut();
  await sees(page, ".offline", /Offline/);
  await game.bowl("X");
  net.mend();
  await sees(page, ".call .hint", /frame 6/);
  assert.equal(await cheer(), "");

  await game.bowl("X");
  await sees(page, ".celebration strong", "6 strikes in a row!");
  await open(server, ["Zoe"], { lane: 7, replace: true });
  await isUp(page, "Zoe");
  assert.equal(await cheer(), "");
});

test("it says what became of its game", async (t) => {
  const server = await serve(t);
  const lane = await watch(t, server, await laneOf(server, 7));
  await says(lane, "This lane is waiting for a game.");
  await sees(lane, "h1", "Lane 7");
  assert.equal(await lane.title(), "Lane 7 · alley");

  const game = await open(server, ["Ana"]);
  const phone = await watch(t, server, game, { viewport: PHONE });
  await isUp(lane, "Ana");
  await game.api("PATCH", "", { lane: 9 });
  await says(lane, "The game has moved to lane 9.");
  await sees(phone, ".news", "Moved to lane 9");
  await snap(lane, "board-moved");

  await game.api("PATCH", "", { lane: 7 });
  await isUp(lane, "Ana");
  await game.api("PATCH", "", { closed: true });
  await sees(lane, ".news", "Closed by the desk");
  await sees(phone, ".news", "Closed by the desk");
  await snap(phone, "board-closed");

  await game.api("PATCH", "", { closed: false });
  await isUp(lane, "Ana");
  await game.api("DELETE", "");
  await says(lane, /has deleted the game/);
  await says(phone, /has deleted the game/);

  await server.api("DELETE", "/bowling/lanes/7");
  await says(lane, /link no longer works/);
  await phone.goto(`${server.url}/#/game/`);
  await says(phone, /link no longer works/);
  await says(await watch(t, await serve(t, { live: false }), game), /turned off/);
});

test("a game that moves while its TV is offline is gone when the TV is back", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  const game = await open(server, ["Ana"]);
  const page = await watch(t, net, await laneOf(server, 7));
  await isUp(page, "Ana");
  net.cut();
  await sees(page, ".offline", /Offline/);
  await snap(page, "board-offline");
  await game.api("PATCH", "", { lane: 9 });
  net.mend();
  net.fail("lose answer", { times: 1 });
  await says(page, "The game has moved to lane 9.");
  await isLive(page);
});

test("it is offline while a proxy refuses or a connection is frozen", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  const page = await watch(t, net, await open(server, ["Ana"]));
  await isUp(page, "Ana");
  for (const fault of ["504 JSON", "403 HTML", "hang"]) {
    net.fail(fault);
    await sees(page, ".offline", /Offline/);
    await isUp(page, "Ana");
    net.mend();
    await isLive(page);
  }
});

test("a hidden tab catches up as soon as it is shown, without a cheer", async (t) => {
  const server = await serve(t);
  const game = await open(server, ["Ana", "Bo"]);
  const page = await watch(t, server, game);
  await isUp(page, "Ana");
  // As in a hidden tab, the timer for the next poll does not fire, and a minute goes by.
  await page.evaluate(async () => {
    const start = window.setTimeout;
    await new Promise((asleep) => (window.setTimeout = (act, ms) => (ms < 1000 ? asleep() : start(act, ms))));
    const later = Date.now() + 60_000;
    Date.now = () => later;
  });
  await game.bowl("X");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await isUp(page, "Bo");
  assert.equal(await page.locator(".celebration").textContent(), "");
});

test("twenty-four scoreboards in one browser all follow their games", async (t) => {
  const server = await serve(t);
  const context = (await visit(t, server.url, { viewport: SMALL_TV })).context();
  const games = [];
  for (let lane = 1; lane <= 24; lane++) games.push(await open(server, ["Ana", `Bo ${lane}`], { lane }));
  // Tabs that a page opens share its six connections.
  const [opener] = context.pages();
  const tabs = [];
  for (const { id } of games) {
    const opened = context.waitForEvent("page");
    await opener.evaluate((id) => void window.open(`#/game/${id}`), id);
    tabs.push(await opened);
  }
  for (const tab of tabs) await isUp(tab, "Ana");
  for (const game of games) await game.bowl(3, 4);
  for (const [index, tab] of tabs.entries()) await isUp(tab, `Bo ${index + 1}`);
});

test("a phone catches up with its party, keeps who is up in view, and links to the sheet", async (t) => {
  const server = await serve(t);
  const first = await open(server, [..."ABCDEFGH"]);
  const third = await (await first.next()).next();
  const page = await watch(t, server, first, { viewport: PHONE });
  await sees(page, ".place .hint", "Game 3 · Ten-pin");
  assert.ok(page.url().endsWith(third.id));

  await third.bowl(...Array(14).fill(1));
  await isUp(page, "H");
  await drawn(page);
  for (const selector of [".call", ".player[aria-current=true]"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height, selector);
  }
  const sheet = await page.getByRole("link", { name: "Score sheet" }).evaluate((link) => link.href);
  assert.match(await (await fetch(sheet)).text(), /^<svg.*Lane 7, game 3/);

  await third.api("PATCH", "", { lane: 9 });
  await sees(page, "h1", "Lane 9");
  await page.goto(`${server.url}/#/game/${first.id}?stay`);
  await sees(page, ".news", "An earlier game");
  await sees(page, "h1", "Lane 7");
  await page.getByRole("link", { name: "Latest game" }).click();
  await isUp(page, "H");
});

test("the page has the same cheers, names of rules and colours as the server's pictures", async (t) => {
  const { url } = await serve(t, { live: false });
  const page = await visit(t, url, { colorScheme: "light" });
  const score = (format, body) =>
    fetch(`${url}/bowling/score?format=${format}`, { method: "POST", body: JSON.stringify(body) });

  for (const [value, label] of RULES) {
    assert.ok((await (await score("svg", { rolls: [], rules: value })).text()).includes(`>${label}<`), label);
  }
  for (const strikes of [2, 3, 4, 12]) {
    const body = { rolls: Array(strikes).fill(10) };
    const sheet = await (await score("json", body)).json();
    const words = cheer(sheet);
    assert.ok(words && (await (await score("text", body)).text()).includes(words), words);
  }

  const picture = await (await score("svg", { marks: "X 7/ (8)1" })).text();
  const palette = await page.evaluate(() =>
    ["card", "well", "line", "ink", "muted", "accent", "second"].map((name) =>
      getComputedStyle(document.body).getPropertyValue(`--${name}`),
    ),
  );
  assert.deepEqual(new Set(picture.match(/#[0-9a-f]{6}/g)), new Set(palette));
});
