// A week of a league: from the season to a live match on a pair of lanes, and back into the season.

import assert from "node:assert/strict";
import { connect, ok, type Schemas } from "./client.js";

type Client = ReturnType<typeof connect>;

export async function leagueMatch(key: string) {
  const desk = connect(key);
  const season: Schemas["LeagueSeason"] = {
    rules: { games: 1, basis: 220, percent: 90, absent_handicap: 0 },
    bowlers: [
      { name: "Ana", ref: "m-1", entering_average: 170 },
      { name: "Bo", ref: "m-2", entering_average: 160 },
      { name: "Cy", ref: "m-3", entering_average: 185 },
    ],
    weeks: [],
  };

  // The league says what everyone brings to the night. Bo is absent, and Gutters are one short.
  const { bowlers, vacancy } = await ok(desk.POST("/bowling/league", { body: season }));
  const player = (ref: string, team: string, isAbsent = false) => {
    const bowler = bowlers.find((bowler) => bowler.ref === ref);
    assert.ok(bowler);
    const { name, handicap, absent_score, absent_handicap } = bowler;
    if (!isAbsent) return { name, ref, team, handicap };
    // An absent newcomer has no figures yet.
    const blind = absent_score ?? vacancy.score;
    return { name, ref, team, blind, handicap: absent_handicap ?? vacancy.handicap };
  };
  const players = [
    player("m-1", "Pins"),
    player("m-2", "Pins", true),
    player("m-3", "Gutters"),
    { name: "Vacant", team: "Gutters", vacant: true, blind: vacancy.score, handicap: vacancy.handicap },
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
  assert.deepEqual(game.winning_teams, ["Gutters"]);

  const { lanes } = await ok(desk.GET("/bowling/lanes"));
  const taken = lanes.filter((lane) => lane.game?.id === id).map(({ lane }) => lane);
  assert.deepEqual(taken, [903, 904]);
  await ok(desk.PATCH("/bowling/games/{id}", { params: { path: { id } }, body: { closed: true } }));

  const { match } = await ok(desk.GET("/bowling/games/{id}/match", { params: { path: { id } } }));
  season.weeks.push({ matches: [match] });
  const { standings } = await ok(desk.POST("/bowling/league", { body: season }));
  const official = new Map(standings.map((row) => [row.team, row.pins_with_handicap]));

  // Nobody is new and nothing was corrected, so the official result is the one that the screens showed.
  const teams = (await readFeed(desk)).get(id)?.teams;
  assert.deepEqual(official, new Map(teams?.map((team) => [team.name, team.series_total])));

  const params = { query: { format: "text" as const } };
  console.log(await ok(desk.POST("/bowling/league", { params, body: season, parseAs: "text" })));
}

/** Gives a function that reports one ball, for whoever is up on the lane. */
async function sensor(desk: Client, lane: number, pins: number) {
  const { id, sensor_token } = await ok(desk.GET("/bowling/lanes/{lane}", { params: { path: { lane } } }));
  const request = { params: { path: { id } }, body: { roll: pins } };
  return () => ok(connect(sensor_token).POST("/bowling/games/{id}/rolls", request));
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
