//! A picture of several pages, one under another, each of which prints on its own sheet of paper.

use maud::{Markup, html};

use super::canvas::{Font, MARGIN, PAPER, RULE, root};

/// The room on a page, whose shape is about that of Letter paper inside a browser's margins.
pub const WIDTH: i32 = 720;
const HEIGHT: i32 = 945;
/// For the page's number.
const FOOT: i32 = 15;

/// Something that is never cut in two. It is drawn downwards from 0.
pub struct Block {
    pub markup: Markup,
    pub height: i32,
}

pub struct Pages {
    /// At the top of every page.
    heading: Block,
    full: Vec<Vec<Markup>>,
    current: Vec<Markup>,
    bottom: i32,
}

impl Block {
    /// One under another.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut height = 0;
        let mut placed = Vec::new();
        for block in blocks {
            placed.push(block.at(height));
            height += block.height;
        }
        Self { markup: html! { @for block in placed { (block) } }, height }
    }

    fn at(&self, top: i32) -> Markup {
        html! { g transform={ "translate(0 " (top) ")" } { (self.markup) } }
    }
}

impl Pages {
    pub fn new(heading: Block) -> Self {
        Self { bottom: heading.height, heading, full: Vec::new(), current: Vec::new() }
    }

    pub fn add(&mut self, block: &Block) {
        self.current.push(block.at(self.bottom));
        self.bottom += block.height;
    }

    /// Gives whether it started a new page.
    pub fn turn_unless_room_for(&mut self, height: i32) -> bool {
        let is_full = self.bottom + height > HEIGHT;
        if is_full {
            self.full.push(std::mem::take(&mut self.current));
            self.bottom = self.heading.height;
        }
        is_full
    }

    /// A browser cuts a tall picture wherever the paper ends, which differs with its size and
    /// margins. So in print the picture is a whole number of sheets tall, and each page is fitted
    /// into its share. `:root` keeps that rule from reaching a web page that inlines the picture.
    pub fn finish(self, title: &str) -> String {
        let mut pages = self.full;
        pages.push(self.current);
        let count = pages.len() as i32;
        let (width, height) = (WIDTH + 2 * MARGIN, HEIGHT + FOOT + 2 * MARGIN);
        let share = |pages: i32| format!("{}%", f64::from(100 * pages) / f64::from(count));
        let content = html! {
            style { "@media print { svg:root { width: 100vw; height: " (100 * count) "vh } }" }
            @for (blocks, index) in pages.iter().zip(0..) {
                svg y=(share(index)) height=(share(1)) viewBox={ "0 0 " (width) " " (height) } {
                    rect x="2.5" y="2.5" width=(width - 5) height=(height - 5) rx="10" fill=(PAPER) stroke=(RULE) {}
                    g transform={ "translate(" (MARGIN) " " (MARGIN) ")" } {
                        (self.heading.markup)
                        @for block in blocks { (block) }
                        (Font::NOTE.right().write(WIDTH, HEIGHT + FOOT + 4, format!("Page {} of {count}", index + 1)))
                    }
                }
            }
        };
        root(title, width, height * count, None, content)
    }
}
