//! The standings sheet that a league pins on the wall.

mod table;

use std::cmp::Reverse;

use maud::html;

use self::table::{Column, Row, Table};
use super::canvas::{Font, PAGE_WIDTH, page};
use super::counted;
use crate::engine::league::{Handicap, Results, Share};

const TEAMS: [Column; 5] = [
    Column::new("Won", 90),
    Column::new("Lost", 90),
    Column::new("Unearned", 100),
    Column::new("Pins", 100),
    Column::new("With handicap", 130),
];

const BOWLERS: [Column; 6] = [
    Column::new("Avg", 40),
    Column::new("Hcp", 42),
    Column::new("Games", 54),
    Column::new("Pins", 56),
    Column::new("Hi game", 62),
    Column::new("Hi series", 66),
];

pub fn text(results: &Results) -> String {
    let teams = teams(results).text();
    let bowlers = bowlers(results).text();
    format!("{}\n{teams}{}\n{bowlers}", title(results), note(results))
}

pub fn svg(results: &Results) -> String {
    const GAP: i32 = 24;
    let title = title(results);
    let (teams, middle) = teams(results).svg(0, 36, PAGE_WIDTH, 15);

    let mut left = bowlers(results);
    let right = left.split_off_half();
    let top = middle + 50;
    let width = (PAGE_WIDTH - GAP) / 2;
    let (left, left_end) = left.svg(0, top, width, 13);
    let right = (!right.rows.is_empty()).then(|| right.svg(width + GAP, top, width, 13));
    let (right, right_end) = right.unwrap_or_default();
    let content = html! {
        (Font::HEADING.write(0, 18, &title))
        (teams)
        (Font::NOTE.write(0, top - 12, note(results)))
        (left)
        (right)
    };
    page(&title, left_end.max(right_end), content)
}

fn title(results: &Results) -> String {
    format!("Standings after {}", counted(results.weeks.len() as u64, "week"))
}

fn note(results: &Results) -> String {
    let handicap = match results.rules.handicap() {
        Handicap::Bowler { basis, percent } => format!("Handicap is {percent} of {basis}."),
        Handicap::TeamDifference { percent } => {
            format!("Handicap is {percent} of the teams' difference.")
        }
        Handicap::Scratch => "This is a scratch league.".into(),
    };
    format!("Averages for week {}. {handicap}", results.weeks.len() + 1)
}

fn teams(results: &Results) -> Table<'_> {
    let rows = results.standings.iter().map(|row| {
        let Share { won, lost, unearned } = row.share;
        let points = [won, lost, unearned].map(|points| points.to_string());
        let pins = [row.pins.scratch, row.pins.with_handicap].map(|pins| pins.to_string());
        let figures = points.into_iter().chain(pins).collect();
        Row { place: Some(row.place), name: row.team.name.as_str(), figures }
    });
    Table { heading: "Team", columns: &TEAMS, rows: rows.collect() }
}

/// The highest average comes first.
fn bowlers(results: &Results) -> Table<'_> {
    let mut bowlers: Vec<_> = results.bowlers.iter().collect();
    bowlers.sort_by_key(|bowler| Reverse(bowler.average));
    let rows = bowlers.into_iter().map(|bowler| {
        let figures = [
            bowler.average,
            bowler.handicap,
            Some(bowler.games),
            Some(bowler.pins),
            bowler.highs.game.map(|high| high.scratch),
            bowler.highs.series.map(|high| high.scratch),
        ];
        let figures = figures.map(|figure| figure.map_or("-".into(), |figure| figure.to_string()));
        Row { place: None, name: bowler.person.name.as_str(), figures: figures.into() }
    });
    Table { heading: "Bowler", columns: &BOWLERS, rows: rows.collect() }
}
