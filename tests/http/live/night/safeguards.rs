//! `If-Match` on a night's steps, and repeats of them under their idempotency keys.

use serde_json::Value;

use super::chance::Chance;
use super::step::Step;
use super::{Night, Request};
use crate::client::path_of;
use crate::database::KEY;

impl Night<'_> {
    /// Tries an old tag first, and then gives the request the present one.
    pub async fn add_if_match(&mut self, step: &Step, request: &mut Request, chance: &mut Chance) {
        let Step::Act { target, with_key, .. } = step else { return };
        if step.is_erasure() || self.centre.after(step, &Value::Null).is_err() {
            return;
        }
        let path = self.path_to(target);
        let public = self.alley.visitor.get(&path).await.ok();
        let private = self.alley.desk.get(&path).await.ok();
        let (_, game) = self.centre.get(target).unwrap();
        let shows_refs =
            game.reference.is_some() || game.players.iter().any(|p| p.entrant.reference.is_some());
        assert_eq!(public["etag"] != private["etag"], shows_refs, "{private}");

        let with_tag_of = |game: &Value| Request {
            client: request.client.with("if-match", game["etag"].as_str().unwrap()),
            ..request.clone()
        };
        let is_old = |old: &&Value| old["id"] == game.id && old["version"] != public["version"];
        let old = self.successes.iter().map(|(_, answer)| answer).rfind(is_old);
        self.cases.note("an old tag", old.is_some());
        if let Some(old) = old {
            with_tag_of(old).send().await.problem(412, "stale_version");
        }
        let reads_with_key = chance.rng.bool();
        self.cases.note("another credential's tag", shows_refs && reads_with_key != *with_key);
        *request = with_tag_of(if reads_with_key { &private } else { &public });
    }

    /// Sends an earlier success again.
    pub async fn retry(&mut self, chance: &mut Chance) {
        // Chance alone would seldom pick a ball that was sent through a lane.
        let wants_any = !chance.one_in(4);
        let is_wanted = |(request, first): &&(Request, Value)| {
            wants_any || request.path.ends_with("/rolls") && first["via_lane"].is_u64()
        };
        let wanted: Vec<_> = self.successes.iter().filter(is_wanted).collect();
        let Some((request, first)) = chance.rng.choice(wanted) else { return };
        let lane = first["via_lane"].as_u64().map(|lane| lane as u16);
        let is_revoked = |lane| {
            self.centre.link(lane).is_none_or(|link| !request.path.starts_with(&path_of(link)))
        };
        let stored = self.centre.game(first["id"].as_str().unwrap());
        // A key that started a game may be deleted with it, or with the game before.
        let is_forgotten = if request.path.ends_with("/next") {
            stored.is_none() || self.centre.game(first["previous_game"].as_str().unwrap()).is_none()
        } else {
            stored.is_none() && first["version"] == 1
        };
        if is_forgotten || lane.is_some_and(is_revoked) {
            return;
        }
        println!("retry of {} {} {}", request.method, request.path, request.body);
        let bearing =
            |secret| Request { client: request.client.bearing(secret), ..request.clone() };
        let request = if chance.rng.bool() { bearing(KEY) } else { request.clone() };
        let reply = request.send().await;
        self.cases.note("a repeat whose game is deleted", stored.is_none());
        let Some((party, game)) = stored else {
            reply.problem(404, "no_such_game");
            return self.assert_nothing_changed().await;
        };

        let again = reply.ok();
        assert_eq!(reply.header("idempotent-replayed"), "true");
        assert_eq!(again["etag"], reply.header("etag"));
        for field in ["id", "version", "lane", "status", "up", "last_change", "teams", "via_lane"] {
            assert_eq!(again[field], first[field], "{field}");
        }
        for (at, got) in again["players"].as_array().unwrap().iter().enumerate() {
            let player =
                game.players.iter().chain(&game.removed).find(|p| got["player"] == p.number);
            let player = player.unwrap();
            let is_hidden =
                got["ref"].is_null() && (got["name"] == "Anonymous" || player.entrant.vacant);
            assert!(is_hidden || !player.is_erased, "this was erased: {got}");
            let was_erased = got["name"] != first["players"][at]["name"];
            assert!(!was_erased || got["name"] == "Anonymous", "{got}");
            self.cases.note("a repeat after an erasure", was_erased);
        }

        let newcomer = lane.and_then(|lane| self.centre.party_on(lane));
        let newcomer =
            newcomer.filter(|new| new.id != party.id && request.path.ends_with("/rolls"));
        self.cases.note("a repeat with the next party's token", newcomer.is_some());
        if let Some(newcomer) = newcomer {
            bearing(&newcomer.token).send().await.problem(422, "idempotency_key_reused");
        }
        self.assert_nothing_changed().await;
    }
}
