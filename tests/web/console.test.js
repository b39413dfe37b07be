// What bowlers do at the console, on a network that works.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, idle, isUp, open, undo } from "./console.js";
import { FONTS, PHONE, control, inFont, press, sees, snap } from "./harness.js";

const plan = (page, name) => page.getByRole("combobox", { name, exact: true });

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
  await choose(page, "Yes, correct the name", "Edit Ben", "Remove from the game", "Remove", "Done");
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
  await page.locator("dialog [aria-label='4'][aria-disabled=true]").waitFor();
  await choose(page, "1", "Erase", "2");
  await snap(page, "console-correction");
  await elsewhere("PUT", "/players/1/frames/1", { marks: "81" });
  await sees(page, "output", "81");
  await choose(page, "Save");
  await sees(page, "dialog .error", /just changed this frame/);
  await saved("81", "9/");
  await choose(page, "Save");
  await saved("72", "9/");
  await undo(page, "Ben's / in frame 1");
  await saved("72", "9");
});

test("a correction leaves alone a change that the screen has yet to show", async (t) => {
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
  await control(page, "Correct frame 1").first().click();
  await choose(page, "7", "2");
  await unseen(
    () => elsewhere("PUT", "/players/1/frames/1", { marks: "81" }),
    () => choose(page, "Save"),
  );
  await saved("81", "");
});

for (const viaLane of [undefined, 3]) {
  test(`a series is bowled, and an earlier game corrected, through ${viaLane ? "a lane's" : "its own"} link`, async (t) => {
    const { page, elsewhere, saved } = await open(t, { viaLane, opening: { max_games: 2 } });
    await press(page, "Strike", "End game");
    await choose(page, "Keep bowling");
    assert.equal((await elsewhere("GET", "")).status, "in_progress");
    await press(page, "End game", "End the game", "Next game");
    await plan(page, "Ana").selectOption("Leaves");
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

test("a paused bowler is named before the next game and not left out, and anyone can sit one out", async (t) => {
  const players = [...MATCH.players, { name: "Ed", team: "Pins", blind: 150, vacant: true }, { name: "Flo" }];
  const { page, server, elsewhere } = await open(t, { opening: { players }, viewport: PHONE });
  for (const player of [2, 4, 6]) await elsewhere("PATCH", `/players/${player}`, { paused: true });
  await elsewhere("POST", "/finish");
  await press(page, "Next game");
  await sees(page, "dialog .error", "Paused, and will not bowl: Bo, Di, Flo.");
  await sees(page, ".line-up span", "Ed (vacant)");
  const plans = { Al: "Sits out", Cy: "Sits out", Di: "Leaves", Ed: "Leaves" };
  for (const [name, chosen] of Object.entries(plans)) await plan(page, name).selectOption(chosen);
  assert.ok(await control(page, "Start the game").isDisabled());
  for (const name of ["Bo", "Cy"]) await plan(page, name).selectOption("Bowls");
  await snap(page, "console-next-paused");
  await choose(page, "Start the game");
  await sees(page, ".place .hint", /^Game 2/);
  const next = await server.api("GET", `/bowling/games/${(await elsewhere("GET", "")).next_game}`);
  assert.deepEqual(
    next.players.map(({ name, paused }) => `${name} ${paused}`),
    ["Al true", "Bo false", "Cy false", "Flo true"],
  );
});

test("Undo names its ball, and leaves alone one that the screen has yet to show", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { viaLane: 3 });
  await press(page, "Strike");
  await idle(page);
  net.cut();
  await elsewhere("POST", "/rolls", { roll: 5 });
  await undo(page, "Ana's X in frame 1");
  net.mend();
  await saved("", "5");
});

test("a count that clears the rack is the spare", async (t) => {
  const { page, saved } = await open(t);
  await press(page, "7", "3");
  await saved("7/", "");
});

for (const viewport of [PHONE, { width: 1024, height: 768 }]) {
  test(`nothing moves the keys or Undo, ${viewport.width} wide`, async (t) => {
    const { page, elsewhere } = await open(t, { opening: { ...MATCH, pair: false }, viewport });
    const places = () => Promise.all([".keypad", ".undo"].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    await elsewhere("PATCH", "", { lane: 12 });
    await sees(page, ".news", "Moved to lane 12");
    assert.deepEqual(await places(), before);
    await snap(page, `console-news-${viewport.width}`);
    await page.keyboard.type("x".repeat(48));
    await page.locator(".verdict").waitFor();
    await snap(page, `console-results-${viewport.width}`);
    assert.deepEqual(await places(), before);
    await undo(page, "Di's X in frame 10");
    await isUp(page, "Di", 10, 3);
  });
}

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
  await sees(page, ".turn div", "The game is over");
  await elsewhere("PATCH", "/players/1", { name: "Alan" });
  await sees(page, ".ranking th", /^Alan/);
  await press(page, "Resume game");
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

test("a frame is emptied", async (t) => {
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
});

test("somebody takes a vacant place", async (t) => {
  const players = [{ name: "Ana" }, { name: "Nobody", blind: 120, vacant: true }];
  const { page, saved } = await open(t, { opening: { players } });
  await press(page, "Players");
  await sees(page, ".edit", "Nobody (vacant)");
  await choose(page, "Edit Nobody");
  assert.ok(await page.getByLabel("This place is vacant").isChecked());
  await page.getByLabel("Blind score").fill("");
  await choose(page, "Save", "Done");
  await page.keyboard.type("x7");
  await saved("X", "7");
});

/** Opens the console on game 2, whose id it gives as `next`. */
async function secondGame(t, options) {
  const night = await open(t, options);
  await night.elsewhere("POST", "/finish");
  const next = await night.elsewhere("POST", "/next");
  await sees(night.page, ".place .hint", /^Game 2/);
  return { ...night, next: next.id };
}

for (const [what, change, words] of [
  ["another party comes", ["POST", "", { lane: 3, replace: true, players: [{ name: "Zoe" }] }], /^Zoeis up/],
  ["its party moves", ["PATCH", "/ID", { lane: 5 }], /moved to lane 5/],
  ["the latest game is deleted", ["DELETE", "/ID"], /Game 1/],
]) {
  test(`a lane's console leaves an earlier game when ${what}`, async (t) => {
    const { page, server, next } = await secondGame(t, { viaLane: 3 });
    const address = page.url();
    await page.getByRole("link", { name: "See the game before" }).click();
    await sees(page, ".turn div", "Game 1 is over");
    const [method, path, body] = change;
    await server.api(method, `/bowling/games${path.replace("ID", next)}`, body);
    await page.waitForURL(address);
    await sees(page, ".call, .place, .board-notice", words);
  });
}

test("a party's console goes back a game when its latest is deleted, and still keeps score", async (t) => {
  const { page, server, next, saved } = await secondGame(t);
  await server.api("DELETE", `/bowling/games/${next}`);
  await press(page, "Resume game");
  await isUp(page, "Ana", 1, 1);
  await press(page, "7");
  await saved("7", "");
});

for (const font of FONTS) {
  test(`no label is cut off in ${font}, and the keys need no scrolling at 960×540`, async (t) => {
    const players = ["Ana", "Ben", "Cy", "Di", "Ed", "Wilhelmina Montgomery"].map((name) => ({
      name,
      handicap: 20,
    }));
    const { page, server, next } = await secondGame(t, { viaLane: 3, opening: { players } });
    await inFont(page, font);
    await isUp(page, "Ana", 1, 1);
    const overflowing = (selector) =>
      page.locator(selector).evaluateAll(async (elements) => {
        // Text is fitted just after a frame's layout.
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const spills = (box) =>
          box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
        return elements.filter(spills).map(({ textContent }) => textContent);
      });
    await page.setViewportSize({ width: 960, height: 540 });
    await snap(page, `console-six-${font}`);
    assert.deepEqual(await overflowing(".board-aside, .standings"), []);
    await server.api("POST", `/bowling/games/${next}/finish`);
    await server.api("PATCH", `/bowling/games/${next}/players/1`, { paused: true });
    await control(page, "Next game").waitFor();
    for (const width of [960, 320]) {
      await page.setViewportSize({ width, height: 540 });
      for (const name of ["Pin deck", "Keypad", "Players", "Next game"]) {
        await press(page, name);
        await snap(page, `console-${name}-${width}-${font}`);
        assert.deepEqual(
          await overflowing(
            ".console button, .console .message, .turn, dialog button, dialog li, dialog .message",
          ),
          [],
        );
        await page.keyboard.press("Escape");
      }
    }
  });
}
