// Follows a game outside a browser. In a browser, use EventSource.

import { EventSourceParserStream } from "eventsource-parser/stream";
import { connect, ok, type Schemas } from "./client.js";

export async function* follow(id: string): AsyncGenerator<Schemas["GameEvent"], void> {
  const params = { path: { id } };
  const body = await ok(connect().GET("/bowling/games/{id}/events", { params, parseAs: "stream" }));
  if (!body) return;
  const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { event = "message", id = "", data } of events) {
    if (event === "message") yield { event, id, data: JSON.parse(data) };
    if (event === "vacant") yield { event, data: JSON.parse(data) };
  }
}
