//! A table with each throw's working.

use maud::html;

use crate::engine::darts::kakao::{Award, Game, THROWS, Working, Zone};
use crate::render::canvas::{Font, INK, RED, RULE, TINT, picture};

const HEADINGS: [&str; 6] = ["Throw", "Mark", "Base", "Awards", "Score", "Total"];
/// The columns from here on hold numbers, and align right.
const FIRST_NUMBER: usize = 4;

pub fn text(game: &Game) -> String {
    let rows = rows(game);
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).fold(HEADINGS[column].len(), usize::max)
    });
    let rule = |left, joint, right| {
        format!("{left}{}{right}\n", widths.map(|width| "─".repeat(width + 2)).join(joint))
    };
    let line = |row: &[String; 6]| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if column < FIRST_NUMBER {
                format!("│ {cell:<width$} ")
            } else {
                format!("│ {cell:>width$} ")
            }
        });
        cells.collect::<String>() + "│\n"
    };
    [
        rule("┌", "┬", "┐"),
        line(&HEADINGS.map(String::from)),
        rule("├", "┼", "┤"),
        rows.iter().map(line).collect(),
        rule("└", "┴", "┘"),
        summary(game) + "\n",
    ]
    .concat()
}

pub fn svg(game: &Game) -> String {
    const WIDTH: i32 = 600;
    const ROW: i32 = 36;
    const COLUMNS: [i32; 6] = [12, 72, 142, 262, 518, 588];
    let align = |font: Font, column| if column < FIRST_NUMBER { font } else { font.right() };
    let content = html! {
        (Font::HEADING.write(0, 16, summary(game)))
        rect y="32" width=(WIDTH) height="28" fill=(TINT) {}
        @for (column, heading) in HEADINGS.iter().enumerate() {
            (align(Font::NOTE, column).write(COLUMNS[column], 51, heading))
        }
        @for (row, line) in rows(game).iter().zip(1..) {
            @let bottom = 60 + line * ROW;
            path d={ "M0 " (bottom) "h" (WIDTH) } stroke=(RULE) {}
            @for (column, cell) in row.iter().enumerate() {
                @let font = Font::new(16, if cell.starts_with('-') { RED } else { INK });
                @let font = if matches!(column, 1 | 5) { font.bold() } else { font };
                (align(font, column).write(COLUMNS[column], bottom - 12, cell))
            }
        }
    };
    picture(&format!("Darts. {}", summary(game)), WIDTH, 60 + THROWS as i32 * ROW, content)
}

fn summary(game: &Game) -> String {
    match game.workings().count() {
        THROWS => format!("Final score {}", game.total()),
        thrown => format!("Total {} after {thrown} of {THROWS} throws", game.total()),
    }
}

/// One for each throw, blank where it is still to come.
fn rows(game: &Game) -> [[String; 6]; THROWS] {
    let workings: Vec<_> = game.workings().collect();
    std::array::from_fn(|index| {
        let number = (index + 1).to_string();
        let Some(working @ Working { throw, base, score, running_total, .. }) = workings.get(index)
        else {
            return [&number, "", "", "", "", ""].map(String::from);
        };
        let power = match throw.zone {
            Zone::Single => '¹',
            Zone::Double => '²',
            Zone::Triple => '³',
        };
        let base = format!("{}{power} = {base}", throw.points);
        [
            number,
            throw.to_string(),
            base,
            awards(working),
            score.to_string(),
            running_total.to_string(),
        ]
    })
}

fn awards(working: &Working) -> String {
    let own = working.throw.award.map(|award| match award {
        Award::Star => "×2 star",
        Award::Oops => "×-1 oops",
    });
    let next = working.starred_by_next.then_some("×2 next star");
    own.into_iter().chain(next).collect::<Vec<_>>().join(", ")
}
