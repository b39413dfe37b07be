// How a game and a night end, on the console, the TV and a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, idle, isUp, open } from "./console.js";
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
  for (const screen of [page, tv, phone]) await sees(screen, ".verdict", "Anawins with 19");
  await snap(page, "results-console");
  assert.equal(await page.locator("a[target=_blank]").count(), 0);

  await press(page, "Next game");
  await page.getByLabel("Ana", { exact: true }).selectOption("Leaves");
  await choose(page, "Add a bowler");
  await page.keyboard.type("Cy");
  await choose(page, "Start the game");
  await isUp(page, "Ben", 1, 1);
  await sees(phone, ".place .hint", /^Game 2/);
  await press(phone, "Results");
  await sees(phone, ".verdict", "Anaahead in the series with 19");
  await bowl("5020");
  await sees(tv, ".verdict", "Benwins with 5Ana ahead in the series with 19");
  await snap(tv, "results-tv");

  await press(page, "Next game", "Bring back Ana");
  await snap(page, "results-next-game");
  await choose(page, "Start the game");
  await isUp(page, "Ben", 1, 1);
  await bowl("101010");
  await sees(tv, ".verdict", "Anawon the series with 30");
  await sees(page, ".turn div", "That was your last game");
  assert.deepEqual(await ranking(tv), ["1Ana19–1130", "2Ben1517", "3Cy–213"]);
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
  await sees(page, ".verdict", "Anawins with 0");
  assert.deepEqual(await ranking(page), ["1Ana00", "2Cy (blind)120120", "3Ben–0"]);
});

test("a lane's TV keeps the result for a minute, or until the next party", async (t) => {
  const { server, elsewhere } = await open(t);
  await elsewhere("POST", "/rolls", { roll: 7 });
  const tv = await watch(t, server, await laneOf(server, 3));
  await tv.clock.install();
  await sees(tv, ".call strong", "Ana");
  await elsewhere("PATCH", "", { closed: true });
  await sees(tv, ".verdict", "Anawins with 7");
  await tv.clock.fastForward(61_000);
  await says(tv, /has been closed/);

  await elsewhere("PATCH", "", { closed: false });
  await sees(tv, ".call strong", "Ana");
  await elsewhere("PATCH", "", { closed: true });
  await tv.locator(".verdict").waitFor();
  await server.api("POST", "/bowling/games", { lane: 3, players: [{ name: "Zoe" }] });
  await sees(tv, ".call strong", "Zoe");
  assert.doesNotMatch(await tv.locator("main").textContent(), /Ana/);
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
  await choose(page, "Cancel", "Add to the next game");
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
  await choose(page, "Save", "Edit Ben", "Substitute");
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
  await press(page, "Cy, frame 2, ball 1", "7");
  await elsewhere("POST", "/rolls", { roll: 10, player: 3 });
  await saved("X", "X", "X 7", "");
});
