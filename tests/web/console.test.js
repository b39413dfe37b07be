// What bowlers do at the console, on a network that works.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, idle, open, undo } from "./console.js";
import { PHONE, control, press, sees, snap } from "./harness.js";

test("players are added, edited, reordered, paused and removed", async (t) => {
  const { page, elsewhere } = await open(t, { viewport: PHONE });
  await press(page, "Players");
  await choose(page, "Add a player");
  await page.getByLabel("Name").fill("<b>민준 10");
  await page.getByLabel("Handicap").fill("2o");
  await choose(page, "Add");
  await sees(page, "dialog .error", /whole number/);
  await page.getByLabel("Handicap").fill("301");
  await choose(page, "Add");
  await sees(page, "dialog .error", /300/);
  await snap(page, "console-player");
  await page.getByLabel("Handicap").fill("20");
  await page.getByLabel("No-tap").selectOption("9");
  await choose(page, "Add", "Move <b>민준 10 up");
  await idle(page);
  await choose(page, "Pause Ana");
  await idle(page);
  await snap(page, "console-players");
  await choose(page, "Edit Ana");
  await page.getByLabel("Name").fill("Anna");
  await page.keyboard.press("Enter");
  await choose(page, "Edit Ben", "Remove from the game", "Remove", "Done");
  await sees(page, ".turn div", "<b>민준 10");
  const { players } = await elsewhere("GET", "");
  assert.deepEqual(
    players.map(({ name, handicap, paused, sheet }) => [name, handicap, paused, sheet.no_tap, sheet.marks]),
    [
      ["Anna", 0, true, undefined, ""],
      ["<b>민준 10", 20, false, 9, ""],
    ],
  );
});

test("a frame is corrected with legal keys, but not over somebody else's correction", async (t) => {
  const { page, elsewhere, saved } = await open(t);
  await page.keyboard.type("x9/");
  await idle(page);
  await control(page, "Correct frame 1").first().click();
  await page.keyboard.type("7");
  await page.locator("dialog [aria-label='3'][aria-disabled=true]").waitFor();
  await choose(page, "1", "Erase", "2");
  await snap(page, "console-correction");
  await elsewhere("PUT", "/players/1/frames/1", { marks: "81" });
  await sees(page, "output", "81");
  await choose(page, "Save");
  await sees(page, "dialog .error", /just changed this frame/);
  await saved("81", "9/");
  await choose(page, "Save");
  await saved("72", "9/");
  await undo(page, "Ana's frame 1 correction");
  await saved("81", "9/");
});

test("Undo and corrections leave alone a change that the screen has yet to show", async (t) => {
  const { page, elsewhere, saved } = await open(t);
  await press(page, "Strike");
  await idle(page);
  /** Makes a change while the polls are told that there is none. */
  const unseen = async (change, onPress) => {
    await page.route("**/bowling/games/*", (route) =>
      route.request().headers()["if-none-match"] ? route.fulfill({ status: 304 }) : route.continue(),
    );
    await page.waitForResponse((response) => response.status() === 304);
    await change();
    await onPress();
    await sees(page, ".error", /has just changed/);
    await page.unrouteAll();
  };
  await unseen(
    () => elsewhere("POST", "/rolls", { roll: 5 }),
    () => undo(page, "Ana's X in frame 1"),
  );
  await control(page, "Correct frame 1").first().click();
  await choose(page, "7", "2");
  await unseen(
    () => elsewhere("PUT", "/players/1/frames/1", { marks: "81" }),
    () => choose(page, "Save"),
  );
  await saved("81", "5");
});

for (const viaLane of [undefined, 3]) {
  test(`a series is bowled, and an earlier game corrected, through ${viaLane ? "a lane's" : "its own"} link`, async (t) => {
    const { page, elsewhere, saved } = await open(t, { viaLane, opening: { max_games: 2 } });
    await press(page, "Strike", "End game");
    await choose(page, "Keep bowling");
    assert.equal((await elsewhere("GET", "")).status, "in_progress");
    await press(page, "End game", "End the game", "Next game");
    await page.getByRole("checkbox", { name: "Ana" }).uncheck();
    await snap(page, "console-next");
    await choose(page, "Start the game");
    await sees(page, ".turn div", "Ben");
    const address = page.url();

    await page.getByRole("link", { name: "See the game before" }).click();
    await sees(page, ".turn div", "Game 1 is over");
    await control(page, "Correct frame 1").first().click();
    await choose(page, "9", "Spare", "Save");
    await saved("9/", "");
    await page.getByRole("link", { name: "Latest game" }).click();
    await page.waitForURL(address);

    await press(page, "End game", "End the game");
    await sees(page, ".turn div", "That was your last game");
    await elsewhere("PATCH", "", { closed: true });
    await sees(page, ".turn div", viaLane ? "No game to score" : "This party is closed");
  });
}

test("a paused bowler goes on paused if they are in a team, and is otherwise left out", async (t) => {
  const players = [...MATCH.players, { name: "Ed", team: "Pins", blind: 150 }, { name: "Flo" }];
  const { page, server, elsewhere } = await open(t, { opening: { players }, viewport: PHONE });
  for (const player of [2, 4, 5, 6]) await elsewhere("PATCH", `/players/${player}`, { paused: true });
  await elsewhere("POST", "/finish");
  await press(page, "Next game");
  await page.getByRole("checkbox", { name: "Di (stays paused)" }).uncheck();
  for (const name of ["Al", "Cy"]) await page.getByRole("checkbox", { name }).uncheck();
  assert.ok(await control(page, "Start the game").isDisabled());
  for (const name of ["Al", "Cy"]) await page.getByRole("checkbox", { name }).check();
  await snap(page, "console-next-paused");
  await choose(page, "Start the game");
  await sees(page, ".place .hint", /^Game 2/);
  const next = await server.api("GET", `/bowling/games/${(await elsewhere("GET", "")).next_game}`);
  assert.deepEqual(
    next.players.map(({ name, paused }) => `${name} ${paused}`),
    ["Al false", "Bo true", "Cy false"],
  );
});

test("Undo names the game by its etag, and says when a game cannot be read", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { viaLane: 3 });
  await press(page, "Strike");
  await idle(page);
  const { etag } = await elsewhere("GET", "");
  const json = { status: 409, code: "unreadable_game", detail: "Game a-game cannot be read." };
  await page.route("**/undo", (route) => route.fulfill({ status: 409, json }), { times: 1 });
  await undo(page, "Ana's X in frame 1");
  await sees(page, ".error", /cannot read one of this party's games/);
  await undo(page, "Ana's X in frame 1");
  await saved("", "");
  assert.deepEqual(
    net.requests.flatMap(({ headers }) => headers["if-match"] ?? []),
    [etag],
  );
});

test("a link that no longer keeps score says so", async (t) => {
  const { page, net, game } = await open(t);
  await page.goto(`${net.url}/#/game/${game.id}/old`);
  await sees(page, ".turn div", "This link no longer keeps score");
});

test("on a pair, a lane's balls and Undo are its own", async (t) => {
  const { page, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 8, colorScheme: "dark" });
  await sees(page, ".turn div", "Cy");
  await press(page, "7");
  await idle(page);
  await elsewhere("POST", "/rolls", { roll: 10, player: 1 });
  await snap(page, "console-lane");
  await undo(page, "Cy's 7 in frame 1");
  await saved("X", "", "", "");
  await press(page, "End game", "End the game");
  await undo(page, "ending the game");
  await sees(page, ".turn div", "Cy");
});

test("a party's console bowls on both lanes of a pair, with the keys in view on a phone", async (t) => {
  const { page, saved } = await open(t, { opening: MATCH, viewport: { width: 360, height: 640 } });
  await press(page, "7", "Lane 8: Cy", "8", "Lane 7: Al", "2");
  await saved("72", "", "8", "");
  await idle(page);
  const { y, height } = await page.locator(".undo").boundingBox();
  assert.ok(y + height <= 640 && (await page.evaluate(() => scrollY)) === 0);
  await press(page, "Pin deck");
  await snap(page, "console-pair");
});

test("a party's console starts on the lane where somebody is up", async (t) => {
  const { page, elsewhere, saved } = await open(t, { opening: MATCH });
  for (const player of [1, 2]) await elsewhere("POST", "/rolls", { roll: 10, player });
  await sees(page, ".turn div", "Nobody is up on lane 7");
  await page.reload();
  await sees(page, ".turn div", "Cy");
  await press(page, "7");
  await saved("X", "X", "7", "");
});

test("a frame is emptied, and Undo brings it back", async (t) => {
  const { page, saved } = await open(t);
  await page.keyboard.type("72");
  await saved("72", "");
  await idle(page);
  await control(page, "Correct frame 1").first().click();
  const main = page.locator("dialog .primary");
  assert.deepEqual([await main.textContent(), await main.isDisabled()], ["Save", true]);
  await snap(page, "console-empty");
  await choose(page, "Empty the frame");
  await saved("", "");
  await undo(page, "Ana's frame 1 correction");
  await saved("72", "");
});
