//! What every picture shares.
//!
//! A picture brings its own paper, so it reads the same on a light page and a dark one. Its only
//! style rules are for `svg:root`, so it can be inlined in a page without affecting it.

use maud::{Markup, Render, html};

use super::names;

pub const PAPER: &str = "#fffdf8";
pub const TINT: &str = "#f3eee2";
pub const RULE: &str = "#c4bca9";
pub const INK: &str = "#1f2933";
pub const MUTED: &str = "#5f6975";
pub const RED: &str = "#c0341d";
pub const BLUE: &str = "#1f5fbf";

pub const MARGIN: i32 = 20;
pub const PAGE_WIDTH: i32 = 1092;

/// A document whose `content` fills `width` by `height`, inside a margin.
pub fn picture(title: &str, width: i32, height: i32, content: Markup) -> String {
    document(title, width + 2 * MARGIN, height + 2 * MARGIN, i32::MAX, content)
}

/// A picture [`PAGE_WIDTH`] wide that prints on one sheet of A4 or Letter paper.
///
/// Content that is taller than the paper's shape is scaled down. Left to itself, a browser would
/// also cut off what is too wide for the margins.
pub fn page(title: &str, height: i32, content: Markup) -> String {
    let width = PAGE_WIDTH + 2 * MARGIN;
    let fit = "@media print { svg:root { width: 100vw; height: auto; max-height: 100vh } }";
    document(
        title,
        width,
        height + 2 * MARGIN,
        width * 13 / 10,
        html! { style { (fit) } (content) },
    )
}

fn document(title: &str, width: i32, height: i32, max_height: i32, content: Markup) -> String {
    let content = html! {
        rect x="0.5" y="0.5" width=(width - 1) height=(height - 1) rx="10" fill=(PAPER) stroke=(RULE) {}
        g transform={ "translate(" (MARGIN) " " (MARGIN) ")" } { (content) }
    };
    root(title, width, height.min(max_height), Some(format!("0 0 {width} {height}")), content)
}

/// The outermost element.
pub fn root(title: &str, width: i32, height: i32, view: Option<String>, content: Markup) -> String {
    let document = html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
            viewBox=[view] font-family="Helvetica, Arial, sans-serif" {
            title { (title) }
            (content)
        }
    };
    document.into_string() + "\n"
}

#[derive(Clone, Copy)]
pub struct Font {
    size: i32,
    colour: &'static str,
    bold: bool,
    anchor: &'static str,
}

impl Font {
    pub const HEADING: Self = Self::new(20, INK).bold();
    pub const NOTE: Self = Self::new(13, MUTED);

    pub const fn new(size: i32, colour: &'static str) -> Self {
        Self { size, colour, bold: false, anchor: "start" }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: "end", ..self }
    }

    /// `y` is the baseline.
    pub fn write(self, x: i32, y: i32, text: impl Render) -> Markup {
        html! {
            text x=(x) y=(y) font-size=(self.size) fill=(self.colour) text-anchor=(self.anchor)
                font-weight=[self.bold.then_some("bold")] { (text) }
        }
    }

    /// Writes a name downwards from `top`, on as many lines as it needs. Gives its bottom too.
    pub fn write_name(self, x: i32, top: i32, room: i32, name: &str) -> (Markup, i32) {
        let lines = names::wrap_to_width(name, self.size, room);
        let leading = self.size * 5 / 4;
        let markup = html! {
            @for (line, index) in lines.iter().zip(0..) {
                (self.write(x, top + self.size + index * leading, line))
            }
        };
        (markup, top + leading * lines.len() as i32)
    }
}
