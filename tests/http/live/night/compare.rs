//! Holds what the server shows against the model, after a step that both accepted.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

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

        let mut changed = Vec::new();
        for (party, game) in self.centre.games() {
            let got = &self.reader.games[&game.id];
            let old = before.game(&game.id);
            let has_changed = old.is_none_or(|(old_party, old)| {
                old != game || old_party != party && old_party.summary(old) != party.summary(game)
            });
            if has_changed {
                let want = party.summary(game);
                if let Some(field) = first_difference(got, &want) {
                    panic!("they differ at {field}\nwant {want}\n got {got}");
                }
                changed.push((old.map(|(_, old)| old), game));
            }
            for (was, is) in old_marks.get(&game.id).into_iter().flatten().zip(marks(got)) {
                assert_eq!(*was != is, has_changed, "{was}, and then {is} in {got}");
            }
        }
        self.turns.check(step, &changed, self.cases);
        self.compare_answer(before, step, answer).await;
        if !matches!(step.action(), Some(Action::Roll { .. })) {
            self.compare_series(before, step).await;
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

    async fn compare_series(&self, before: &Centre, step: &Step) {
        for party in self.centre.parties.iter().filter(|party| !before.parties.contains(party)) {
            let path = format!("/bowling/games/{}", party.games[0].id);
            let got = self.alley.desk.get(&format!("{path}/series")).await.ok();
            let mut wants = vec![party.night()];
            if step.is_erasure() {
                let mut figures = before.game(&party.games[0].id).unwrap().0.night();
                for person in figures["people"].as_array_mut().unwrap() {
                    person
                        .as_object_mut()
                        .unwrap()
                        .retain(|field, _| field != "name" && field != "ref");
                }
                wants.push(figures);
            }
            for want in wants {
                if let Some(field) = first_difference(&got, &want) {
                    panic!("the series differ at {field}\nwant {want}\n got {got}");
                }
            }
            let reply = self.alley.desk.get(&format!("{path}/match")).await;
            if reply.status == 200 {
                assert_has_the_same_people(&reply.ok(), &got);
            }
        }
    }

    async fn compare_answer(&self, before: &Centre, step: &Step, answer: &Value) {
        match step {
            _ if step.is_erasure() => {
                let games = || self.centre.games().map(|(_, game)| game);
                let changed = games().filter(|game| before.game(&game.id).unwrap().1 != *game);
                assert_eq!(answer["games"], changed.count());
                let bowler = if let Step::EraseBowler(bowler) = step { *bowler } else { "" };
                let kept = games().filter(|game| game.reference == Some(bowler));
                let mut want: Vec<_> = kept.map(|game| game.id.clone()).collect();
                let mut got: Vec<String> = serde_json::from_value(answer["kept"].clone()).unwrap();
                want.sort();
                got.sort();
                assert_eq!(got, want, "kept");
                let kept = before.parties.iter().flat_map(|party| party.kept_by(bowler));
                let kept = kept.map(|person| person.latest());
                let want = kept.map(|(game, row)| json!({"game": game.id, "player": row.number}));
                assert_eq!(sorted(answer["kept_names"].as_array().unwrap().clone()), sorted(want));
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

fn assert_has_the_same_people(league: &Value, series: &Value) {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let lines: Vec<_> =
        list(&league["match"]).iter().flat_map(|side| list(&side["lineup"])).collect();
    let games = list(&lines[0]["games"]).len();
    let mut people = list(&series["people"]);
    people.retain(|person| list(&person["games"])[..games].iter().any(|row| !row.is_null()));
    assert_eq!(
        sorted(
            lines
                .iter()
                .map(|line| json!([line.get("bowler").unwrap_or(&ERASED.into()), line["ref"]]))
        ),
        sorted(people.iter().map(|person| json!([person["name"], person["ref"]]))),
    );
}

fn sorted(values: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let mut values = Vec::from_iter(values);
    values.sort_by_key(Value::to_string);
    values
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
