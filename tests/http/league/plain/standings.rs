//! The teams in order, over the season or a part of it.

use std::ops::Range;

use serde_json::{Value, json};

use super::matches::Night;
use super::{League, add_high_scores, list, number, sides};

impl League<'_> {
    pub fn segments(&self, nights: &[Night]) -> Value {
        let starts = list(&self.0["rules"]["segments"]).iter().filter_map(Value::as_u64);
        let begun: Vec<_> =
            starts.map(|week| week as usize).filter(|&week| week <= self.weeks().len()).collect();
        let segment = |(index, &first): (usize, &usize)| {
            let last = begun.get(index + 1).map_or(self.weeks().len(), |next| next - 1);
            json!({"first_week": first, "last_week": last, "standings": self.standings(nights, first - 1..last)})
        };
        begun.iter().enumerate().map(segment).collect()
    }

    pub fn standings(&self, nights: &[Night], weeks: Range<usize>) -> Value {
        let listed = list(&self.0["teams"]).iter().map(|team| &team["name"]);
        let mut rows: Vec<Value> = Vec::new();
        for team in listed.chain(sides(self.weeks()).map(|side| &side["team"])) {
            let own: Vec<_> =
                nights.iter().filter(|it| it.team == *team && weeks.contains(&it.week)).collect();
            let has_row = self.team_listing(team).is_some() || !own.is_empty();
            if has_row && rows.iter().all(|row| row["team"] != *team) {
                rows.push(self.row(team, &own));
            }
        }

        // No row has a field called `none`.
        let tie_break = self.0["rules"]["tie_break"].as_str().unwrap_or("pins_with_handicap");
        let unsorted = rows.clone();
        let merit_among = |row: &Value, division: Option<&Value>| {
            if tie_break != "head_to_head" {
                return (row["won"].as_f64(), 0.0, row[tie_break].as_i64());
            }
            let is_level = |team: &Value| {
                let mut rivals =
                    unsorted.iter().filter(|it| division.is_none_or(|own| it["division"] == *own));
                rivals.any(|it| it["team"] == *team && it["won"] == row["won"])
            };
            let own = nights.iter().filter(|it| it.team == row["team"] && weeks.contains(&it.week));
            let won: f64 = own.filter(|it| is_level(&it.opponent)).map(|it| it.won).sum();
            (row["won"].as_f64(), won, row["pins_with_handicap"].as_i64())
        };
        let merit = |row: &Value| merit_among(row, None);
        rows.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap());
        let placed = |row: &Value| {
            let ahead = rows.iter().filter(|other| merit(other) > merit(row));
            let mut placed = row.clone();
            placed["place"] = json!(1 + ahead.count());
            if let Some(division) = row.get("division") {
                let merit = |row: &Value| merit_among(row, Some(division));
                let rivals = rows
                    .iter()
                    .filter(|other| other["division"] == *division && merit(other) > merit(row));
                placed["division_place"] = json!(1 + rivals.count());
            }
            placed
        };
        rows.iter().map(placed).collect()
    }

    fn team_listing(&self, team: &Value) -> Option<&Value> {
        list(&self.0["teams"]).iter().find(|listed| listed["name"] == *team)
    }

    fn row(&self, team: &Value, nights: &[&Night]) -> Value {
        let points = |of: fn(&Night) -> f64| number(nights.iter().map(|night| of(night)).sum());
        let games: Vec<_> = nights.iter().map(|night| night.games.clone()).collect();
        let pins = |at: usize| games.iter().flatten().map(|game| game[at]).sum::<i64>();
        let mut row = json!({
            "team": team, "won": points(|it| it.won), "lost": points(|it| it.lost),
            "unearned": points(|it| it.unearned), "pins": pins(0), "pins_with_handicap": pins(1),
        });
        add_high_scores(&mut row, &games, self.games());
        if let Some(division) = self.team_listing(team).and_then(|listed| listed.get("division")) {
            row["division"] = division.clone();
        }
        row
    }
}
