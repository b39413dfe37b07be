// Runs each example against the server at ALLEY_URL. Each one checks the answers that it gets.

import { leagueMatch } from "./league-match.js";
import { openPlay } from "./open-play.js";
import { scoring } from "./scoring.js";

const key = process.env.ALLEY_API_KEY;
if (!key) throw new Error("Set ALLEY_API_KEY to the key that the server was started with.");

await scoring();
await openPlay(key);
await leagueMatch(key);
