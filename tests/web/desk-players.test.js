import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bowlBriefly,
  field,
  forPlayer,
  gamesOf,
  goTo,
  nextGame,
  openMatch,
  tile,
  typeParty,
  unlock,
} from "./desk.js";
import { control, press, sees, serve, snap } from "./harness.js";

async function bringIn(page, bowler, name, member) {
  await forPlayer(page, bowler, "Substitute").click();
  await field(page, "Name").fill(name);
  await field(page, "Member no.").fill(member);
  await press(page, "Bring in");
  await sees(page, ".roster-row", new RegExp(`^${name}.*${member}`));
}

test("a match shows its teams and series, on one lane too", async (t) => {
  const server = await serve(t);
  const { id } = await nextGame(server, (await openMatch(server)).id);
  await server.api("PUT", `/bowling/games/${id}/players/1/frames/1`, { rolls: [5, 0] });
  const page = await unlock(t, server);
  await tile(page, "Pins").click();
  await press(page, "Use one lane", "Keep lane 8");
  await sees(page, ".tile:not(.match) .tallies", "Pins5Series23Ana5Al0Gutters0Series18Bo0Cy0");
  await tile(page, "Pins").click();
  await sees(page, "dialog .tallies", "GameSeriesPins523Ana514Al09Gutters018Bo09Cy09");
  await snap(page, "desk-series");
});

test("a member number is corrected in all of the party's games", async (t) => {
  const server = await serve(t);
  await nextGame(server, (await openMatch(server)).id);
  const page = await unlock(t, server);
  await tile(page, "Pins").click();
  await press(page, "Rename or substitute");
  await forPlayer(page, "Al", "Name or number").click();
  assert.equal(await field(page, "Member no.").inputValue(), "m-2");
  await field(page, "Member no.").fill("m-3");
  await sees(page, ".error", /Bo. has this number too/);
  await field(page, "Member no.").fill("m-22");
  await press(page, "Save");
  await sees(page, ".roster-row", /^Al.*No. m-22/);
  await snap(page, "desk-players");
  const refs = (await gamesOf(server)).map(({ players }) => players.map(({ ref }) => ref));
  assert.deepEqual(refs, Array(2).fill(["m-1", "m-22", "m-3", "m-4"]));
});

test("substitutes bowl under their own numbers, and the night is still a league match", async (t) => {
  const server = await serve(t);
  const first = await openMatch(server);
  await server.api("PATCH", `/bowling/games/${first.id}/players/4`, { blind: 100 });
  const page = await unlock(t, server);
  await tile(page, "Pins").click();
  await press(page, "Rename or substitute");
  await bringIn(page, "Bo", "Raj", "m-5");
  const { id } = await nextGame(server, first.id);
  await server.api("POST", `/bowling/games/${id}/rolls`, { player: 2, roll: 9 });
  await sees(page, "dialog h1", /game 2$/);
  await forPlayer(page, "Al", "Wrong person").waitFor();
  await bringIn(page, "Ana", "Sue", "m-6");
  await bringIn(page, "Cy", "Di", "m-7");
  await bowlBriefly(server, id);

  const { match } = await server.api("GET", `/bowling/games/${id}/match`);
  const lines = match.map(({ lineup }) =>
    lineup.map(({ bowler, ref, games }) => [bowler, ref, ...games.map((game) => game?.incomplete ?? game)]),
  );
  assert.deepEqual(lines, [
    [
      ["Ana", "m-1", 9, null],
      ["Sue", "m-6", null, 9],
      ["Al", "m-2", 9, 9],
    ],
    [
      ["Raj", "m-5", 9, 9],
      ["Cy", "m-4", "absent", null],
      ["Di", "m-7", null, 9],
    ],
  ]);
});

const matchOf = async (server, id) =>
  (await server.api("GET", `/bowling/games/${id}/match`)).match.map(({ lineup }) =>
    lineup.map(({ bowler, games }) => [bowler, ...games.map((game) => game?.incomplete ?? game)]),
  );

async function playersAtDesk(t, server) {
  const page = await unlock(t, server);
  await tile(page, "Pins").click();
  await press(page, "Rename or substitute");
  return page;
}

test("a replaced bowler and a blind come back, and keep their series", async (t) => {
  const server = await serve(t);
  const first = await openMatch(server);
  await server.api("PATCH", `/bowling/games/${first.id}/players/4`, { blind: 100, handicap: 20 });
  const second = await nextGame(server, first.id);
  let page = await playersAtDesk(t, server);
  await bringIn(page, "Ana", "Sue", "m-6");
  const { id } = await nextGame(server, second.id);
  page = await playersAtDesk(t, server);
  await forPlayer(page, "Sue", "Substitute").click();
  await press(page, "Ana");
  await snap(page, "desk-substitute");
  await press(page, "Bring in");
  await bringIn(page, "Cy", "Cy", "m-4");
  const { players } = await server.api("GET", `/bowling/games/${id}`);
  assert.deepEqual(
    players.map(({ name, paused, series_total }) => [name, paused, series_total]),
    [
      ["Ana", false, 9],
      ["Al", false, 18],
      ["Bo", false, 18],
      ["Cy", false, 260],
    ],
  );
  await bowlBriefly(server, id);
  assert.deepEqual(await matchOf(server, id), [
    [
      ["Ana", 9, null, 9],
      ["Sue", null, 9, null],
      ["Al", 9, 9, 9],
    ],
    [
      ["Bo", 9, 9, 9],
      ["Cy", "absent", "absent", 9],
    ],
  ]);
});

test("a clerk is told when a bowler begins while their substitute is being typed", async (t) => {
  const server = await serve(t);
  const { id } = await openMatch(server);
  const page = await playersAtDesk(t, server);
  await forPlayer(page, "Ana", "Substitute").click();
  await field(page, "Name").fill("Sue");
  await server.api("POST", `/bowling/games/${id}/rolls`, { player: 1, roll: 9 });
  await page.waitForTimeout(1200);
  await press(page, "Bring in");
  await sees(page, "dialog .error", /has begun this game/);
});

test("a line-up is typed with Enter, outlasts Escape, and says which lane it was for", async (t) => {
  const server = await serve(t);
  await server.api("GET", "/bowling/lanes/4");
  const page = await unlock(t, server);
  await typeParty(page, "3", "A");
  await page.keyboard.type("\nB\nC\nD\nE");
  for (let times = 0; times < 2; times++) {
    await page.keyboard.press("Escape");
    await tile(page, "Free").click();
    await sees(page, "dialog .callout", /typed in for lane 3/);
  }
  await field(page, "Name", 4).press("Enter");
  await page.keyboard.press("Enter");
  await press(page, "Done");
  const [{ lane, players }] = await gamesOf(server);
  assert.deepEqual([lane, players.map(({ name }) => name).join("")], [4, "ABCDE"]);
});

test("a member number shows whose it is, a match has three games, and a new lane asks first", async (t) => {
  const server = await serve(t);
  await server.api("GET", "/bowling/lanes/4");
  await server.api("POST", "/bowling/games", { players: [{ name: "Stranger", ref: "1024" }] });
  const page = await unlock(t, server);
  await typeParty(page, "44", "Al");
  await field(page, "Member no.").fill("1024");
  await sees(page, ".error", /This number is .Stranger.'s/);
  await field(page, "Member no.").fill("1042");
  await sees(page, ".hint", "No game has this number yet.");
  await page.route("**/bowlers/1043/**", (route) => route.abort());
  await field(page, "Member no.").fill("1043");
  await sees(page, ".hint", "This number could not be checked.");
  await press(page, "League match");
  assert.equal(await field(page, "Games").inputValue(), "3");
  await press(page, "Party", "Open the lane");
  await sees(page, "dialog h1", "Add lane 44?");
  await press(page, "Cancel");
  assert.equal(await field(page, "Name").inputValue(), "Al");
  assert.equal((await gamesOf(server)).length, 1);
});

test("a clerk sells one more game, starts it, adds a bowler and prints the recap", async (t) => {
  const server = await serve(t);
  const { id } = await server.api("POST", "/bowling/games", {
    lane: 3,
    max_games: 1,
    players: [{ name: "Ana" }],
  });
  await bowlBriefly(server, id);
  const page = await unlock(t, server);
  await tile(page, "Finished").click();
  await snap(page, "desk-party");
  await press(page, "Next game");
  await sees(page, "dialog .error", /Press One more game first/);
  await press(page, "One more game", "Next game");
  await tile(page, "Game 2 of 2").click();
  await press(page, "Add a bowler");
  await field(page, "Name").fill("Tom");
  await press(page, "Add");
  await sees(page, "dialog .tallies", /Ana.*Tom/);
  const recap = await page.getByRole("link", { name: "Recap to print" }).evaluate(({ href }) => href);
  assert.match(await (await fetch(recap)).text(), /Leading: Ana with 9/);
});

test("uneven teams are pointed out before their match is opened", async (t) => {
  const page = await unlock(t, await serve(t));
  await typeParty(page, "7", "Ana");
  await press(page, "League match");
  await field(page, "Name", 1).fill("Al");
  await field(page, "Name", 2).fill("Bo");
  await sees(page, ".form-end .hint", /^The teams have 2 and 1 places/);
  await snap(page, "desk-uneven");
});

test("one number on two bowlers is pointed out, in a party or across lanes", async (t) => {
  const server = await serve(t);
  await openMatch(server);
  const page = await unlock(t, server);
  await typeParty(page, "3", "Tom");
  await field(page, "Member no.").fill("m-1");
  await sees(page, ".error", /Ana. has this number too, on lanes 7–8/);
  await field(page, "Name", 1).fill("Zoe");
  for (const row of [0, 1]) await field(page, "Member no.", row).fill("m-9 ");
  await sees(page, ".error", /Tom. has this number too/);
  await press(page, "Open the lane", "Add the lane");
  await sees(page, "dialog .error", /One member number is on two bowlers/);
});

test("a party's guests are erased, and its members are not", async (t) => {
  const server = await serve(t);
  const players = [{ name: "Ana", ref: "m-1" }, { name: "Tom" }];
  await nextGame(server, (await server.api("POST", "/bowling/games", { lane: 3, players })).id);
  const page = await unlock(t, server);
  await tile(page, "Tom").click();
  await press(page, "Erase guests", "Erase for good");
  await sees(page, ".desk-news p", "Erased from 2 games.");
  const names = (await gamesOf(server)).map(({ players }) => players.map(({ name }) => name));
  assert.deepEqual(names, Array(2).fill(["Ana", "Anonymous"]));
});

test("an earlier game is shown by itself, and given to whoever really bowled it", async (t) => {
  const server = await serve(t);
  const players = [{ name: "Ana", ref: "m-1", handicap: 12 }, { name: "Tom" }];
  const { id } = await server.api("POST", "/bowling/games", { lane: 3, players });
  await nextGame(server, id);
  const page = await unlock(t, server);
  await goTo(page, "Earlier games");
  await control(page.locator(".earlier", { hasText: "Game 1" }), "Party").click();
  await press(page, "Rename or substitute");
  await forPlayer(page, "Ana", "Name or number").click();
  await field(page, "Name").fill("Sue");
  await field(page, "Member no.").fill("m-2");
  await press(page, "Save", "No, somebody else", "Give them the game");
  await sees(page, ".roster-row", /^Ana.*Handicap 12.*not in this game/);
  await snap(page, "desk-everyone");
  await press(page, "Back", "Latest game");
  await sees(page, "dialog .hint", /^Game 2/);

  // Sue is not in the latest game, but her number can be corrected from it.
  await press(page, "Rename or substitute");
  await forPlayer(page, "Sue", "Name or number").click();
  await field(page, "Member no.").fill("m-22");
  await press(page, "Save");
  await sees(page, ".roster-row", /^Sue.*m-22/);
  const rows = (await gamesOf(server)).map(({ players: [{ name, ref, sheet }] }) => [name, ref, sheet.total]);
  assert.deepEqual(rows, [
    ["Ana", "m-1", 0],
    ["Sue", "m-22", 9],
  ]);
});

test("a name that was here earlier is asked about, and Enter waits for a number's holder", async (t) => {
  const server = await serve(t);
  await server.api("POST", "/bowling/games", { players: [{ name: "Stranger", ref: "1024" }] });
  const { id } = await server.api("POST", "/bowling/games", {
    lane: 3,
    players: [{ name: "Ana" }, { name: "Sam" }],
  });
  await server.api("DELETE", `/bowling/games/${id}/players/2`);
  const page = await unlock(t, server);
  await tile(page, "Ana").click();
  await press(page, "Add a bowler");
  await field(page, "Name").fill("Sam");
  assert.equal(await field(page, "Member no.").getAttribute("autocapitalize"), "off");
  await field(page, "Member no.").pressSequentially("1024\n");
  await sees(page, ".error", /This number is .Stranger.'s/);
  await field(page, "Member no.").fill("");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^No, call them/ }).click();
  await press(page, "Add");
  await sees(page, "dialog .tallies", /Ana.*Sam B/);
});

test("two who bowled on each other's lines are swapped, although the next game starts meanwhile", async (t) => {
  const server = await serve(t);
  const players = [{ name: "Ana", ref: "m-1" }, { name: "Ben" }];
  const { id } = await server.api("POST", "/bowling/games", { lane: 3, players });
  await server.api("POST", `/bowling/games/${id}/rolls`, { roll: 7 });
  const page = await unlock(t, server);
  await tile(page, "Ana").click();
  await press(page, "Rename or substitute");
  await forPlayer(page, "Ana", "Wrong person").click();
  await field(page, "Name").fill("ben");
  await server.api("POST", `/bowling/games/${id}/finish`);
  await server.api("POST", `/bowling/games/${id}/next`);
  await sees(page, ".tile", /Game 2/);
  await press(page, "Give them the game", "Yes, the same person");
  await sees(page, "dialog .callout", /Ana.* and .*Ben.* swap lines/);
  await snap(page, "desk-swap");
  await press(page, "Swap them");
  await sees(page, "dialog h1", /players in game 2/);
  const { people } = await server.api("GET", `/bowling/games/${id}/series`);
  assert.deepEqual(
    people.map(({ name, total }) => `${name} ${total}`),
    ["Ana 0", "Ben 7"],
  );
});

test("a member who was replaced before their first ball can be erased", async (t) => {
  const server = await serve(t);
  const { id } = await server.api("POST", "/bowling/games", { players: [{ name: "Zoe", ref: "777" }] });
  await server.api("POST", `/bowling/games/${id}/players/1/substitute`, { name: "Walt" });
  const page = await unlock(t, server);
  await goTo(page, "Bowlers");
  await page.getByLabel("Member number").fill("777");
  await press(page, "Look up", "Erase this number anyway", "Erase for good");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.deepEqual((await server.api("GET", `/bowling/games/${id}/series`)).away, []);
});
