// A league match on a pair of lanes. Each lane has a sensor, and the league's office reads the feed.

import assert from "node:assert/strict";
import { connect, ok, type Schemas } from "./client.js";

type Client = ReturnType<typeof connect>;

export async function leagueMatch(key: string) {
  const desk = connect(key);
  const players = [
    { name: "Ana", team: "Pins", handicap: 20 },
    { name: "Bo", team: "Pins", blind: 150 },
    { name: "Cy", team: "Gutters" },
    { name: "Di", team: "Gutters" },
  ];
  const { id } = await ok(
    desk.POST("/bowling/games", { body: { lane: 903, pair: true, max_games: 1, players } }),
  );

  // A sensor knows only its own lane. Here every ball on 903 is a strike, and every ball on 904 a 4.
  const sensors = new Map([
    [903, await sensor(desk, 903, 10)],
    [904, await sensor(desk, 904, 4)],
  ]);
  let game = await ok(desk.GET("/bowling/games/{id}", { params: { path: { id } } }));
  while (game.up?.lane) {
    const bowl = sensors.get(game.up.lane);
    assert.ok(bowl);
    game = await bowl();
  }
  assert.equal(game.status, "finished");
  assert.deepEqual(game.winning_teams, ["Pins"]);

  const { lanes } = await ok(desk.GET("/bowling/lanes"));
  const taken = lanes.filter((lane) => lane.game?.id === id).map(({ lane }) => lane);
  assert.deepEqual(taken, [903, 904]);
  await ok(desk.PATCH("/bowling/games/{id}", { params: { path: { id } }, body: { closed: true } }));

  const copy = await readFeed(desk);
  const result = copy.get(id)?.teams?.map((team) => `${team.rank}. ${team.name} ${team.series_total}`);
  assert.deepEqual(result, ["1. Pins 300", "2. Gutters 284"]);
  console.log(result.join("\n"));
}

/** Gives a function that reports one ball, for whoever is up on the lane. */
async function sensor(desk: Client, lane: number, pins: number) {
  const { id, token } = await ok(desk.GET("/bowling/lanes/{lane}", { params: { path: { lane } } }));
  const request = { params: { path: { id } }, body: { roll: pins } };
  return () => ok(connect(token).POST("/bowling/games/{id}/rolls", request));
}

/**
 * Every stored game, by id. A real reader keeps `after`, and goes on from there next time. If that gets
 * `stale_cursor`, it discards its copy and starts again.
 */
async function readFeed(desk: Client) {
  const copy = new Map<string, Schemas["Summary"]>();
  let after: string | undefined;
  for (;;) {
    const page = await ok(desk.GET("/bowling/changes", { params: { query: { after } } }));
    if (page.cursor === after) return copy;
    for (const game of page.games) copy.set(game.id, game);
    for (const id of page.deleted) copy.delete(id);
    after = page.cursor;
  }
}
