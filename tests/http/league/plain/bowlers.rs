//! Who a bowler is, their average, and what their line scores.

use serde_json::{Value, json};

use super::{League, add_high_scores, list, sides};

/// The ref and the name, of which only one is given. A vacant line has neither.
type Who<'a> = (Option<&'a str>, Option<&'a str>);

fn who(entry: &Value) -> Who<'_> {
    match entry["ref"].as_str() {
        Some(reference) => (Some(reference), None),
        None => (None, entry["bowler"].as_str().or(entry["name"].as_str())),
    }
}

fn finished(games: &Value) -> Vec<i64> {
    list(games).iter().filter_map(Value::as_i64).collect()
}

/// A line as it was bowled.
struct Outing<'a> {
    week: usize,
    team: &'a Value,
    line: &'a Value,
}

impl League<'_> {
    fn outings(&self, bowler: Who) -> Vec<Outing<'_>> {
        let mut outings = Vec::new();
        for week in 0..self.weeks().len() {
            for side in sides(&self.weeks()[week..=week]) {
                let own = list(&side["lineup"]).iter().filter(|line| who(line) == bowler);
                outings.extend(own.map(|line| Outing { week, team: &side["team"], line }));
            }
        }
        outings
    }

    fn listing(&self, bowler: Who) -> &Value {
        list(&self.0["bowlers"]).iter().find(|entry| who(entry) == bowler).unwrap_or(&Value::Null)
    }

    fn name(&self, bowler: Who) -> &Value {
        self.outings(bowler).last().map_or(&self.listing(bowler)["name"], |it| &it.line["bowler"])
    }

    fn scores_before(&self, week: usize, bowler: Who) -> Vec<i64> {
        let mut scores = finished(&self.listing(bowler)["earlier_scores"]);
        for outing in self.outings(bowler).iter().filter(|outing| outing.week < week) {
            scores.extend(finished(&outing.line["games"]));
        }
        scores
    }

    fn pins_and_games(&self, bowler: Who, scores: &[i64]) -> (i64, i64) {
        let carried = |field| self.listing(bowler)["carried"][field].as_i64().unwrap_or(0);
        (carried("pins") + scores.iter().sum::<i64>(), carried("games") + scores.len() as i64)
    }

    fn mean(&self, bowler: Who, scores: &[i64]) -> Option<i64> {
        let kept = self.rule("average_of_last").map_or(usize::MAX, |games| games as usize);
        let (pins, games) =
            self.pins_and_games(bowler, &scores[scores.len().saturating_sub(kept)..]);
        pins.checked_div(games)
    }

    fn average_before(&self, week: usize, bowler: Who) -> Option<i64> {
        let scores = self.scores_before(week, bowler);
        let (_, games) = self.pins_and_games(bowler, &scores);
        let stands = games < self.rule("entering_games").unwrap_or(self.games() as i64);
        (self.listing(bowler)["entering_average"].as_i64().filter(|_| stands))
            .or(self.mean(bowler, &scores))
            .or(self.rule("newcomer_average"))
    }

    /// A newcomer's, from the first of that week's matches, up to `line`, in which they finished a game.
    fn first_match_mean(&self, week: usize, line: &Value) -> Option<i64> {
        let outings = self.outings(who(line));
        let last = outings.iter().position(|outing| std::ptr::eq(outing.line, line))?;
        let mut that_week = outings[..=last].iter().filter(|outing| outing.week == week);
        that_week.find_map(|outing| self.mean(who(line), &finished(&outing.line["games"])))
    }

    /// For one entry of a line's games.
    pub fn handicap_of(&self, line: &Value, entry: &Value, average: i64) -> i64 {
        let fixed = if line["vacant"] == true {
            self.rule("vacancy_handicap")
        } else {
            self.rule("absent_handicap").filter(|_| entry == "absent")
        };
        line["handicap"].as_i64().or(fixed).unwrap_or(self.handicap(average))
    }

    pub fn line(&self, week: usize, line: &Value) -> Value {
        let bowler = who(line);
        let is_vacant = line["vacant"] == true;
        let earned = if is_vacant {
            None
        } else {
            self.average_before(week, bowler).or_else(|| self.first_match_mean(week, line))
        };
        let average = line["average"].as_i64().or(earned).unwrap_or(self.vacancy());
        let absent = self.absent_score(average);
        let score = |game: usize| match line["games"].get(game) {
            None => json!(average),
            Some(entry) if entry == "vacant" => json!(average),
            Some(entry) if entry == "absent" => json!(absent),
            Some(entry) => match entry["incomplete"].as_i64() {
                Some(pins) => {
                    json!(pins + absent * entry["frames_missed"].as_i64().unwrap_or(0) / 10)
                }
                None => entry.clone(),
            },
        };
        let scores: Value = (0..self.games()).map(score).collect();
        let bowled =
            list(&line["games"]).iter().find(|entry| entry.is_number() || entry.is_object());
        let handicap = self.handicap_of(line, bowled.unwrap_or(&json!("absent")), average);
        let mut answer = json!({"average": average, "handicap": handicap, "scores": scores});
        if is_vacant {
            answer["vacant"] = true.into();
        } else {
            answer["bowler"] = self.name(bowler).clone();
        }
        if let (Some(reference), _) = bowler {
            answer["ref"] = reference.into();
        }
        answer
    }

    pub fn bowlers(&self) -> Value {
        let lines = sides(self.weeks()).flat_map(|side| list(&side["lineup"]));
        let mut bowlers = Vec::new();
        for entry in list(&self.0["bowlers"]).iter().chain(lines) {
            if entry["vacant"] != true && !bowlers.contains(&who(entry)) {
                bowlers.push(who(entry));
            }
        }
        bowlers.into_iter().map(|bowler| self.bowler(bowler)).collect()
    }

    fn bowler(&self, bowler: Who) -> Value {
        let coming = self.weeks().len();
        let outings = self.outings(bowler);
        let (pins, games) = self.pins_and_games(bowler, &self.scores_before(coming, bowler));
        let average = self.average_before(coming, bowler);
        let teams = outings.iter().map(|outing| outing.team);
        let team =
            teams.clone().max_by_key(|&team| teams.clone().filter(|&own| own == team).count());
        let mut row = json!({
            "name": self.name(bowler), "team": team,
            "absent_handicap": average.map(|it| self.handicap_of(&Value::Null, &json!("absent"), it)),
            "games": games, "pins": pins, "average": average,
            "handicap": average.map(|average| self.handicap(average)),
            "absent_score": average.map(|average| self.absent_score(average)),
        });
        if let (Some(reference), _) = bowler {
            row["ref"] = reference.into();
        }
        let night = |outing: &Outing| {
            let handicap = self.line(outing.week, outing.line)["handicap"].as_i64().unwrap();
            finished(&outing.line["games"]).iter().map(|&pins| [pins, pins + handicap]).collect()
        };
        add_high_scores(&mut row, &outings.iter().map(night).collect::<Vec<_>>(), self.games());
        row
    }
}
