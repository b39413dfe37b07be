//! Holds what the server shows against the model, after a step that both accepted.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::agreement::list;
use super::chance::LANES;
use super::model::{Centre, ERASED};
use super::step::{Action, Step};
use super::{Night, turns};
use crate::client::path_of;

impl Night<'_> {
    pub async fn compare(&mut self, before: &Centre, step: &Step, answer: &Value) {
        let old_marks: BTreeMap<_, _> =
            self.reader.games.iter().map(|(id, copy)| (id.clone(), marks(copy))).collect();
        self.reader.catch_up(&self.alley.desk).await;
        let ids: BTreeSet<_> = self.centre.games().map(|(_, game)| &game.id).collect();
        assert!(ids.into_iter().eq(self.reader.games.keys()), "the feed has other games");
        for game in self.centre.parties.iter_mut().flat_map(|party| &mut party.games) {
            game.up = turns::read(&self.reader.games[&game.id]);
        }

        if step.is_erasure() {
            let is_new =
                |(id, old): &(&String, &[Value; 2])| marks(&self.reader.games[*id]) != **old;
            assert_eq!(answer["games"], old_marks.iter().filter(is_new).count());
            self.learn_what_else_was_erased().await;
        }

        let mut changed = Vec::new();
        for (party, game) in self.centre.games() {
            let got = &self.reader.games[&game.id];
            let old = before.game(&game.id);
            let has_changed = old.is_none_or(|(old_party, old)| {
                old != game || old_party != party && old_party.summary(old) != party.summary(game)
            });
            if has_changed || step.is_erasure() {
                let want = party.summary(game);
                if let Some(field) = first_difference(got, &want) {
                    panic!("they differ at {field}\nwant {want}\n got {got}");
                }
                changed.push((old.map(|(_, old)| old), game));
            }
            for (was, is) in old_marks.get(&game.id).into_iter().flatten().zip(marks(got)) {
                // An edit that changes nothing is recorded too, and an erasure may change only the past.
                let is_named = answer["id"] == game.id
                    && !matches!(step.action(), Some(Action::Next { .. } | Action::Patch(_)));
                let may_change = has_changed || is_named || step.is_erasure();
                let must_change = has_changed
                    && old.is_some_and(|(own, old)| own.summary(old) != party.summary(game));
                assert!(
                    if *was == is { !must_change } else { may_change },
                    "{was}, and then {is} in {got}"
                );
            }
        }
        self.turns.check(step, &changed, self.cases);
        self.compare_answer(before, step, answer).await;
        if !matches!(step.action(), Some(Action::Roll { .. })) {
            for party in
                self.centre.parties.clone().iter().filter(|own| !before.parties.contains(own))
            {
                self.check_routes_agree(party).await;
            }
        }
        if matches!(step.action(), Some(Action::Substitute { .. } | Action::EditAll(..))) {
            self.check_cards().await;
        }
        // Asking after every ball would be slow.
        if !matches!(step.action(), Some(Action::Roll { .. } | Action::Undo | Action::Edit(..))) {
            self.compare_lanes().await;
        }
        // Play cannot empty a lane.
        if matches!(step.action(), None | Some(Action::Patch(_) | Action::Delete)) {
            self.compare_vacant_lanes().await;
        }
    }

    /// An erasure may take more than the model is sure of, from history that the model does not keep:
    /// a game's ref that an erased person once had, and their earlier names from a removed player.
    async fn learn_what_else_was_erased(&mut self) {
        for party in &mut self.centre.parties {
            let path = format!("/bowling/games/{}/series", party.games[0].id);
            let series = self.alley.desk.get(&path).await.ok();
            let shown = list(&series["people"]).iter().chain(list(&series["away"]));
            let shown: Vec<_> = shown.map(|own| &own["person"]).collect();
            for game in &mut party.games {
                game.reference.take_if(|_| self.reader.games[&game.id]["ref"].is_null());
                let hidden =
                    game.removed.iter_mut().filter(|row| !shown.contains(&&json!(row.person)));
                hidden.filter(|row| !row.entrant.vacant).for_each(|row| row.entrant.name = ERASED);
            }
        }
    }

    async fn compare_answer(&self, before: &Centre, step: &Step, answer: &Value) {
        match step {
            _ if step.is_erasure() => {
                let games = || self.centre.games().map(|(_, game)| game);
                let bowler = if let Step::EraseBowler(bowler) = step { *bowler } else { "" };
                let kept = games().filter(|game| game.reference == Some(bowler));
                let mut want: Vec<_> = kept.map(|game| game.id.clone()).collect();
                let mut got: Vec<String> = serde_json::from_value(answer["kept"].clone()).unwrap();
                want.sort();
                got.sort();
                assert_eq!(got, want, "kept");
                for party in &before.parties {
                    let named = list(&answer["kept_names"]).iter().filter_map(|kept| {
                        let game = party.games.iter().find(|game| kept["game"] == game.id)?;
                        let mut rows = game.players.iter().chain(&game.removed);
                        rows.find(|row| kept["player"] == row.number).map(|row| row.person)
                    });
                    assert!(party.kept_by(bowler).is_subset(&named.collect()), "{answer}");
                }
            }
            Step::Open(_) => {
                let party = answer["party"].as_str().unwrap();
                assert!(before.parties.iter().all(|other| other.id != party));
                let as_a_game = self.alley.visitor.get(&format!("/bowling/games/{party}")).await;
                as_a_game.problem(404, "no_such_game");
            }
            Step::Act { action: Action::Delete, .. } => assert_eq!(*answer, Value::Null),
            Step::Act { target, action, .. } => {
                let mut want = &self.reader.games[&before.get(target).unwrap().1.id];
                if let Action::Next { .. } = action {
                    want = &self.reader.games[want["next_game"].as_str().unwrap()];
                }
                for field in ["id", "version", "party", "up", "teams", "winning_teams"] {
                    assert_eq!(answer[field], want[field], "the answer's {field}");
                }
            }
            _ => {}
        }
    }

    async fn compare_lanes(&self) {
        let listed = |&lane: &u16| {
            let game = self.centre.party_on(lane).map(|p| &self.reader.games[&p.latest().id]);
            json!({"lane": lane, "game": game})
        };
        let lanes: Vec<_> = self.centre.lanes.keys().map(listed).collect();
        assert_eq!(self.alley.desk.get("/bowling/lanes").await.ok(), json!({"lanes": lanes}));
    }

    async fn compare_vacant_lanes(&mut self) {
        for (&number, lane) in &self.centre.lanes {
            let (Some(link), None) = (&lane.link, self.centre.party_on(number)) else { continue };
            let got = self.alley.visitor.get(&path_of(link)).await.problem(404, "no_such_game");
            assert_eq!(got["lane"], number);
            let Some(departure) = &lane.departure else {
                assert_eq!(got.get("moved_to"), None, "{got}");
                continue;
            };
            let is_there =
                self.centre.party_on(departure.to).is_some_and(|p| p.id == departure.party);
            self.cases.note("`moved_to` is shown", !departure.has_lapsed);
            self.cases.note("`moved_to` has lapsed", !is_there);
            // It may or may not be shown again for a party that left and came back.
            if !(departure.has_lapsed && got["moved_to"].is_null()) {
                assert_eq!(got["moved_to"], json!(is_there.then_some(departure.to)), "{got}");
            }
        }
    }

    pub async fn compare_lists_by_lane(&self) {
        for lane in 1..=LANES {
            let list = self.alley.desk.get(&format!("/bowling/games?limit=100&lane={lane}")).await;
            let list = list.ok();
            let got = list["games"].as_array().unwrap().iter().map(|g| g["id"].as_str().unwrap());
            let want = self.centre.games().filter(|(_, game)| game.lanes.first() == Some(&lane));
            let want: BTreeSet<_> = want.map(|(_, game)| game.id.as_str()).collect();
            assert_eq!(got.collect::<BTreeSet<_>>(), want, "lane {lane}");
        }
    }
}

/// These change when the game does, and only then.
fn marks(game: &Value) -> [Value; 2] {
    [game["version"].clone(), game["etag"].clone()]
}

/// The path to it. Fields that `want` does not have are passed over.
fn first_difference(got: &Value, want: &Value) -> Option<String> {
    match (got, want) {
        (Value::Object(_), Value::Object(want)) => want.iter().find_map(|(name, want)| {
            Some(format!("/{name}{}", first_difference(&got[name], want)?))
        }),
        (Value::Array(got), Value::Array(want)) if got.len() == want.len() => (0..got.len())
            .find_map(|at| Some(format!("/{at}{}", first_difference(&got[at], &want[at])?))),
        _ => (got != want).then(String::new),
    }
}
