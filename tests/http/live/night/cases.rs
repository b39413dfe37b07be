//! The cases that the nights must reach, so that the test cannot pass by missing them.

use std::collections::BTreeMap;

use super::model::{Centre, Game, Party, Player};
use super::step::{Action, Arrival, Step, Target, Who};

/// So that a case whose `note` is never run is missed too.
const CASES: usize = 126;

/// Whether each has been reached.
#[derive(Default)]
pub struct Cases(BTreeMap<String, bool>);

/// A party or a game, before and after a step.
type Change<'a, T> = (&'a T, &'a T);

impl Cases {
    pub fn note(&mut self, case: &str, is_reached: bool) {
        *self.0.entry(case.to_owned()).or_default() |= is_reached;
    }

    pub fn all_were_reached(&self) -> bool {
        self.0.values().filter(|&&is_reached| is_reached).count() == CASES
    }

    pub fn assert_all_were_reached(&self) {
        let missed: Vec<_> = self.0.keys().filter(|case| !self.0[*case]).collect();
        assert!(missed.is_empty(), "the nights never reached {missed:#?}");
        assert_eq!(self.0.len(), CASES, "the nights reached {:#?}", self.0.keys());
    }

    pub fn note_refusal(&mut self, step: &Step, code: &str, in_the_way: Option<&Party>) {
        let kind = kind(step);
        for (step, refusal) in [
            ("open", "invalid_pair"),
            ("open", "conflicting_fields"),
            ("roll", "too_many_pins"),
            ("roll", "player_paused"),
            ("roll", "game_finished"),
            ("roll", "party_closed"),
            ("correct", "invalid_frame"),
            ("undo", "nothing_to_undo"),
            ("undo by lane", "nothing_to_undo"),
            ("edit", "player_has_bowled"),
            ("edit", "conflicting_fields"),
            ("edit all games", "known_person"),
            ("join", "known_person"),
            ("take back", "wrong_ball"),
            ("take back", "invalid_frame"),
            ("next", "next_game_exists"),
            ("next", "known_person"),
            ("substitute", "known_person"),
            ("remove", "player_has_bowled"),
            ("substitute", "player_has_bowled"),
            ("substitute", "game_finished"),
            ("next", "game_unfinished"),
            ("next", "series_full"),
            ("next", "player_paused"),
            ("next", "invalid_value"),
            ("move", "lane_taken"),
            ("move", "party_closed"),
            ("close", "conflicting_fields"),
            ("put back", "lane_taken"),
            ("limit", "invalid_value"),
            ("erase players", "invalid_value"),
            ("erase", "no_such_game"),
        ] {
            self.note(&format!("{step} gets {refusal}"), (step, refusal) == (kind, code));
        }
        let Some(party) = in_the_way else { return };
        let is_between_games = party.max_games.is_none() && party.latest().is_finished();
        let is_named_only = step.claim().is_some_and(|claim| claim.replacing.is_some());
        self.note("a party with no limit holds its lane", is_between_games && !is_named_only);
        self.note("`replacing` spares a party that is done", party.has_bowled_all_its_games());
    }

    pub fn note_success(&mut self, before: &Centre, step: &Step, after: &Centre) {
        self.note(kind(step), true);
        self.note("a vacant lane is removed", after.lanes.len() < before.lanes.len());
        for new in &after.parties {
            let Some(old) = before.parties.iter().find(|old| old.id == new.id) else { continue };
            if old != new {
                self.note_lanes(step, (old, new));
                self.note_series(step, (old, new));
            }
            if step.is_erasure() {
                self.note_erasure(step, (old, new));
            }
        }
    }

    fn note_lanes(&mut self, step: &Step, (old, new): Change<Party>) {
        if let Some(claim) = step.claim().filter(|_| new.closed && !old.closed) {
            let is_done = old.has_bowled_all_its_games();
            self.note("`replace` closes a party", claim.replace && !is_done);
            self.note("`replacing` closes a party", claim.replacing.is_some() && !is_done);
            let is_plain = kind(step) != "close" && !claim.replace && claim.replacing.is_none();
            self.note("a party that is done gives way", is_plain);
        }
        let moves = kind(step) == "move" && !new.closed && old.lanes() != new.lanes();
        let widths = (old.lanes().len(), new.lanes().len());
        self.note("a move in a later game", moves && new.games.len() > 1);
        self.note("a move from pair to pair", moves && widths == (2, 2));
        self.note("a move from a pair to one lane", moves && widths == (2, 1));
        self.note("a limit is removed", old.max_games.is_some() && new.max_games.is_none());
        for (was, is) in games((old, new)).filter(|(was, is)| was.lanes != is.lanes) {
            let has_a_ball = is.players.iter().any(Player::has_bowled);
            let goes_back = new.games.len() > old.games.len();
            self.note("a move back to the last ball", goes_back && has_a_ball);
            self.note("a move back to the opening", goes_back && !has_a_ball);
            self.note("a move back to a pair", goes_back && is.lanes.len() > was.lanes.len());
            self.note("a deletion hands the lanes on", kind(step) == "delete");
        }
    }

    fn note_series(&mut self, step: &Step, (old, new): Change<Party>) {
        let game = new.latest();
        let earlier =
            |party: &Party, game: &Game| party.series(game, |_| true) - game.sum(|_| true);
        for (was, is) in games((old, new)) {
            if earlier(old, was) != earlier(new, is) {
                self.note("a deletion reaches a series", kind(step) == "delete");
                self.note("a correction reaches a series", kind(step) == "correct");
            }
            for team in is.teams().into_iter().filter(|team| !was.teams().contains(team)) {
                let is_member = |p: &Player| p.entrant.team == Some(team);
                self.note("a team comes back", new.series(is, is_member) > is.sum(is_member));
            }
        }
        let is_idle = |p: &Player| !p.has_bowled() && !p.is_blind() && p.entrant.handicap > 0;
        let has = |is_one: &dyn Fn(&Player) -> bool| game.players.iter().any(is_one);
        self.note("no ball, and paused", !game.is_finished() && has(&|p| is_idle(p) && p.paused));
        self.note("no ball, and finished", game.is_finished() && has(&is_idle));
        self.note("a whole sheet", has(&|p| p.sheet.is_complete()));
        self.note("a pair's second game", game.is_on_a_pair() && game.number == 2);
        self.note("a third game", game.number == 3);
        if let Some(Action::Next { players, sitting_out, .. }) = step.action()
            && new.games.len() > old.games.len()
        {
            self.note("sitting out", players.is_none() && !sitting_out.is_empty());
            self.note("sitting out, and listed", players.is_some() && !sitting_out.is_empty());
            self.note("a paused player goes on", sitting_out.is_empty() && has(&|p| p.paused));
            let is_short = game.players.len() < old.latest().players.len();
            self.note("a paused player is left behind", players.is_none() && is_short);
        }
        let comes_in = |arrival: &Arrival| match arrival.who {
            Who::Stranger { name, .. } if old.knows(Some(name), None) => "a namesake",
            Who::Stranger { .. } => "a stranger",
            Who::Number(_) => "a person",
            Who::NameAndRef(..) | Who::NameOnly(..) => "a member",
        };
        for arrival in step.action().map_or(&[][..], Action::arrivals) {
            self.note(&format!("{} comes in by {}", comes_in(arrival), kind(step)), true);
            self.note("a blind comes in", arrival.blind.is_some());
            self.note(
                "a vacancy comes in",
                matches!(arrival.who, Who::Stranger { vacant: true, .. }),
            );
        }
        self.note(
            "a no-tap bowler has a ball",
            has(&|p| p.entrant.no_tap.is_some() && p.has_bowled()),
        );
        self.note(
            "an earlier game is repaired",
            kind(step) == "repair"
                && old.games[0].removed != new.games[0].removed
                && new.games.len() > 1,
        );
        let summary = new.summary(game);
        let teams = summary["teams"].as_array().map_or(&[][..], Vec::as_slice);
        let has_winner = summary["winning_teams"][0].is_string();
        self.note("a series rank of its own", teams.iter().any(|t| t["rank"] != t["series_rank"]));
        self.note("a winning team", has_winner);
        self.note("no winning team", teams.len() > 1 && game.is_finished() && !has_winner);
    }

    fn note_erasure(&mut self, step: &Step, (old, new): Change<Party>) {
        let kind = kind(step);
        let changed = games((old, new)).filter(|(was, is)| was != is).count();
        let loses_own_ref = games((old, new)).any(|(was, is)| was.reference != is.reference);
        self.note(&format!("{kind} reaches several games"), changed > 1);
        self.note(&format!("{kind} takes a game's own ref"), loses_own_ref);
        self.note(
            "a removed player is erased",
            games((old, new)).any(|(a, b)| a.removed != b.removed),
        );
        let Step::EraseBowler(bowler) = *step else { return };
        self.note("a game's own ref is kept", new.latest().reference == Some(bowler));
        self.note("a name is kept", !old.kept_by(bowler).is_empty());
    }
}

/// Those that are there both before and after.
fn games<'a>((old, new): Change<'a, Party>) -> impl Iterator<Item = Change<'a, Game>> {
    old.games.iter().filter_map(|was| Some((was, new.games.iter().find(|is| is.id == was.id)?)))
}

fn kind(step: &Step) -> &'static str {
    let (target, action) = match step {
        Step::Open(opening) if opening.past.is_some() => return "import",
        Step::Open(_) => return "open",
        Step::Link(_) => return "link",
        Step::Revoke(_) => return "revoke",
        Step::EraseBowler(_) => return "erase a bowler",
        Step::Act { target, action, .. } => (target, action),
    };
    let is_by_lane = matches!(target, Target::Lane(_));
    match action {
        Action::Roll { .. } if is_by_lane => "roll by lane",
        Action::Roll { .. } => "roll",
        Action::Correct { .. } => "correct",
        Action::Undo if is_by_lane => "undo by lane",
        Action::Undo => "undo",
        Action::TakeBack { .. } => "take back",
        Action::Finish => "finish",
        Action::Join(_) => "join",
        Action::Edit(..) => "edit",
        Action::EditAll(..) => "edit all games",
        Action::Substitute { with_balls: true, .. } => "repair",
        Action::Substitute { .. } => "substitute",
        Action::Remove(_) => "remove",
        Action::Next { .. } => "next",
        Action::Patch(patch) => match patch.closed {
            Some(true) => "close",
            Some(false) => "put back",
            None if patch.max_games.is_some() => "limit",
            None => "move",
        },
        Action::Erase(None) => "erase",
        Action::Erase(Some(_)) => "erase players",
        Action::Delete => "delete",
    }
}
