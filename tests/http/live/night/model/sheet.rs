//! One player's frames, as plain pin counts.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet(pub Vec<Vec<u32>>);

/// `index` counts frames from 0.
pub fn is_over(index: usize, balls: &[u32]) -> bool {
    match balls {
        [first, second] if index == 9 => first + second < 10,
        [10] => index < 9,
        _ => balls.len() >= 2,
    }
}

/// The pins that stand after these balls of one frame, and whether the rack is a fresh one.
pub fn rack(balls: &[u32]) -> (u32, bool) {
    balls.iter().fold((10, true), |(standing, is_fresh), &pins| {
        if is_fresh && pins < 10 { (standing - pins, false) } else { (10, true) }
    })
}

impl Sheet {
    pub fn frames_over(&self) -> usize {
        self.0.iter().enumerate().filter(|(index, balls)| is_over(*index, balls)).count()
    }

    pub fn is_complete(&self) -> bool {
        self.frames_over() == 10
    }

    pub fn frame_in_hand(&self) -> &[u32] {
        self.0.get(self.frames_over()).map_or(&[], Vec::as_slice)
    }

    /// The frame and ball of its last ball, from 1.
    pub fn last_place(&self) -> Option<(usize, usize)> {
        Some((self.0.len(), self.0.last()?.len()))
    }

    pub fn roll(&mut self, pins: u32) {
        let index = self.frames_over();
        self.0.resize(index + 1, Vec::new());
        self.0[index].push(pins);
    }

    /// Every pin so far, with the bonuses that have been bowled.
    pub fn total(&self) -> u32 {
        let frame = |index: usize| {
            let own: u32 = self.0[index].iter().sum();
            if own == 10 { self.0[index..].iter().flatten().take(3).sum() } else { own }
        };
        (0..self.0.len()).map(frame).sum()
    }

    pub fn marks(&self) -> String {
        let mark = |balls: &[u32], ball: usize| match (rack(&balls[..ball]), balls[ball]) {
            ((_, true), 10) => "X".to_owned(),
            ((standing, false), pins) if pins == standing => "/".to_owned(),
            (_, 0) => "-".to_owned(),
            (_, pins) => pins.to_string(),
        };
        let frame = |balls: &Vec<u32>| (0..balls.len()).map(|ball| mark(balls, ball)).collect();
        self.0.iter().map(frame).collect::<Vec<String>>().join(" ")
    }
}
