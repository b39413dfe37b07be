// An evening of open play. The desk sells two games, a console bowls them, and a screen follows.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { connect, ok } from "./client.js";
import { follow } from "./events.js";

export async function openPlay(key: string) {
  const desk = connect(key);
  const member = randomUUID();
  const players = [{ name: "Ana", handicap: 20, ref: member }, { name: "민준" }];
  const first = await ok(desk.POST("/bowling/games", { body: { lane: 901, max_games: 2, players } }));
  const path = { id: first.id };

  // A mistyped lane cannot take over their game.
  const mistake = await desk.POST("/bowling/games", { body: { lane: 901, players: [{ name: "Tom" }] } });
  assert.equal(mistake.error?.code, "lane_taken");
  assert.equal(mistake.error.party, first.party);

  // A token lets the console change this party's games without holding the API key.
  const bowlers = connect(first.token);
  for (const roll of ["X", { standing: [7, 10] }, 1]) {
    // With an Idempotency-Key, a request that is sent twice counts once.
    const request = { params: { path, header: { "Idempotency-Key": randomUUID() } }, body: { roll } };
    const answer = await ok(bowlers.POST("/bowling/games/{id}/rolls", request));
    const retry = await ok(bowlers.POST("/bowling/games/{id}/rolls", request));
    assert.equal(retry.version, answer.version);
  }
  const finished = await ok(bowlers.POST("/bowling/games/{id}/finish", { params: { path } }));
  assert.deepEqual(finished.winners, [1]);
  const second = await ok(
    bowlers.POST("/bowling/games/{id}/next", { params: { path }, body: { players: [2, 1] } }),
  );

  // Ana's strike in the first game was really a 7 and a miss. If-Match guards against a change unseen.
  const correct = (etag: string) =>
    bowlers.PUT("/bowling/games/{id}/players/{player}/frames/{frame}", {
      params: { path: { ...path, player: 1, frame: 1 }, header: { "If-Match": etag } },
      body: { marks: "7-" },
    });
  assert.equal((await correct(first.etag)).error?.code, "stale_version");
  const { etag } = await ok(bowlers.GET("/bowling/games/{id}", { params: { path } }));
  await ok(correct(etag));

  // The lane's screen shows the second game, with the corrected series, until the desk closes the party.
  const lane = await ok(desk.GET("/bowling/lanes/{lane}", { params: { path: { lane: 901 } } }));
  const screen: string[] = [];
  for await (const { event, data } of follow(lane.id)) {
    if (event === "vacant") {
      screen.push(`Lane ${data.lane} is free`);
      break;
    }
    screen.push(data.players.map(({ name, series_total }) => `${name} ${series_total}`).join(", "));
    await ok(desk.PATCH("/bowling/games/{id}", { params: { path }, body: { closed: true } }));
  }
  assert.deepEqual(screen, ["민준 9, Ana 47", "Lane 901 is free"]);
  console.log(screen.join("\n"));
  const late = await bowlers.POST("/bowling/games/{id}/undo", { params: { path } });
  assert.equal(late.error?.code, "party_closed");

  // Ana looks up her games, and then asks to be forgotten.
  const ana = { params: { path: { ref: member } } };
  const { games } = await ok(desk.GET("/bowling/bowlers/{ref}/games", ana));
  assert.deepEqual(
    games.map(({ id }) => id),
    [second.id, first.id],
  );
  assert.deepEqual(await ok(desk.DELETE("/bowling/bowlers/{ref}", ana)), {
    games: 2,
    kept: [],
    kept_names: [],
  });
  const erased = await ok(desk.GET("/bowling/games/{id}", { params: { path } }));
  assert.equal(erased.players[0]?.name, "Anonymous");
}
