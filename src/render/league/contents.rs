//! What the sheet says, and in what order.

use std::cmp::Reverse;

use crate::engine::Label;
use crate::engine::league::{
    Bowler, Handicap, Highs, Results, Segment, Share, SideResult, Standing, Total,
};
use crate::render::counted;
use crate::render::table::{Group, Row, Table};

/// Enough for a season in quarters.
const SEGMENTS_SHOWN: usize = 4;
/// The games of a longer night would leave no room for names, so it shows only its total.
const GAMES_SHOWN: usize = 5;

pub struct Sheet<'a> {
    pub title: &'a str,
    pub note: String,
    pub tables: Vec<Table<'a>>,
}

pub fn sheet(results: &Results) -> Sheet<'_> {
    let mut tables = Vec::new();
    for (index, segment) in results.segments.iter().enumerate().rev().take(SEGMENTS_SHOWN) {
        tables.push(standings(results, segment_title(index + 1, segment), &segment.standings));
    }
    // A first segment is the whole season so far.
    if results.segments.len() != 1 {
        tables.push(standings(results, "Standings for the season".into(), &results.standings));
    }
    tables.extend([last_week(results), high_scores(results), bowlers(results)]);
    tables.retain(|table| !table.groups.is_empty());
    let title = results.title.as_ref().map_or("League standings", Label::as_str);
    Sheet { title, note: note(results), tables }
}

fn note(results: &Results) -> String {
    let cap = results.rules.max_handicap().map(|cap| format!(", up to {}", counted(cap, "pin")));
    let cap = cap.unwrap_or_default();
    let handicap = match results.rules.handicap() {
        Handicap::Bowler { basis, percent } => format!("Handicap is {percent} of {basis}{cap}."),
        Handicap::TeamDifference { percent } => {
            format!("Handicap is {percent} of the teams' difference{cap}.")
        }
        Handicap::Scratch => "This is a scratch league.".into(),
    };
    let best = results.rules.best_scores().map(|count| format!(" Best {count} in each game."));
    let best = best.unwrap_or_default();
    match results.weeks.len() {
        0 => format!("Before week 1. {handicap}{best}"),
        week => format!("After week {week}. {handicap}{best}"),
    }
}

fn segment_title(part: usize, &Segment { first_week, last_week, .. }: &Segment) -> String {
    if first_week == last_week {
        format!("Standings for part {part}, week {first_week}")
    } else {
        format!("Standings for part {part}, weeks {first_week} to {last_week}")
    }
}

fn standings<'a>(results: &'a Results, title: String, standings: &'a [Standing]) -> Table<'a> {
    let mut headings = vec!["Won", "Lost", "Unearned", "Pins"];
    headings.extend(teams_have_handicap(results).then_some("With handicap"));
    let row = |standing: &'a Standing| {
        let Share { won, lost, unearned } = standing.share;
        let points = [won, lost, unearned].map(|points| points.to_string());
        let pins =
            [standing.pins.scratch, standing.pins.with_handicap].map(|pins| pins.to_string());
        Row {
            label: format!("{:>2}", standing.division_place.unwrap_or(standing.place)),
            name: standing.team.name.as_str(),
            figures: points.into_iter().chain(pins).take(headings.len()).collect(),
        }
    };
    let mut divisions = Vec::new();
    for team in &results.teams {
        if !divisions.contains(&&team.division) {
            divisions.push(&team.division);
        }
    }
    let groups = divisions.into_iter().map(|division| {
        let members = standings.iter().filter(|standing| standing.team.division == *division);
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|standing| standing.division_place);
        Group {
            name: division.as_ref().map(Label::as_str),
            rows: members.into_iter().map(row).collect(),
        }
    });
    Table::new(title, &headings, groups)
}

fn last_week(results: &Results) -> Table<'_> {
    let games = if results.rules.games() <= GAMES_SHOWN { results.rules.games() } else { 0 };
    let numbered: Vec<_> = (1..=games).map(|game| format!("Game {game}")).collect();
    let headings: Vec<_> = numbered.iter().map(String::as_str).chain(["Total", "Points"]).collect();
    let pins = |total: Option<Total>| match total {
        Some(total) => total.with_handicap.to_string(),
        None => "Forfeit".into(),
    };
    let row = |side: &SideResult| {
        let series = side.totals.iter().flatten().copied().reduce(|sum, game| sum + game);
        let mut figures: Vec<_> = side.totals.iter().take(games).copied().map(pins).collect();
        figures.extend([pins(series), side.share.won.to_string()]);
        let label = side.makeup.map(|week| format!("From week {week}")).unwrap_or_default();
        Row { label, name: results.teams[side.team].name.as_str(), figures }
    };
    let matches = results.weeks.last().into_iter().flatten().map(|sides| Group {
        name: (sides.len() == 1).then_some("Bye"),
        rows: sides.iter().map(row).collect(),
    });
    let basis = if teams_have_handicap(results) { ", with handicap" } else { "" };
    Table::new(format!("Results of week {}{basis}", results.weeks.len()), &headings, matches)
}

fn high_scores(results: &Results) -> Table<'_> {
    // Three of four teams would be no honour.
    let places = results.teams.len().div_ceil(4).clamp(1, 3);
    let teams = results.standings.iter().map(|row| (&row.team.name, row.highs));
    let bowlers = results.bowlers.iter().map(|bowler| (&bowler.person.name, bowler.highs));
    let kinds: [(_, Vec<(&Label, Highs)>, _); 2] = [
        ("Team", teams.collect(), teams_have_handicap(results)),
        ("Bowler", bowlers.collect(), bowlers_have_handicap(results)),
    ];
    let mut groups = Vec::new();
    for (kind, holders, have_handicap) in kinds {
        let mut add = |what: &str, score: fn(Highs) -> Option<u32>| {
            let scores = holders.iter().filter_map(|&(name, highs)| Some((name, score(highs)?)));
            groups.push(leaders(format!("{kind} {what}"), scores.collect(), places));
        };
        add("game", |highs| Some(highs.game?.scratch));
        add("series", |highs| Some(highs.series?.scratch));
        if have_handicap {
            add("game with handicap", |highs| Some(highs.game?.with_handicap));
            add("series with handicap", |highs| Some(highs.series?.with_handicap));
        }
    }
    Table::new("High scores of the season".into(), &["Pins"], groups.into_iter())
}

/// The first `places`, and whoever ties with the last of them.
fn leaders(mut label: String, mut scores: Vec<(&Label, u32)>, places: usize) -> Group<'_> {
    scores.sort_by_key(|&(_, score)| Reverse(score));
    let least = scores.get(places - 1).map_or(0, |&(_, score)| score);
    let rows = scores.into_iter().take_while(|&(_, score)| score >= least).map(|(name, score)| {
        let label = std::mem::take(&mut label);
        Row { label, name: name.as_str(), figures: vec![score.to_string()] }
    });
    Group { name: None, rows: rows.collect() }
}

/// Under their teams, with the highest average first.
fn bowlers<'a>(results: &'a Results) -> Table<'a> {
    let have_handicap = bowlers_have_handicap(results);
    let mut headings = vec!["Avg"];
    headings.extend(have_handicap.then_some("Hcp"));
    headings.extend(["Games", "Pins", "Hi game", "Hi series"]);
    let row = |bowler: &'a Bowler| {
        let mut figures = vec![bowler.average];
        figures.extend(have_handicap.then_some(bowler.handicap));
        figures.extend([Some(bowler.games), Some(bowler.pins)]);
        figures.extend([bowler.highs.game, bowler.highs.series].map(|high| Some(high?.scratch)));
        let figures = figures.iter().map(|figure| figure.map_or("-".into(), |n| n.to_string()));
        Row { label: String::new(), name: bowler.person.name.as_str(), figures: figures.collect() }
    };

    // Before week 1 nobody has bowled for a team.
    let others = (!results.weeks.is_empty()).then_some("No team");
    let names = results.teams.iter().map(|team| Some(team.name.as_str())).chain([others]);
    let mut groups: Vec<_> = names.map(|name| Group { name, rows: vec![] }).collect();
    let mut bowlers: Vec<_> = results.bowlers.iter().collect();
    bowlers.sort_by_key(|bowler| Reverse(bowler.average));
    for bowler in bowlers {
        groups[bowler.team.unwrap_or(results.teams.len())].rows.push(row(bowler));
    }
    let title = format!("Averages for week {}", results.weeks.len() + 1);
    Table::new(title, &headings, groups.into_iter())
}

/// A line can be given a handicap even in a scratch league.
fn teams_have_handicap(results: &Results) -> bool {
    results.rules.handicap() != Handicap::Scratch
        || results.standings.iter().any(|row| row.pins.with_handicap != row.pins.scratch)
}

fn bowlers_have_handicap(results: &Results) -> bool {
    teams_have_handicap(results)
        && !matches!(results.rules.handicap(), Handicap::TeamDifference { .. })
}
