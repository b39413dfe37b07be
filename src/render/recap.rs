//! A party's whole night on one page, with the result first.

use std::ops::Range;

use jiff::ZonedDateTime;
use maud::html;

use super::canvas::{Font, INK, MUTED, PAGE_WIDTH, RED, page};
use super::live::caption;
use super::names::isolate;
use super::pages::{Block, WIDTH};
use super::table::{self, Group, Row, Table};
use crate::engine::Label;
use crate::engine::live::{self, Party, PersonResult, Series, TeamResult};

/// More games than this would leave no room for names beside the totals.
const GAMES_BESIDE_TOTALS: usize = 5;
const GAMES_IN_TABLE: usize = 10;

/// A letter before a score, what it means, and which scores have it.
type Mark = (char, &'static str, fn(live::Row) -> bool);

const MARKS: [Mark; 3] = [
    ('b', "a blind's. A blind counts for the team, but cannot win", is_blind),
    ('n', "from a no-tap game", |row| row.player.has_bowled() && row.entrant().no_tap.is_some()),
    ('u', "from an unfinished game", |row| row.is_unfinished()),
];

struct Recap<'a> {
    /// Who won or leads.
    result: String,
    /// In a match, its best bowler.
    best_bowler: Option<String>,
    notes: Vec<String>,
    tables: Vec<Table<'a>>,
}

pub fn text(party: &Party, started: &ZonedDateTime) -> String {
    let Recap { result, best_bowler, notes, tables } = Recap::new(party, started);
    let heading = [&result].into_iter().chain(&best_bowler).chain(&notes);
    table::text::draw(&Vec::from_iter(heading.map(String::as_str)), &tables)
}

pub fn svg(party: &Party, started: &ZonedDateTime) -> String {
    let Recap { result, best_bowler, notes, tables } = Recap::new(party, started);
    let line = |font: Font, text: &str| {
        let (markup, bottom) = font.write_name(0, 0, WIDTH, text);
        Block { markup, height: bottom + 4 }
    };
    let mut blocks = vec![line(Font::new(30, RED).bold(), &result)];
    blocks.extend(best_bowler.map(|text| line(Font::new(16, INK).bold(), &text)));
    blocks.extend(notes.iter().map(|note| line(Font::new(11, MUTED), note)));
    blocks.push(table::svg::stacked(&tables));
    let Block { markup, height } = Block::stack(blocks);
    let scale = f64::from(PAGE_WIDTH) / f64::from(WIDTH);
    let content = html! { g transform=(format!("scale({scale:.4})")) { (markup) } };
    page(&result, height * PAGE_WIDTH / WIDTH, content)
}

impl<'a> Recap<'a> {
    fn new(party: &'a Party, started: &ZonedDateTime) -> Self {
        let series = party.series();
        let people = series.people.iter().filter(|own| own.leads);
        let people = named(people.map(|own| (&own.person.entrant().name, own.total_with_handicap)));
        let teams = series.teams.iter().filter(|team| team.leads);
        let teams = named(teams.map(|team| (team.name, team.total_with_handicap)));
        let (leaders, best_bowler) = if series.is_match { (teams, people) } else { (people, None) };
        let result = match leaders {
            None if party.has_begun() => "No winner".into(),
            None => "Nobody has bowled".into(),
            Some((_, names)) if !series.is_complete => format!("Leading: {names}"),
            Some((1, names)) => format!("Winner: {names}"),
            Some((_, names)) => format!("Joint winners: {names}"),
        };

        let mut notes =
            vec![format!("{}. {}", caption::heading(party.latest()), caption::date(started))];
        notes.push(if has_handicap(&series) {
            "The result and each Total include handicap. A bowler's games do not.".into()
        } else {
            "No figure includes handicap.".into()
        });
        for (letter, meaning, applies) in MARKS {
            if series.people.iter().flat_map(|own| own.person.rows()).any(applies) {
                notes.push(format!("A score marked {letter} is {meaning}."));
            }
        }
        let best_bowler = best_bowler.map(|(_, names)| format!("High series: {names}"));
        Self { result, best_bowler, notes, tables: tables(party, &series) }
    }
}

/// How many share the lead, and `Ana and Bo with 380`.
fn named<'a>(leaders: impl Iterator<Item = (&'a Label, u32)>) -> Option<(usize, String)> {
    let (names, totals): (Vec<_>, Vec<_>) =
        leaders.map(|(name, total)| (isolate(name.as_str()), total)).unzip();
    let listed = match names.split_last()? {
        (last, []) => last.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    };
    Some((names.len(), format!("{listed} with {}", totals.first()?)))
}

fn tables<'a>(party: &Party, series: &Series<'a>) -> Vec<Table<'a>> {
    let count = party.games().len();
    let mut parts = Vec::new();
    if count <= GAMES_BESIDE_TOTALS {
        parts.push(Part { party, games: 0..count, has_totals: true });
    } else {
        parts.push(Part { party, games: 0..0, has_totals: true });
        for first in (0..count).step_by(GAMES_IN_TABLE) {
            let games = first..count.min(first + GAMES_IN_TABLE);
            parts.push(Part { party, games, has_totals: false });
        }
    }
    let tables = parts.iter().flat_map(|part| [part.teams(series), part.bowlers(series)]);
    tables.filter(|table| !table.groups.is_empty()).collect()
}

/// The columns of one table: some of the games, by their indexes, and perhaps the totals.
struct Part<'a> {
    party: &'a Party,
    games: Range<usize>,
    has_totals: bool,
}

impl Part<'_> {
    fn teams<'a>(&self, series: &Series<'a>) -> Table<'a> {
        let row = |team: &TeamResult<'a>| {
            let games = team.games[self.games.clone()].iter();
            let games = games.map(|total| total.map_or("-".into(), |total| total.to_string()));
            self.row(team.rank, team.name, games, &[team.total_with_handicap])
        };
        let rows = by_rank(&series.teams, |team| team.rank).into_iter().map(row).collect();
        let title = if has_handicap(series) { "Teams, with handicap" } else { "Teams" };
        self.table(title, &["Total"], vec![Group { name: None, rows }])
    }

    /// Under their teams.
    fn bowlers<'a>(&self, series: &Series<'a>) -> Table<'a> {
        let first_total = if has_handicap(series) { 0 } else { 2 };
        let row = |own: &PersonResult<'a>| {
            let games = own.person.games[self.games.clone()].iter().copied().map(score);
            let totals = [own.total, own.total_with_handicap - own.total, own.total_with_handicap];
            self.row(own.rank, &own.person.entrant().name, games, &totals[first_total..])
        };
        let people = by_rank(&series.people, |own| own.rank);
        let teams =
            by_rank(&series.teams, |team| team.rank).into_iter().map(|team| Some(team.name));
        let groups = teams.chain([None]).map(|team| {
            let members = people.iter().filter(|own| own.person.entrant().team.as_ref() == team);
            let no_team = (!series.teams.is_empty()).then_some("No team");
            Group {
                name: team.map(Label::as_str).or(no_team),
                rows: members.copied().map(row).collect(),
            }
        });
        self.table("Bowlers", &["Scratch", "Hcp", "Total"][first_total..], groups.collect())
    }

    fn row<'a>(
        &self,
        rank: usize,
        name: &'a Label,
        games: impl Iterator<Item = String>,
        totals: &[u32],
    ) -> Row<'a> {
        let totals = totals.iter().filter(|_| self.has_totals).map(u32::to_string);
        Row {
            label: format!("{rank:>2}"),
            name: name.as_str(),
            figures: games.chain(totals).collect(),
        }
    }

    fn table<'a>(&self, title: &str, totals: &[&str], groups: Vec<Group<'a>>) -> Table<'a> {
        let numbers = self.party.games()[self.games.clone()].iter().map(|game| game.number());
        let (title, games, totals): (_, Vec<_>, _) = if self.has_totals {
            (title.into(), numbers.map(|number| format!("Game {number}")).collect(), totals)
        } else {
            (
                format!("{title}, game by game"),
                numbers.map(|number| number.to_string()).collect(),
                &[][..],
            )
        };
        let headings: Vec<_> =
            games.iter().map(String::as_str).chain(totals.iter().copied()).collect();
        Table { ends_in_total: self.has_totals, ..Table::new(title, &headings, groups.into_iter()) }
    }
}

/// Without handicap.
fn score(row: Option<live::Row>) -> String {
    let Some(row) = row.filter(|&row| is_blind(row) || row.player.has_bowled()) else {
        return "-".into();
    };
    let marks = MARKS.iter().filter(|(.., applies)| applies(row)).map(|(letter, ..)| letter);
    format!("{}{}", String::from_iter(marks), row.total())
}

fn is_blind(row: live::Row) -> bool {
    row.entrant().blind.is_some()
}

fn has_handicap(series: &Series) -> bool {
    series.people.iter().any(|own| own.total != own.total_with_handicap)
}

fn by_rank<T>(all: &[T], rank: impl Fn(&T) -> usize) -> Vec<&T> {
    let mut sorted = Vec::from_iter(all);
    sorted.sort_by_key(|one| rank(one));
    sorted
}
