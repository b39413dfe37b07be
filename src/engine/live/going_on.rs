//! Starts a party's next game: who goes on to it, and who joins.

use super::{
    Arrival, Carryover, Change, Entrant, LiveGame, MAX_PLAYERS, Opening, Party, Player, Refusal,
    Role, Totals,
};

/// Players are given by their numbers in the game that is over.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GoingOn {
    /// In their new order. By default all go on, but for paused players whom no team needs.
    pub players: Option<Vec<i64>>,
    /// Those who go on but start paused.
    pub sitting_out: Vec<i64>,
    /// They bowl after the others.
    pub joining: Vec<Arrival>,
}

/// Each player's person, with how they start a game.
type Lineup = Vec<(usize, Entrant)>;

impl Party {
    /// Gives the id of the game after `id`. If there is none, it begins with `new_id`.
    pub fn next(
        &mut self,
        id: &str,
        role: Role,
        going_on: &GoingOn,
        new_id: &str,
    ) -> Result<String, Refusal> {
        let game = &self.games[self.index_of(id)?];
        game.check_is_open_to(role)?;
        match game.next_game() {
            Some(next) if *going_on == GoingOn::default() => return Ok(next.into()),
            Some(next) => return Err(Refusal::NextGameExists(next.into())),
            None => game.check_is_open()?,
        }
        let limit = game.last_game_allowed();
        if !game.is_finished() {
            return Err(Refusal::Unfinished);
        }
        if game.number() >= limit {
            return Err(Refusal::SeriesFull(limit));
        }
        let next = self.game_after(game, going_on, new_id)?;

        let game = self.latest_mut();
        // A move between two games was a move of the party, and not of the game that is over.
        game.set_lanes(game.lanes_of_last_ball());
        game.apply(Change::Next(new_id.into()));
        self.carry_totals();
        self.games.push(next);
        Ok(new_id.into())
    }

    /// People join a draft of it, so that the real game has them from its opening.
    fn game_after(&self, game: &LiveGame, sent: &GoingOn, id: &str) -> Result<LiveGame, Refusal> {
        let (mut draft, mut lineup, people) = (self.clone(), sent.lineup(game)?, self.people());
        for (number, entrant) in &mut lineup {
            entrant.no_tap =
                people.iter().find(|own| own.number == *number).and_then(|own| own.no_tap);
        }
        draft.games.push(game.followed_by(id, lineup, Totals::default()));
        if sent.joining.len() > MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        for (index, arrival) in sent.joining.iter().enumerate() {
            let refused = |refusal| Refusal::Joining { index, refusal: Box::new(refusal) };
            draft.bring_in(self.games.len(), arrival).map_err(refused)?;
        }
        draft.latest().check_lineup()?;
        let lineup = draft.latest().players.iter().map(|row| (row.person, row.entrant.clone()));
        let totals = draft.earlier_totals().pop().unwrap_or_default();
        Ok(game.followed_by(id, lineup.collect(), totals))
    }
}

impl LiveGame {
    fn followed_by(&self, id: &str, lineup: Lineup, totals: Totals) -> Self {
        let (people, entrants) = lineup.into_iter().unzip();
        let opening = Opening {
            scoring: self.scoring(),
            lanes: self.lanes(),
            reference: self.reference().cloned(),
            max_games: self.max_games(),
            entrants,
        };
        let carryover = Carryover {
            number: self.number().saturating_add(1),
            previous_game: Some(self.id().into()),
            first_team: self.carryover.first_team.clone(),
            people,
            totals,
        };
        Self::replay(id.into(), opening, carryover, [])
    }
}

impl GoingOn {
    fn lineup(&self, game: &LiveGame) -> Result<Lineup, Refusal> {
        let chosen = match &self.players {
            Some(numbers) => Some(listed(game, numbers, "players")?),
            None => None,
        };
        for player in listed(game, &self.sitting_out, "sitting_out")? {
            if player.entrant.blind.is_some() {
                return Err(Refusal::BlindSitsOut(player.number));
            }
            if self.players.as_ref().is_some_and(|numbers| !is_among(player, numbers)) {
                return Err(Refusal::SitsOutUnlisted(player.number));
            }
        }

        let mut lineup = Vec::new();
        for player in chosen.unwrap_or_else(|| game.players().iter().collect()) {
            let entrant = &player.entrant;
            let sits_out = is_among(player, &self.sitting_out);
            let stays_paused = entrant.paused && self.players.is_none();
            let holds_a_place = entrant.team.is_some() && entrant.blind.is_none();
            if sits_out || !stays_paused || holds_a_place {
                let paused = sits_out || stays_paused;
                lineup.push((player.person, Entrant { paused, ..entrant.clone() }));
            }
        }
        let is_empty_list = self.players.as_ref().is_some_and(Vec::is_empty);
        if !is_empty_list
            && self.joining.is_empty()
            && lineup.iter().all(|(_, entrant)| entrant.paused)
        {
            return Err(Refusal::AllPaused);
        }
        Ok(lineup)
    }
}

fn listed<'a>(
    game: &'a LiveGame,
    numbers: &[i64],
    list: &'static str,
) -> Result<Vec<&'a Player>, Refusal> {
    let mut players = Vec::new();
    for (index, &number) in numbers.iter().enumerate() {
        let player = game.player(number)?;
        if is_among(player, &numbers[..index]) {
            return Err(Refusal::ListedTwice { player: player.number, list });
        }
        players.push(player);
    }
    Ok(players)
}

fn is_among(player: &Player, numbers: &[i64]) -> bool {
    numbers.contains(&(player.number as i64))
}
