import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enterKey,
  field,
  gamesOf,
  goTo,
  inDialog,
  lanesOf,
  linksOf,
  named,
  open,
  tile,
  typeParty,
  unlock,
} from "./desk.js";
import { control, KEY, LAPTOP, PHONE, press, sees, serve, snap, STAFF_KEY, visit } from "./harness.js";

test("the key is checked, outlasts a reload, and goes when the desk is locked", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/#/desk`);
  await field(page, "Desk key").fill("not the key");
  await press(page, "Unlock");
  await sees(page, ".error", /not this server's key/);
  await snap(page, "desk-locked");
  await field(page, "Desk key").fill(` ${KEY} `);
  await press(page, "Unlock");
  await control(page, "Lock").waitFor();
  await page.reload();
  await press(page, "Lock");
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
});

test("a tab that is restored with its storage is locked", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server);
  // What a browser saves of a tab that it closes.
  const saved = await page.evaluate(() => (dispatchEvent(new Event("pagehide")), { ...sessionStorage }));
  await page.waitForTimeout(300);
  const restored = await visit(t, `${server.url}/#/darts`);
  const restore = () => restored.evaluate((saved) => void Object.assign(sessionStorage, saved), saved);
  await restore();
  await restored.goto(`${server.url}/?restored#/desk`);
  await field(restored, "Desk key").waitFor();
  assert.equal(await restored.evaluate(() => sessionStorage.length), 0);
  // A browser may call a restoration a reload.
  await restore();
  await restored.reload();
  await field(restored, "Desk key").waitFor();
});

test("the staff key runs the floor, and is offered nothing that it cannot do", async (t) => {
  const server = await serve(t);
  await server.api("POST", "/bowling/games", { players: [{ name: "Ana", ref: "m-1" }] });
  const page = await visit(t, `${server.url}/#/desk/setup`);
  await enterKey(page, STAFF_KEY);
  await sees(page, ".card", "Set-up needs the API key.");
  assert.deepEqual(await page.locator(".desk-bar a").allTextContents(), [
    "Lanes",
    "Earlier games",
    "Bowlers",
  ]);
  await goTo(page, "Lanes");
  await typeParty(page, "3", "Tom");
  await press(page, "Open the lane");
  await linksOf(page);
  await press(page, "Done");
  await tile(page, "Tom").click();
  await control(page, "Rename or substitute").waitFor();
  assert.equal(await control(page, "Erase guests").count(), 0);
  await press(page, "Done");
  await goTo(page, "Bowlers");
  await field(page, "Member number").fill("m-1");
  await press(page, "Look up");
  await control(page, "Print the card").waitFor();
  assert.equal(await control(page, "Erase this bowler").count(), 0);
});

test("time played counts from the party's first game", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 1, "Ana");
  await server.api("POST", `/bowling/games/${id}/finish`);
  await server.api("POST", `/bowling/games/${id}/next`);
  const page = await unlock(t, server);
  await page.route("**/bowling/lanes", async (route) => {
    const json = await server.api("GET", "/bowling/lanes");
    const [{ game }] = json.lanes;
    game.party_started_at = new Date(Date.parse(game.party_started_at) - 1_830_000);
    await route.fulfill({ json });
  });
  await page.reload();
  await sees(page, ".played", /^3\d min$/);
});

test("a match is opened, with errors by their fields, and taken down to one lane", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server);
  await typeParty(page, "７", "<b>Al</b>");
  await press(page, "League match");
  await field(page, "Games").fill("3");
  await field(page, "Rules").selectOption("current_frame");
  await field(page, "Team that starts on the lower lane").fill("Pins");
  await field(page, "Member no.").fill("m-1");
  await field(page, "No-tap").selectOption("9");
  await press(page, "Open the match");
  await sees(page, ".error", /two teams/);
  await field(page, "Name", 2).fill("Cy");
  await field(page, "Name", 3).fill("Di");
  await field(page, "Blind score", 3).fill("150");
  await field(page, "Blind score", 1).fill("120");
  await field(page, "A vacant place, not an absent bowler").check();
  for (const [typed, words] of [
    ["2o", /whole number/],
    ["301", /0 to 300/],
  ]) {
    await field(page, "Handicap", 2).fill(typed);
    await press(page, "Open the match");
    await sees(page, ".with-message:has([name='2/handicap'][aria-invalid=true]:focus) .error", words);
  }
  await snap(page, "desk-match");
  await page.setViewportSize(PHONE);
  await snap(page, "desk-match-phone");
  await page.setViewportSize(LAPTOP);
  await open(server, 1, "Zoe");
  await tile(page, "Zoe").waitFor();
  await field(page, "Handicap", 2).fill("35");
  await press(page, "Open the match", "Add the lane", "Done");

  const [game] = await gamesOf(server);
  assert.deepEqual([game.lane, game.pair, game.max_games, game.rules], [7, true, 3, "current_frame"]);
  assert.deepEqual(
    game.players.map(({ name, team, handicap, blind, ref, sheet }) => [
      name,
      team,
      handicap,
      blind,
      ref,
      sheet.no_tap ?? 0,
    ]),
    [
      ["<b>Al</b>", "Pins", 0, undefined, "m-1", 9],
      ["Vacant", "Pins", 0, 120, undefined, 0],
      ["Cy", "Team 2", 35, undefined, undefined, 0],
      ["Di", "Team 2", 0, 150, undefined, 0],
    ],
  );
  assert.deepEqual(
    game.players.map(({ vacant }) => Boolean(vacant)),
    [false, true, false, false],
  );
  await tile(page, "<b>Al</b>").click();
  await control(page, "Use one lane").waitFor();
  await snap(page, "desk-party");
  await press(page, "Use one lane", "Keep lane 8");
  await sees(page, ".desk-news", /now on one lane/);
  assert.deepEqual(await lanesOf(server), ["1 Zoe", "8 <b>Al</b>"]);
});

test("a party gets its own links, and a lane's are kept apart and get new tokens", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server, { colorScheme: "dark", permissions: ["clipboard-read"] });
  await typeParty(page, "3", "Ana");
  await press(page, "Open the lane");
  const links = await linksOf(page);
  const [{ id }] = await gamesOf(server);
  const { token } = await server.api("GET", `/bowling/games/${id}/token`);
  assert.deepEqual(links, [`${server.url}/#/game/${id}`, `${server.url}/#/game/${id}/${token}`]);
  await control(page, "Copy").last().click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), links[1]);
  await snap(page, "desk-links");
  await press(page, "Done");
  await tile(page, "Ana").click();
  assert.equal(await page.getByRole("link", { name: "Open console" }).getAttribute("href"), links[1]);
  await press(page, "Done");

  await goTo(page, "Set-up");
  await press(page, "Lane 3");
  const before = await linksOf(page);
  await press(page, "New tokens", "Cancel");
  assert.deepEqual(await linksOf(page), before);
  await press(page, "New tokens", "Replace the tokens");
  const after = await linksOf(page);
  const lane = await server.api("GET", "/bowling/lanes/3");
  assert.notEqual(after[1], before[1]);
  assert.deepEqual(after, [before[0], `${server.url}/#/game/${lane.id}/${lane.token}`]);
  await page.getByText("For a pin sensor").click();
  await sees(page, "details .code", lane.sensor_token);
  await snap(page, "desk-setup");
});

test("lanes are set up at once, their links are printed, and a mistyped one is removed", async (t) => {
  const server = await serve(t);
  await open(server, 2, "Ana");
  const page = await unlock(t, server);
  await goTo(page, "Set-up");
  for (const [first, last, selector, words] of [
    ["1", "480", ".error", /at most 120/],
    ["5", "4", ".error", /cannot be lower/],
    ["0", "4", ".desk-news", /not done.*1 to 999/],
    ["1", "5", ".desk-news", /are set up/],
  ]) {
    await field(page, "First lane").fill(first);
    await field(page, "Last lane").fill(last);
    await press(page, "Set up");
    await sees(page, selector, words);
  }
  await control(page, "Lane 5").waitFor();
  await press(page, "Lane 2", "Remove lane");
  assert.ok(await control(page, "Remove").isDisabled());
  await press(page, "Cancel", "Done", "Lane 5", "Remove lane", "Remove");
  await control(page, "Lane 5").waitFor({ state: "detached" });
  await snap(page, "desk-lanes");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await press(page, "Print all links", "Print");
  assert.equal(await page.title(), "printed");
  const links = [];
  for (const { lane } of (await server.api("GET", "/bowling/lanes")).lanes) {
    const { id, token } = await server.api("GET", `/bowling/lanes/${lane}`);
    links.push(`${server.url}/#/game/${id}`, `${server.url}/#/game/${id}/${token}`);
  }
  assert.deepEqual(await page.locator(".printout .code").allTextContents(), links);
  await page.setViewportSize({ width: 720, height: 960 });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("svg.qr:visible").count(), 8);
  assert.equal(await page.locator("a:visible, button:visible").count(), 0);
  await snap(page, "desk-printout");
  await page.emulateMedia({ media: "screen" });
  await press(page, "Back", "Lane 4");
});

test("a party is moved, limited, closed, and put back even when its lane has gone", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 3, "Zoë");
  const page = await unlock(t, server, { timezoneId: "America/Los_Angeles" });
  await tile(page, "Zoë").click();
  await press(page, "Move");
  await field(page, "Lane").fill("4");
  await press(page, "Move", "Add the lane");
  await tile(page, /Lane 4.*Zoë/).click();
  await press(page, "Limit games");
  await field(page, "Games in all").fill("2");
  await press(page, "Set the limit");
  await tile(page, "Game 1 of 2").click();
  await press(page, "Limit games", "Remove the limit");
  await sees(page, ".desk-news", /with no limit/);
  await tile(page, "Game 1 · ").click();
  await press(page, "Close party", "Close party", "Put back");
  await inDialog(page, "Put back");
  await sees(page, ".desk-news", /put back\./);
  await tile(page, "Zoë").click();
  await press(page, "Close party", "Close party");
  await sees(page, ".desk-news", /closed/);

  await open(server, 4, "Tom");
  await page.getByRole("link", { name: "Earlier games" }).click();
  await sees(page, ".hint", /^2 games/);
  await snap(page, "desk-earlier");
  await field(page, "Name or lane").fill("zoe");
  const sheet = await page.getByRole("link", { name: "Sheet to print" }).getAttribute("href");
  assert.equal(sheet, `bowling/games/${id}?format=svg&tz=America%2FLos_Angeles`);
  await press(page, "Put back");
  await inDialog(page, "Put back");
  await sees(page, ".callout", /Tom/);
  await press(page, "Cancel");
  await field(page, "Lane").fill("5");
  await inDialog(page, "Put back");
  await press(page, "Add the lane");
  await sees(page, ".earlier", /Lane 5/);
  assert.deepEqual(await lanesOf(server), ["4 Tom", "5 Zoë"]);
  await field(page, "Another day").fill("2020-01-01");
  await sees(page, ".hint", "0 games on that day");
});

test("only the party that the confirmation names is replaced, even one with no games left", async (t) => {
  const server = await serve(t);
  const opening = { lane: 3, max_games: 1, players: named("Finished Fay") };
  const { id } = await server.api("POST", "/bowling/games", opening);
  await server.api("POST", `/bowling/games/${id}/finish`);
  const page = await unlock(t, server);
  await typeParty(page, "3", "Ana");
  await press(page, "Open the lane");
  await sees(page, ".callout", /Finished Fay/);
  await snap(page, "desk-replace");
  const newcomer = await open(server, 3, "Newcomer");
  await press(page, "Go ahead");
  await sees(page, ".callout", /Newcomer/);
  assert.deepEqual(await lanesOf(server), ["3 Newcomer"]);
  // They are the same party in their next game.
  await server.api("POST", `/bowling/games/${newcomer.id}/finish`);
  await server.api("POST", `/bowling/games/${newcomer.id}/next`);
  await press(page, "Replace them", "Done");
  assert.deepEqual(await lanesOf(server), ["3 Ana"]);
});

test("a party that starts a game unseen is reported on its new lane, and put back there", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 3, "Ana");
  await server.api("POST", `/bowling/games/${id}/finish`);
  const page = await unlock(t, server);
  // This keeps the dialog on the first game.
  await page.route("**/bowling/games/*", (route) =>
    route.request().headers()["if-none-match"] ? route.fulfill({ status: 304 }) : route.continue(),
  );
  await tile(page, "Ana").click();
  await page.waitForRequest((request) => request.url().endsWith(id) && request.headers()["if-none-match"]);
  await server.api("POST", `/bowling/games/${id}/next`);
  await press(page, "Move");
  await field(page, "Lane").fill("5");
  await press(page, "Move", "Add the lane");
  await sees(page, ".desk-news p", /^Lane 5: .Ana. moved here/);

  await server.api("PATCH", `/bowling/games/${id}`, { closed: true });
  await page.getByRole("link", { name: "Earlier games" }).click();
  await sees(page, ".earlier", /^Lane 5.*Game 2/);
  await control(page.locator(".earlier", { hasText: /^Lane 3.*Game 1/ }), "Party").click();
  await page.unrouteAll();
  await inDialog(page, "Latest game");
  await inDialog(page, "Put back");
  await page.waitForFunction(() => document.querySelector("dialog [name=lane]").value === "5");
  await inDialog(page, "Put back");
  await sees(page, ".desk-news p", /^Lane 5: .Ana. put back/);
  assert.deepEqual(await lanesOf(server), ["5 Ana"]);
});

test("a half-typed party outlasts a reload, but not locking the desk", async (t) => {
  const page = await unlock(t, await serve(t));
  await typeParty(page, "3", "Ana");
  await page.reload();
  await press(page, "Open a lane");
  assert.deepEqual(
    [await field(page, "Lane").inputValue(), await field(page, "Name").inputValue()],
    ["3", "Ana"],
  );
  await page.keyboard.press("Escape");
  await press(page, "Lock");
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test("no lane is called free while the server cannot read a game", async (t) => {
  const page = await unlock(t, await serve(t));
  const json = { lanes: [{ lane: 3, game: null }], unreadable: ["a-game"] };
  await page.route("**/bowling/lanes", (route) => route.fulfill({ json }));
  await sees(page, ".tile", "Lane 3 May be in use");
  await sees(page, "[role=alert]", /cannot read a game/);

  const problem = { status: 409, code: "unreadable_game", detail: "Unreadable.", game: "a-game" };
  await page.route("**/bowling/games", (route) => route.fulfill({ status: 409, json: problem }));
  await typeParty(page, "3", "Ana");
  await press(page, "Open the lane");
  await sees(page, "dialog .error", /^Nothing was changed.*cannot read game a-game/);

  await page.route("**/bowling/games?*", (route) =>
    route.fulfill({ json: { games: [], unreadable: ["a-game"] } }),
  );
  await page.keyboard.press("Escape");
  await goTo(page, "Earlier games");
  await sees(page, ".error", "The server cannot read 1 more game.");
});
