import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { unlock } from "./desk.js";
import { control, KEY, LAPTOP, PHONE, press, sees, serve, snap, visit } from "./harness.js";
import { network } from "./network.js";
import { holdRequests } from "./playground.js";

const OPENING = /^POST \/bowling\/games$/;
const NAMES = [
  "Ana",
  "Christopher Anderson",
  "민준",
  "ليلى",
  "Tom",
  "Zoë",
  "Priya",
  "Mateo",
  "Ingrid",
  "Kofi",
];

const field = (page, label, index = 0) => page.getByLabel(label, { exact: true }).nth(index);
const inDialog = (page, name) => control(page.locator("dialog"), name).click();
const tile = (page, text) => page.locator(".tile", { hasText: text });
const named = (...names) => names.map((name) => ({ name }));
const open = (server, lane, ...names) =>
  server.api("POST", "/bowling/games", { lane, players: named(...names) });
const gamesOf = async (server) => (await server.api("GET", "/bowling/games")).games;
const lanesOf = async (server) =>
  (await server.api("GET", "/bowling/lanes")).lanes.flatMap(({ lane, game }) =>
    game ? `${lane} ${game.players[0].name}` : [],
  );

async function typeParty(page, lane, name) {
  await press(page, "Open a lane");
  await field(page, "Lane").fill(lane);
  await field(page, "Name").fill(name);
}

async function linksOf(page) {
  await page.locator("svg.qr").nth(1).waitFor();
  return page.locator(".link a").allTextContents();
}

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

test("48 lanes fit a laptop and stay current, whatever its clock says", async (t) => {
  const server = await serve(t);
  const games = [];
  for (let lane = 1; lane <= 48; lane += 1) {
    const pair = lane <= 8;
    const players = Array.from({ length: pair ? 6 : 1 + (lane % 5) }, (_, index) => ({
      name: NAMES[(lane * 3 + index) % NAMES.length],
      team: pair ? ["Pin Pals", "Gutter Gang"][index % 2] : null,
    }));
    if (lane % 9 === 0) await server.api("GET", `/bowling/lanes/${lane}`);
    else games.push(await server.api("POST", "/bowling/games", { lane, pair, players, max_games: 3 }));
    if (pair) lane += 1;
  }
  for (const [index, { id, players }] of games.entries()) {
    const balls = process.env.SCREENSHOTS ? players.length * (2 + ((index * 5) % 11)) : 0;
    for (let ball = 0; ball < balls; ball += 1) {
      const { up } = await server.api("GET", `/bowling/games/${id}`);
      if (up)
        await server.api("POST", `/bowling/games/${id}/rolls`, {
          roll: up.ball > 1 ? 1 : 7 + ((ball + index) % 3),
        });
    }
  }
  const page = await unlock(t, server);
  await page.clock.install({ time: Date.now() - 5 * 3_600_000 });
  await page.reload();
  await sees(page, ".tile .played", /^\d min$/);
  await page.clock.fastForward("01:10:00");
  await sees(page, ".tile .played", /^1 h 1\d min$/);
  assert.equal(await page.locator(".tile").count(), 44);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await snap(page, "desk-floor");
  await server.api("POST", `/bowling/games/${games[6].id}/finish`);
  await sees(page, ".tile .progress", "Game 1 of 3 · Finished");
  await page.setViewportSize(PHONE);
  await snap(page, "desk-floor-phone");
  await server.stop();
  await sees(page, ".desk-news", /Offline/);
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
  for (const [typed, words] of [
    ["2o", /whole number/],
    ["301", /0 to 300/],
  ]) {
    await field(page, "Handicap", 2).fill(typed);
    await press(page, "Open the match");
    await sees(page, ".blamable:has([name='2/handicap'][aria-invalid=true]:focus) .error", words);
  }
  await snap(page, "desk-match");
  await page.setViewportSize(PHONE);
  await snap(page, "desk-match-phone");
  await page.setViewportSize(LAPTOP);
  await open(server, 1, "Zoe");
  await tile(page, "Zoe").waitFor();
  await field(page, "Handicap", 2).fill("35");
  await press(page, "Open the match", "Done");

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
      ["Cy", "Team 2", 35, undefined, undefined, 0],
      ["Di", "Team 2", 0, 150, undefined, 0],
    ],
  );
  await tile(page, "<b>Al</b>").click();
  await control(page, "Use one lane").waitFor();
  await snap(page, "desk-party");
  await press(page, "Use one lane", "Keep lane 8");
  await sees(page, ".desk-news", /now on one lane/);
  assert.deepEqual(await lanesOf(server), ["1 Zoe", "8 <b>Al</b>"]);
});

test("a party gets its own links, and a lane's are kept apart and can be revoked", async (t) => {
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

  await page.getByRole("link", { name: "Set-up" }).click();
  await field(page, "Another lane").fill("1000");
  await press(page, "Show its links");
  await sees(page, "dialog .error", /1 to 999/);
  await press(page, "Done", "Lane 3");
  const before = await linksOf(page);
  await snap(page, "desk-setup");
  await press(page, "Revoke these links", "Cancel");
  assert.deepEqual(await linksOf(page), before);
  await press(page, "Revoke these links", "Revoke");
  const after = await linksOf(page);
  const lane = await server.api("GET", "/bowling/lanes/3");
  assert.notEqual(after[1], before[1]);
  assert.equal(after[1], `${server.url}/#/game/${lane.id}/${lane.token}`);
});

test("a party is moved, limited, closed, and put back even when its lane has gone", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 3, "Zoë");
  const page = await unlock(t, server, { timezoneId: "America/Los_Angeles" });
  await tile(page, "Zoë").click();
  await press(page, "Move");
  await field(page, "Lane").fill("4");
  await press(page, "Move");
  await tile(page, /Lane 4.*Zoë/).click();
  await press(page, "Limit games");
  await field(page, "Games in all").fill("2");
  await press(page, "Set the limit");
  await tile(page, "Game 1 of 2").click();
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
  await sees(page, ".named", /Tom/);
  await press(page, "Cancel");
  await field(page, "Lane").fill("5");
  await inDialog(page, "Put back");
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
  await sees(page, ".named", /Finished Fay/);
  await snap(page, "desk-replace");
  const newcomer = await open(server, 3, "Newcomer");
  await press(page, "Replace them");
  await sees(page, ".named", /Newcomer/);
  assert.deepEqual(await lanesOf(server), ["3 Newcomer"]);
  // They are the same party in their next game.
  await server.api("POST", `/bowling/games/${newcomer.id}/finish`);
  await server.api("POST", `/bowling/games/${newcomer.id}/next`);
  await press(page, "Replace them", "Done");
  assert.deepEqual(await lanesOf(server), ["3 Ana"]);
});

test("parties between games are replaced in one request, so all are or none is", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  for (const { id } of [await open(server, 3, "Fay"), await open(server, 4, "Gus")]) {
    await server.api("POST", `/bowling/games/${id}/finish`);
  }
  const page = await unlock(t, net);
  await typeParty(page, "3", "Ana");
  await press(page, "League match");
  await field(page, "Name", 2).fill("Cy");
  await press(page, "Open the match");
  await sees(page, "dialog", /Replace these parties.*Fay.*Gus/);
  for (const [fault, action, lanes] of [
    ["lose request", "Replace them", ["3 Fay", "4 Gus"]],
    ["lose answer", "Open the match", ["3 Ana", "4 Ana"]],
  ]) {
    net.fail(fault, { only: OPENING, times: 1 });
    await press(page, action);
    await sees(page, ".error", /may or may not/);
    assert.deepEqual(await lanesOf(server), lanes);
  }
  await press(page, "Open the match", "Done");
  assert.equal((await gamesOf(server)).length, 3);
});

test("a party that starts a game unseen is reported on its new lane, and put back there", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 3, "Ana");
  await server.api("POST", `/bowling/games/${id}/finish`);
  const page = await unlock(t, server);
  // This keeps the dialog on the first game.
  await page.route("**/bowling/games/*", (route) =>
    route.request().method() === "GET" ? route.fulfill({ status: 304 }) : route.continue(),
  );
  await tile(page, "Ana").click();
  await server.api("POST", `/bowling/games/${id}/next`);
  await press(page, "Move");
  await field(page, "Lane").fill("5");
  await press(page, "Move");
  await sees(page, ".desk-news p", /^Lane 5: .Ana. moved here/);

  await server.api("PATCH", `/bowling/games/${id}`, { closed: true });
  await page.getByRole("link", { name: "Earlier games" }).click();
  await sees(page, ".earlier", /^Lane 5.*Game 2/);
  await control(page.locator(".earlier", { hasText: /^Lane 3.*Game 1/ }), "Party").click();
  await inDialog(page, "Put back");
  await page.unrouteAll();
  await page.waitForFunction(() => document.querySelector("dialog [name=lane]").value === "5");
  await inDialog(page, "Put back");
  await sees(page, ".desk-news p", /^Lane 5: .Ana. put back/);
  assert.deepEqual(await lanesOf(server), ["5 Ana"]);
});

test("a form sent offline never applies later, and a lost answer opens one game", async (t) => {
  const server = await serve(t);
  const net = await network(t, server);
  const page = await unlock(t, net);
  await typeParty(page, "3", "Ana");
  net.cut();
  await press(page, "Open the lane");
  await sees(page, ".error", /may or may not/);
  await field(page, "Name").fill("Anna");
  net.mend();
  await page.locator(".desk-news .outage").waitFor({ state: "detached" });
  await pause(1500);
  assert.deepEqual(await gamesOf(server), []);

  for (const [fault, words] of [
    ["403 HTML", /blocked/],
    ["504 JSON", /may or may not/],
    ["lose answer", /may or may not/],
  ]) {
    net.fail(fault, { only: OPENING, times: 1 });
    await press(page, "Open the lane");
    await sees(page, ".error", words);
  }
  await press(page, "Open the lane", "Done");
  assert.equal((await gamesOf(server)).length, 1);
  assert.deepEqual(await lanesOf(server), ["3 Anna"]);
});

test("a change that is on its way when its form is cancelled is still reported", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server);
  await typeParty(page, "3", "Tom");
  const release = await holdRequests(page, "**/bowling/games");
  await press(page, "Open the lane", "Cancel");
  release();
  await sees(page, ".desk-news", /opened for .Tom/);
  assert.equal((await gamesOf(server)).length, 1);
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

test("names that start alike are shown whole", async (t) => {
  const server = await serve(t);
  await open(server, 3, "Christopher Anderson", "Christopher Andrews", "Al", "Bo", "Cy");
  const names = (await unlock(t, server)).locator(".tile bdi");
  const areCut = await names.evaluateAll((all) => all.map((name) => name.scrollWidth > name.clientWidth));
  assert.deepEqual(areCut, Array(5).fill(false));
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
});
