//! Holds a party's routes against each other: its games, its series, its bowlers' cards and its match.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Night;
use super::chance::REFS;
use super::model::{Party, Player};

impl Night<'_> {
    pub async fn check_routes_agree(&mut self, party: &Party) {
        let path = format!("/bowling/games/{}", party.games[0].id);
        let series = self.alley.desk.get(&format!("{path}/series")).await.ok();
        let games: Vec<_> =
            party.games.iter().map(|own| self.reader.games[&own.id].clone()).collect();
        check_series_is_its_games(&series, &games);
        check_away(&series, party);
        check_the_best_win(&series, party);
        if let [game] = &games[..] {
            self.cases.note("a complete series of one game", series["complete"] == true);
            check_ranks_as_its_game(&series, game);
        }

        let reply = self.alley.desk.get(&format!("{path}/match")).await;
        if games.iter().any(|game| game["status"] != "finished") {
            reply.problem(409, "game_unfinished");
        } else if reply.status == 409 && !is_plainly_a_match(party) {
            reply.problem(409, "not_a_match");
        } else {
            self.check_match(&reply.ok()["match"], &series).await;
        }
    }

    /// A card has the games that its bowler really bowled, in any party.
    pub async fn check_cards(&self) {
        for bowler in REFS {
            let card = format!("/bowling/bowlers/{bowler}");
            let page = self.alley.desk.get(&format!("{card}/games?limit=100")).await.ok();
            let got: BTreeSet<_> =
                list(&page["games"]).iter().map(|game| text(&game["id"])).collect();
            let games = || self.centre.games().map(|(_, game)| game);
            let want = games().filter(|game| game.has_ref(bowler)).map(|game| game.id.as_str());
            assert_eq!(got, want.collect(), "the games of {bowler}");

            let rows = games().flat_map(|game| &game.players);
            let rows = rows.filter(|row| row.entrant.reference == Some(bowler));
            let counted =
                rows.filter(|row| row.sheet.is_complete() && row.entrant.no_tap.is_none());
            let pins: u32 = counted.map(|row| row.sheet.total()).sum();
            assert_eq!(self.alley.desk.get(&card).await.ok()["pins"], pins, "the pins of {bowler}");
        }
    }

    /// Each person has one line with their scores, and the league counts those for them.
    async fn check_match(&mut self, sides: &Value, series: &Value) {
        let lines: Vec<_> = list(sides).iter().flat_map(|side| list(&side["lineup"])).collect();
        let count = lines.iter().find_map(|line| line["games"].as_array().map(Vec::len));
        let Some(count) = count else { return };
        let mut got = Vec::new();
        for line in lines.iter().filter(|line| line["vacant"] != true) {
            let pins = |game: &Value| game.as_u64().or(game["incomplete"].as_u64()).unwrap_or(0);
            let name = line.get("bowler").cloned().unwrap_or("Anonymous".into());
            got.push(json!([
                name,
                line["ref"],
                Vec::from_iter(list(&line["games"]).iter().map(pins))
            ]));
        }
        let mut want = Vec::new();
        let mut whole_games = 0;
        for person in list(&series["people"]).iter().filter(|person| person["vacant"] != true) {
            let games = &list(&person["games"])[..count];
            let pins = |game: &Value| {
                if game["blind"].is_null() { game["total"].as_u64().unwrap_or(0) } else { 0 }
            };
            if games.iter().any(Value::is_object) {
                want.push(json!([
                    person["name"],
                    person["ref"],
                    Vec::from_iter(games.iter().map(pins))
                ]));
            }
            whole_games +=
                games.iter().filter(|game| game["unfinished"] != true).map(pins).sum::<u64>();
        }
        [&mut got, &mut want].into_iter().for_each(|all| all.sort_by_key(Value::to_string));
        assert_eq!(got, want, "the match's lines");

        let rules = json!({"games": count, "best_scores": 1, "legal_lineup": 1});
        let season = json!({"rules": rules, "weeks": [{"matches": [sides]}]});
        let reply = self.alley.visitor.post("/bowling/league", season).await;
        let names: BTreeSet<_> = got.iter().map(|line| text(&line[0]).to_lowercase()).collect();
        let has_everyone_once = names.len() == got.len() && !names.contains("anonymous");
        let is_in_every_game = |side: &Value| {
            let has_place = |line: &Value, game| {
                line.get("games").is_none_or(|own: &Value| !own[game].is_null())
            };
            (0..count)
                .all(|game: usize| list(&side["lineup"]).iter().any(|line| has_place(line, game)))
        };
        if reply.status == 422 && !(has_everyone_once && list(sides).iter().all(is_in_every_game)) {
            reply.problem(422, "invalid_season");
        } else {
            let pins = |bowler: &Value| bowler["pins"].as_u64().unwrap();
            assert_eq!(list(&reply.ok()["bowlers"]).iter().map(pins).sum::<u64>(), whole_games);
            self.cases.note("the league counts a match", whole_games > 0);
        }
    }
}

fn check_series_is_its_games(series: &Value, games: &[Value]) {
    let mut rows = 0;
    for person in list(&series["people"]) {
        let mut so_far = 0;
        for (entry, game) in list(&person["games"]).iter().zip(games) {
            let row = list(&game["players"]).iter().find(|row| row["person"] == person["person"]);
            assert_eq!(entry.is_object(), row.is_some(), "{person} in {game}");
            let Some(row) = row else { continue };
            for field in ["player", "total_with_handicap", "blind", "no_tap"] {
                assert_eq!(entry[field], row[field], "{field} of {person} in {game}");
            }
            assert_eq!((&person["name"], &person["ref"]), (&row["name"], &row["ref"]));
            assert_eq!(entry["unfinished"] == true, row["marks"] != "" && row["complete"] == false);
            so_far += row["total_with_handicap"].as_u64().unwrap();
            assert_eq!(row["series_total"], so_far, "{person} in {game}");
            rows += 1;
        }
        assert_eq!(person["total_with_handicap"], so_far);
    }
    assert_eq!(rows, games.iter().map(|game| list(&game["players"]).len()).sum::<usize>());
    for team in list(&series["teams"]) {
        for (total, game) in list(&team["games"]).iter().zip(games) {
            let own = list(&game["teams"]).iter().find(|own| own["name"] == team["name"]);
            assert_eq!(*total, json!(own.map(|own| &own["total_with_handicap"])));
        }
    }
    if series.get("leading_teams").is_some() {
        let has_a_ball =
            |game: &&Value| list(&game["players"]).iter().any(|row| row["marks"] != "");
        let names = |game: &Value| {
            BTreeSet::from_iter(list(&game["teams"]).iter().map(|team| team["name"].to_string()))
        };
        assert!(BTreeSet::from_iter(games.iter().filter(has_a_ball).map(names)).len() <= 1);
    }
}

fn check_away(series: &Value, party: &Party) {
    let mut want = party.people();
    want.retain(|row| party.latest().row_of(row.person).is_none() && party.can_come_in(row.person));
    let want = want.iter().map(|Player { person, entrant, .. }| {
        json!([
            person,
            entrant.name,
            entrant.reference,
            entrant.team,
            entrant.handicap,
            party.own_no_tap(*person)
        ])
    });
    let fields = ["person", "name", "ref", "team", "handicap", "no_tap"];
    let got = list(&series["away"]).iter().map(|own| json!(fields.map(|field| &own[field])));
    assert_eq!(Vec::from_iter(got), Vec::from_iter(want));
}

/// Nobody who bowled beats a leader, unless they were a blind too. A blind never leads.
fn check_the_best_win(series: &Value, party: &Party) {
    let leaders = list(&series["leaders"]);
    let people = list(&series["people"]);
    let best = people.iter().find(|person| leaders.contains(&person["person"]));
    for person in people {
        let rows =
            || party.rows_of(person["person"].as_u64().unwrap() as usize).map(|(_, row)| row);
        let leads = leaders.contains(&person["person"]);
        if rows().any(Player::is_blind) {
            assert!(!leads, "{series}");
        } else if rows().any(Player::has_bowled) {
            let [own, best] =
                [person, best.unwrap()].map(|own| own["total_with_handicap"].as_u64());
            assert!(if leads { own == best } else { own < best }, "{series}");
        }
    }
    let winners = if series["complete"] == true { leaders } else { &[] };
    assert_eq!(list(&series["winners"]), winners);
}

fn check_ranks_as_its_game(series: &Value, game: &Value) {
    for row in list(&game["players"]) {
        let person = list(&series["people"]).iter().find(|own| own["person"] == row["person"]);
        assert_eq!(person.unwrap()["rank"], row["rank"], "{series}");
        if series["complete"] == true {
            let wins = |whole: &Value, number| list(&whole["winners"]).contains(&row[number]);
            assert_eq!(wins(series, "person"), wins(game, "player"), "{series}");
        }
    }
    if series["complete"] == true {
        assert_eq!(series["winning_teams"], game["winning_teams"]);
    }
}

/// Everybody has one team and a ref of their own, or none.
fn is_plainly_a_match(party: &Party) -> bool {
    let rows = || party.games.iter().flat_map(|game| &game.players);
    rows().all(|Player { person, entrant, .. }| {
        let fits = |other: &Player| match other.person == *person {
            true => other.entrant.team == entrant.team,
            false => entrant.reference.is_none() || other.entrant.reference != entrant.reference,
        };
        entrant.team.is_some() && rows().all(fits)
    })
}

/// Empty if it is absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
