// The desk when an answer is lost, and when another desk changes what it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  field,
  gamesOf,
  goTo,
  inDialog,
  lanesOf,
  nextGame,
  open,
  OPENING,
  tile,
  typeParty,
  unlock,
} from "./desk.js";
import { control, press, sees, serve, snap } from "./harness.js";
import { network } from "./network.js";
import { holdRequests } from "./playground.js";

const isUnsure = (page) => sees(page, "dialog .error", /may or may not/);
const forgets = (page, name) =>
  page.waitForFunction((name) => !document.body.textContent.includes(name), name);

async function deskBehindNetwork(t) {
  const server = await serve(t);
  const net = await network(t, server);
  return { server, net, page: await unlock(t, net) };
}

async function loseOpening(page, net) {
  await typeParty(page, "3", "Ana");
  await field(page, "Member no.").fill("m-1");
  net.fail("lose answer", { only: OPENING });
  await press(page, "Open the lane");
  await isUnsure(page);
}

for (const [way, leave] of [
  ["Escape", (page) => page.keyboard.press("Escape")],
  ["a reload", (page) => page.reload()],
]) {
  test(`after a lost answer and ${way}, a party is seated once and the next starts afresh`, async (t) => {
    const { server, net, page } = await deskBehindNetwork(t);
    for (const lane of [3, 4]) await server.api("GET", `/bowling/lanes/${lane}`);
    await tile(page, /4 Free/).waitFor();
    await loseOpening(page, net);
    await leave(page);
    await sees(page, ".desk-news p", "Lane 3: seat a party: no answer came.");
    await tile(page, /4 Free/).click();
    await isUnsure(page);
    await snap(page, "desk-unanswered");
    net.mend();
    await sees(page, "dialog h1", /Lane 3: links for .Ana/);
    await press(page, "Done");
    await tile(page, /4 Free/).click();
    await field(page, "Name").fill("Tom");
    await press(page, "Open the lane", "Done");
    const seated = (await gamesOf(server)).map(({ lane, players: [{ name, ref }] }) => [lane, name, ref]);
    assert.deepEqual(seated, [
      [4, "Tom", undefined],
      [3, "Ana", "m-1"],
    ]);
  });
}

test("a retry reports a party as it stands, not as it was opened", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  await loseOpening(page, net);
  const { id } = await nextGame(server, (await gamesOf(server))[0].id);
  await server.api("PATCH", `/bowling/games/${id}`, { lane: 5 });
  await server.api("PATCH", `/bowling/games/${id}`, { closed: true });
  net.mend();
  await sees(page, ".desk-news p", /^Lane 5: .Ana. has since been closed/);
  assert.equal(await page.locator("dialog[open]").count(), 0);
  assert.deepEqual(await lanesOf(server), []);
});

test("a change is sent only on a press, and only the server's answer settles it", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  await typeParty(page, "3", "Ana");
  await field(page, "Handicap").fill("301");
  net.fail("403 HTML", { only: OPENING, times: 1 });
  await press(page, "Open the lane");
  await sees(page, ".error", /blocked/);
  net.cut();
  await press(page, "Open the lane");
  await isUnsure(page);
  net.mend();
  await page.reload();
  await sees(page, ".desk-news p", "Lane 3: seat a party: not saved.");
  await press(page, "Look at it");
  for (const fault of ["403 HTML", "504 JSON"]) {
    await control(page, "Do it now").waitFor();
    net.fail(fault, { only: OPENING });
    await inDialog(page, "Do it now");
    await isUnsure(page);
    net.mend();
  }
  await sees(page, "dialog .callout", /^It would seat .Ana/);
  await inDialog(page, "Do it now");
  await sees(page, ".error", /0 to 300/);
  await field(page, "Handicap").fill("30");
  await press(page, "Open the lane", "Done");
  assert.deepEqual(await lanesOf(server), ["3 Ana"]);
});

test("parties between games are replaced in one request, so all are or none is", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  for (const { id } of [await open(server, 3, "Fay"), await open(server, 4, "Gus")]) {
    await server.api("POST", `/bowling/games/${id}/finish`);
  }
  await typeParty(page, "3", "Ana");
  await press(page, "League match");
  await field(page, "Name", 2).fill("Cy");
  await press(page, "Open the match");
  await sees(page, "dialog", /Replace these parties.*Fay.*Gus/);
  net.fail("lose request", { only: OPENING, times: 1 });
  await inDialog(page, "Replace them");
  await sees(page, "dialog", /not saved.*would seat .Ana., .Cy.*would close .Fay.*would close .Gus/);
  await snap(page, "desk-unsaved");
  assert.deepEqual(await lanesOf(server), ["3 Fay", "4 Gus"]);
  net.fail("lose answer", { only: OPENING, times: 1 });
  await press(page, "Do it now", "Done");
  assert.deepEqual(await lanesOf(server), ["3 Ana", "4 Ana"]);
  assert.equal((await gamesOf(server)).length, 3);
});

test("a closing that never arrived shows where the party now is, and can be forgotten", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  const { id } = await open(server, 3, "Ana");
  await tile(page, "Ana").click();
  net.fail("lose request", { only: /^PATCH/, times: 1 });
  await press(page, "Close party", "Close party");
  await nextGame(server, id);
  await sees(page, "dialog .callout", /^It would close .Ana.Lane 3 · Game 2 · Frame 1/);
  await inDialog(page, "Forget it");
  await sees(page, ".desk-news p", "Lane 3: close the party: not done.");
  assert.deepEqual(await lanesOf(server), ["3 Ana"]);
});

test("a change that arrives late is not called undone, and One more game never lowers a limit", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  const { id } = await server.api("POST", "/bowling/games", {
    lane: 3,
    max_games: 1,
    players: [{ name: "Ana" }],
  });
  const loseOneMore = async () => {
    await tile(page, "Ana").click();
    net.fail("lose request", { only: /^PATCH/, times: 1 });
    await press(page, "One more game");
    await control(page, "Do it now").waitFor();
  };
  await loseOneMore();
  const { url, method, headers, body } = net.requests.find(({ method }) => method === "PATCH");
  const late = { Authorization: headers.authorization, "Idempotency-Key": headers["idempotency-key"] };
  assert.ok((await fetch(server.url + url, { method, headers: late, body })).ok);
  await inDialog(page, "Forget it");
  await sees(page, ".desk-news p", /may bowl 2 games/);

  await tile(page, "of 2").waitFor();
  await loseOneMore();
  await server.api("PATCH", `/bowling/games/${id}`, { max_games: 5 });
  await sees(page, "dialog .error", /changed their limit/);
  assert.equal(await control(page, "Do it now").count(), 0);
});

test("a change that is on its way when its form is left is still reported, and empties the form", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server);
  await typeParty(page, "3", "Tom");
  const release = await holdRequests(page, "**/bowling/games");
  await press(page, "Open the lane");
  await page.keyboard.press("Escape");
  release();
  await sees(page, ".desk-news", /opened for .Tom/);
  await press(page, "Open a lane");
  assert.equal(await field(page, "Name").inputValue(), "");
});

test("a retry does not take back what another desk has done since", async (t) => {
  const { server, net, page } = await deskBehindNetwork(t);
  const { id } = await open(server, 3, "Ana");
  await tile(page, "Ana").click();
  net.fail("lose answer", { only: /^PATCH/ });
  await press(page, "Close party", "Close party");
  await isUnsure(page);
  await server.api("PATCH", `/bowling/games/${id}`, { closed: false });
  await page.reload();
  net.mend();
  await sees(page, ".desk-news p", /has since been put back/);

  await tile(page, "Ana").click();
  await press(page, "Close party", "Close party", "Put back");
  net.fail("lose request", { only: /^PATCH/, times: 1 });
  await inDialog(page, "Put back");
  await control(page, "Do it now").waitFor();
  await server.api("PATCH", `/bowling/games/${id}`, { closed: false, lane: 6 });
  await inDialog(page, "Do it now");
  await sees(page, "dialog", /Somebody else has put this party back/);
  assert.deepEqual(await lanesOf(server), ["6 Ana"]);
});

test("Move does not become Put back when another desk closes the party", async (t) => {
  const server = await serve(t);
  const { id } = await open(server, 3, "Ana");
  const page = await unlock(t, server);
  await tile(page, "Ana").click();
  await press(page, "Move");
  await field(page, "Lane").fill("4");
  await server.api("PATCH", `/bowling/games/${id}`, { closed: true });
  await sees(page, "dialog", /Somebody else has closed this party/);
  assert.deepEqual(await page.locator("dialog button").allTextContents(), ["Done"]);
  await server.api("DELETE", `/bowling/games/${id}`);
  await forgets(page, "Ana");
});

test("a name that is erased elsewhere leaves every part of the desk", async (t) => {
  const server = await serve(t);
  const page = await unlock(t, server);
  const seat = (lane, name) =>
    server.api("POST", "/bowling/games", { lane, players: [{ name, ref: `${name}@x` }] });
  const erase = async (name) => {
    await server.api("DELETE", `/bowling/bowlers/${name}@x`);
    await forgets(page, name);
  };

  await seat(1, "Ingrid");
  await tile(page, "Ingrid").click();
  await press(page, "Close party", "Close party");
  await sees(page, ".desk-news p", /Ingrid. closed/);
  await erase("Ingrid");

  await seat(2, "Kofi");
  await tile(page, "Kofi").waitFor();
  await typeParty(page, "2", "Tom");
  await press(page, "Open the lane");
  await sees(page, "dialog .callout", /Kofi/);
  await erase("Kofi");
  await press(page, "Cancel", "Cancel");

  await seat(3, "Mateo");
  await tile(page, "Mateo").click();
  await press(page, "Rename or substitute", "Name or number");
  await erase("Mateo");
  assert.equal(await field(page, "Member no.").inputValue(), "");
  await press(page, "Cancel", "Back", "Done");

  await seat(null, "Priya");
  await goTo(page, "Earlier games");
  await sees(page, ".earlier", /Priya/);
  await erase("Priya");

  await seat(null, "Layla");
  await goTo(page, "Bowlers");
  await field(page, "Member number").fill("Layla@x");
  await press(page, "Look up", "Erase this bowler");
  await erase("Layla");
  assert.equal(await page.locator("dialog[open]").count(), 0);
  assert.equal(await field(page, "Member number").inputValue(), "");
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});
