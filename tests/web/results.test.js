// How a game and a night end, on the console, the TV and a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, cut, idle, isUp, open } from "./console.js";
import { PHONE, control, press, sees, snap } from "./harness.js";
import { laneOf, says, watch } from "./scoreboard.js";

const ranking = (page) => page.locator(".ranking tbody tr").allTextContents();

test("a night is played from one results screen to the next, with people who come and go", async (t) => {
  const players = [{ name: "Ana", ref: "m-1", handicap: 10 }, { name: "Ben" }];
  const { page, server, game } = await open(t, { opening: { players, max_games: 3 }, viaLane: 3 });
  const tv = await watch(t, server, await laneOf(server, 3));
  const phone = await watch(t, server, game, { viewport: PHONE });
  const bowl = async (balls) => {
    await page.keyboard.type(balls);
    await idle(page);
    await press(page, "End game", "End the game");
  };
  await bowl("9010");
  for (const screen of [page, tv, phone]) await sees(screen, ".verdict", "Anawon with 19");
  await snap(page, "results-console");
  assert.equal(await page.locator("a[target=_blank]").count(), 0);

  await press(page, "Next game");
  await page.getByLabel("Ana", { exact: true }).selectOption("Leaves");
  await choose(page, "Add a bowler");
  await page.getByLabel("Name").fill("Cy");
  await choose(page, "Add", "Start the game");
  await isUp(page, "Ben", 1, 1);
  await sees(phone, ".place .hint", /^Game 2/);
  await press(phone, "Results");
  await sees(phone, ".verdict", "Anaahead in the series with 19");
  await bowl("5020");
  await sees(tv, ".verdict", "Benwon game 2 with 5Ana ahead in the series with 19");
  await snap(tv, "results-tv");

  await press(page, "Next game", "Add a bowler");
  await page.getByLabel("Name").fill("ana");
  await choose(page, "Add", "Start the game");
  await sees(page, "dialog .callout", /^Is this .Ana., who was here earlier/);
  await snap(page, "results-doubt");
  await choose(page, "Yes, the same person");
  assert.equal(await page.getByLabel("Handicap").inputValue(), "10");
  await choose(page, "Add");
  await snap(page, "results-next-game");
  await choose(page, "Start the game");
  await isUp(page, "Ben", 1, 1);
  await bowl("101010");
  await sees(tv, ".verdict", "Anawon the series with 30Ana won game 3 with 11");
  await sees(page, ".turn div", "That was your last game");
  assert.deepEqual(await ranking(tv), ["1Anau19–u1130", "2Benu1u5u17", "3Cy–u2u13"]);
  assert.equal((await server.api("GET", "/bowling/bowlers/m-1/games")).games.length, 2);

  await sees(phone, ".verdict", /won the series/);
  await snap(phone, "results-phone");
  await phone.getByRole("link", { name: "Game 1" }).click();
  await sees(phone, ".news", "An earlier game");
  await phone.locator(".standings").waitFor();
});

test("the results mark a blind's score, and give none to somebody who threw no ball", async (t) => {
  const players = [{ name: "Ana" }, { name: "Ben" }, { name: "Cy", blind: 120 }];
  const { page, elsewhere } = await open(t, { opening: { players } });
  await elsewhere("POST", "/rolls", { roll: 0 });
  await elsewhere("POST", "/finish");
  await sees(page, ".verdict", "Anawon with 0");
  assert.deepEqual(await ranking(page), ["1Anau00", "2Cyb120120", "3Ben–0"]);
  await sees(page, ".ranking thead td", "b: blind · u: unfinished");
});

test("a lane's TV keeps the result for a minute, or until the next party", async (t) => {
  const { server, elsewhere } = await open(t);
  await elsewhere("POST", "/rolls", { roll: 7 });
  const tv = await watch(t, server, await laneOf(server, 3));
  await tv.clock.install();
  await sees(tv, ".call strong", "Ana");
  await elsewhere("PATCH", "", { closed: true });
  await sees(tv, ".verdict", "Anawon with 7");
  await elsewhere("POST", "/erase", { players: [1] });
  await sees(tv, ".verdict", "Anonymouswon with 7");
  assert.doesNotMatch(await tv.locator("main").textContent(), /Ana/);
  await tv.clock.fastForward(61_000);
  await says(tv, /has been closed/);

  await elsewhere("PATCH", "", { closed: false });
  await sees(tv, ".call strong", "Anonymous");
  await elsewhere("PATCH", "", { closed: true });
  await tv.locator(".verdict").waitFor();
  await server.api("POST", "/bowling/games", { lane: 3, players: [{ name: "Zoe" }] });
  await sees(tv, ".call strong", "Zoe");
  assert.doesNotMatch(await tv.locator("main").textContent(), /Ben/);
});

test("a finished game is not reopened unasked, and its frames can still be corrected", async (t) => {
  const { page, elsewhere, saved } = await open(t);
  await elsewhere("PATCH", "/players/2", { paused: true });
  await page.keyboard.type("x");
  await sees(page, ".who", /Paused/);
  await page.keyboard.type("xxxxxxxxxxx");
  await saved("X X X X X X X X X XXX", "");
  await press(page, "Players", "Resume Ben");
  await sees(page, "dialog h1", "Resume Ben in game 1?");
  await choose(page, "Cancel", "Add to the next game", "Cancel");
  await sees(page, "dialog h1", "Who bowls game 2?");
  await choose(page, "Cancel");
  await press(page, "Scores");
  await control(page, "Correct frame 10").waitFor();
  assert.equal((await elsewhere("GET", "")).status, "finished");
});

test("the console brings in a substitute, and renames a bowler in all of their games", async (t) => {
  const { page, elsewhere } = await open(t, { viaLane: 3 });
  await elsewhere("POST", "/finish");
  await elsewhere("POST", "/next");
  await sees(page, ".place .hint", /^Game 2/);
  await press(page, "Players", "Edit Ana");
  await page.getByLabel("Name", { exact: true }).fill("Anna");
  await page.getByLabel("Handicap").fill("7");
  await choose(page, "Save", "Yes, correct the name", "Edit Ben", "Substitute");
  await page.getByLabel("Name", { exact: true }).fill("Sue");
  await choose(page, "Bring in", "Done");
  const { people } = await elsewhere("GET", "/series");
  assert.deepEqual(
    people.map(({ name, total_with_handicap }) => [name, total_with_handicap]),
    [
      ["Anna", 7],
      ["Ben", 0],
      ["Sue", 0],
    ],
  );
  assert.equal((await elsewhere("GET", "")).players[0].name, "Anna");
});

test("where nobody is up on a lane of a pair, the bowlers who could be are offered", async (t) => {
  const { page, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 7 });
  await page.keyboard.type("xx");
  await sees(page, ".turn div", "Nobody is up on lane 7");
  await snap(page, "console-nobody-up");
  await press(page, "Other bowler", "Cy, frame 2, ball 1", "7");
  await elsewhere("POST", "/rolls", { roll: 10, player: 3 });
  await saved("X", "X", "X 7", "");
});

test("the finished sheet stays up before the results, which tell a lone bowler their score and fade offline", async (t) => {
  const { page, net } = await open(t, { opening: { players: [{ name: "Ana", no_tap: 9 }] } });
  await page.clock.install();
  await page.keyboard.type("81".repeat(10));
  await sees(page, ".call", "Anascored 90");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  assert.equal(await page.locator(".standings").count(), 1);
  await page.clock.resume();
  await sees(page, ".verdict", "Anascored 90");
  assert.deepEqual(await ranking(page), ["1Anan9090"]);
  await cut(net, page);
  assert.ok((await page.locator(".results").evaluate((it) => getComputedStyle(it).opacity)) < 0.6);
});

test("a name that was wrong gives that game's balls to somebody else, even in an earlier game", async (t) => {
  const { page, elsewhere } = await open(t, { viaLane: 3 });
  await elsewhere("POST", "/rolls", { roll: 7 });
  await elsewhere("POST", "/finish");
  await elsewhere("POST", "/next");
  const entries = await page.evaluate(() => history.length);
  await page.getByRole("link", { name: "See the game before" }).click();
  await sees(page, ".turn div", "Game 1 is over");
  await press(page, "Players", "Edit Ana");
  await page.getByLabel("Name").fill("Sue");
  await choose(page, "Save");
  await snap(page, "console-rename");
  await choose(page, "No, somebody else");
  await snap(page, "console-wrong-person");
  await choose(page, "Give them the game", "Done");
  const { people } = await elsewhere("GET", "/series");
  assert.deepEqual(
    people.map(({ name, total }) => `${name} ${total}`),
    ["Ana 0", "Ben 0", "Sue 7"],
  );
  await page.getByRole("link", { name: "Latest game" }).click();
  await isUp(page, "Ana", 1, 1);
  // So Back cannot lead the lane's next party to these names.
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a blind goes on as a blind, unless they are marked as bowling", async (t) => {
  const players = [{ name: "Ana", blind: 100 }, { name: "Ben", blind: 120, handicap: 5 }, { name: "Cy" }];
  const { page, server, elsewhere } = await open(t, { opening: { players } });
  await elsewhere("POST", "/finish");
  await press(page, "Next game");
  await page.getByRole("combobox", { name: "Ben" }).selectOption("Bowls");
  await choose(page, "Start the game");
  await isUp(page, "Ben", 1, 1);
  const next = await server.api("GET", `/bowling/games/${(await elsewhere("GET", "")).next_game}`);
  assert.deepEqual(
    next.players.map(({ blind, handicap }) => [blind, handicap]),
    [
      [100, 0],
      [undefined, 5],
      [undefined, 0],
    ],
  );
});
