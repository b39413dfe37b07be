use alley::engine::bowling::{Ball, Game, Pins, Rate, Rules, Tally, marks};
use proptest::prelude::*;

fn tally(games: &[&str]) -> Tally {
    let mut tally = Tally::default();
    for text in games {
        tally.add(&marks::read(Game::new(Rules::default()), text).unwrap());
    }
    tally
}

fn rate(made: u32, chances: u32) -> Rate {
    Rate { made, chances }
}

#[test]
fn the_tenth_frame_counts_by_rack() {
    for (tenth, strikes, spares, splits) in [
        ("XXX", rate(3, 12), rate(0, 9), rate(0, 0)),
        ("XX(8)", rate(2, 12), rate(0, 9), rate(0, 0)),
        ("X(8)/", rate(1, 11), rate(1, 10), rate(1, 1)),
        ("(7)/9", rate(0, 11), rate(1, 10), rate(1, 1)),
        ("F/X", rate(1, 11), rate(1, 10), rate(0, 0)),
    ] {
        let tally = tally(&[&("72 ".repeat(9) + tenth)]);
        assert_eq!(
            (tally.strikes, tally.spares, tally.splits),
            (strikes, spares, splits),
            "{tenth}"
        );
    }
}

#[test]
fn an_average_that_ends_in_a_half_rounds_up() {
    let mut tally = Tally::default();
    // 1.005 has no exact float, and the nearest is below it.
    [2].into_iter().chain([1; 199]).for_each(|total| tally.add_total(total));
    assert_eq!((tally.average(), tally.first_ball_average()), (Some(1.01), None));
}

#[test]
fn an_unfinished_game_counts_for_nothing_else() {
    let mut with = tally(&[&"X".repeat(12), "7/ (8)1 X"]);
    assert_eq!(std::mem::take(&mut with.unfinished), 1);
    assert_eq!(with, tally(&[&"X".repeat(12)]));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_tally_agrees_with_a_count_kept_while_bowling(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Rules::default());
        let mut firsts = Vec::new();
        let mut leaves: Vec<(Pins, bool)> = Vec::new();
        let mut standing = Pins::ALL;
        while let Some(next) = game.next() {
            let before = if next.rack.is_new() { Pins::ALL } else { standing };
            standing = Pins::new(before.iter().filter(|_| rng.u8(..10) < 2).map(i64::from)).unwrap();
            game.roll(Ball { standing: Some(standing), ..Ball::default() }).unwrap();
            if next.rack.is_new() {
                firsts.push(10 - standing.count());
            } else {
                leaves.push((before, standing == Pins::NONE));
            }
        }
        let among = |keep: &dyn Fn(Pins) -> bool| {
            let kept: Vec<_> = leaves.iter().filter(|(pins, _)| keep(*pins)).collect();
            rate(kept.iter().filter(|(_, made)| *made).count() as u32, kept.len() as u32)
        };

        let mut tally = Tally::default();
        tally.add(&game);
        let strikes = firsts.iter().filter(|&&pins| pins == 10).count();
        prop_assert_eq!(tally.strikes, rate(strikes as u32, firsts.len() as u32));
        prop_assert_eq!(tally.spares, among(&|_| true));
        prop_assert_eq!(tally.single_pins, among(&|pins| pins.count() == 1));
        prop_assert_eq!(tally.splits, among(&Pins::is_split));
        let listed = tally.leaves();
        prop_assert!(listed.iter().all(|&(pins, rate)| rate == among(&|other| other == pins)));
        prop_assert!(listed.is_sorted_by(|a, b| a.1.chances >= b.1.chances));
        prop_assert_eq!(listed.iter().map(|leave| leave.1.chances).sum::<u32>(), tally.spares.chances);

        let own = game.stats();
        let made = [tally.strikes.made, tally.spares.made, tally.splits.made];
        prop_assert_eq!([own.strikes, own.spares, own.splits_converted].map(u32::from), made);
    }
}
