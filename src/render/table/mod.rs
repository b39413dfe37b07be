//! Titled tables of names and figures, which the text and the picture both draw.

pub mod svg;
pub mod text;

pub struct Table<'a> {
    pub title: String,
    /// Over the figures.
    pub headings: Vec<String>,
    pub groups: Vec<Group<'a>>,
    /// The last figure of each row is the one that decides, so a picture has it in bold.
    pub ends_in_total: bool,
}

/// Rows that belong together, such as a division or a match.
pub struct Group<'a> {
    pub name: Option<&'a str>,
    pub rows: Vec<Row<'a>>,
}

/// Only the name is a user's text. The rest is ASCII.
pub struct Row<'a> {
    /// Before the name, such as a place.
    pub label: String,
    pub name: &'a str,
    pub figures: Vec<String>,
}

/// In characters, with the gaps between the columns. The names have what is left.
pub struct Widths {
    pub label: usize,
    pub figures: Vec<usize>,
}

impl<'a> Table<'a> {
    /// Leaves out the groups that have no rows.
    pub fn new(title: String, headings: &[&str], groups: impl Iterator<Item = Group<'a>>) -> Self {
        Self {
            title,
            headings: headings.iter().map(ToString::to_string).collect(),
            groups: groups.filter(|group| !group.rows.is_empty()).collect(),
            ends_in_total: false,
        }
    }

    pub fn widths(&self) -> Widths {
        const GAP: usize = 2;
        let rows = || self.groups.iter().flat_map(|group| &group.rows);
        let labels = rows().map(|row| row.label.len()).filter(|&length| length > 0);
        let figures = self.headings.iter().enumerate().map(|(column, heading)| {
            GAP + rows().map(|row| row.figures[column].len()).fold(heading.len(), usize::max)
        });
        Widths { label: labels.max().map_or(0, |length| length + GAP), figures: figures.collect() }
    }
}
