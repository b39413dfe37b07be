use super::{Lane, MAX_CHANGES, MAX_EDITS, MAX_PLAYERS};
use crate::engine::Quote;
use crate::engine::bowling::RollError;

/// Why a command on a game or a party changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The party has no game with this id.")]
    NoSuchGame,
    #[error("This game has no player {0}.")]
    NoSuchPlayer(i64),
    #[error("The game is finished. Its frames can still be corrected.")]
    Finished,
    #[error("The game is not finished. Bowl it out or finish it before starting the next.")]
    Unfinished,
    #[error("This party is closed. Only the desk can put it back on a lane.")]
    Closed,
    #[error("Every player is paused. Unpause one of them first.")]
    AllPaused,
    #[error("Player {0} is paused. Unpause them first.")]
    Paused(usize),
    #[error("Player {0} has no ball left. Correct a frame instead.")]
    NoBallLeft(usize),
    #[error("Player {0} is a blind, who has a fixed score and throws no ball.")]
    Blind(usize),
    #[error("Nobody is due on lane {0}. To bowl out of turn, say which player it is.")]
    NobodyUp(Lane),
    #[error(
        "Player {player}'s next ball is frame {frame}, ball {ball}, which is not the one sent."
    )]
    WrongBall { player: usize, frame: u8, ball: u8 },
    #[error("{}", match last {
        Some((frame, ball)) => format!("Player {player}'s last ball is frame {frame}, ball {ball}, which is not the one named."),
        None => format!("Player {player} has no ball to take back."),
    })]
    NotLastBall { player: usize, last: Option<(u8, u8)> },
    #[error("There is no roll, correction or finish left to take back.")]
    NothingToUndo,
    #[error("This player's frames 1 to {last} can be written now, but not frame {frame}.")]
    FrameOutOfReach { frame: i64, last: u8 },
    #[error("These balls run past the end of frame {0}. Write one frame at a time.")]
    FrameOverrun(u8),
    #[error("Later frames follow frame {0}, so it must be written whole.")]
    UnfinishedBeforeLaterFrames(u8),
    #[error("Nobody can bowl in this game any more, so frame {0} must be written whole.")]
    UnfinishedInSealedGame(u8),
    #[error("Frame {0} has not begun, so there is nothing to empty. Give at least one ball.")]
    FrameNotBegun(u8),
    #[error("A game needs at least one player.")]
    NoPlayers,
    #[error("A game has at most {MAX_PLAYERS} players.")]
    TooManyPlayers,
    #[error("This is the game's only player, so they cannot be removed.")]
    OnlyPlayer,
    #[error(
        "Player {0} has bowled, so they stay in the game, with the same team, blind and no-tap."
    )]
    HasBowled(usize),
    #[error("This party has no person {0}.")]
    NoSuchPerson(i64),
    #[error("Person {0} is bowling in this game already.")]
    InGameAlready(usize),
    #[error("Somebody else in this game has a name like that.")]
    NameInGame { person: usize },
    #[error(
        "Person {0} is not in this game and this player's team, or one of them is a vacant place. Between two teams, correct the frames instead."
    )]
    CannotSwap(i64),
    #[error(
        "These two have different no-tap, which their next balls would have too. Correct their frames instead."
    )]
    SwapOfNoTap,
    #[error("Person {0} is a vacant place or has been erased, so cannot be brought in.")]
    CannotComeIn(usize),
    /// In these three, `person` is known if just one matches. `other` is a name that would do.
    #[error("Somebody who is out of this game has a name like that.")]
    KnownName { person: Option<usize>, other: Quote },
    #[error("Somebody in this party has that ref.")]
    KnownRef { person: Option<usize> },
    #[error("Somebody who bowled other games of this party has that ref.")]
    RefOfAnother { person: Option<usize> },
    #[error("Player {0} is in other games too, and a person has one name and ref all night.")]
    InOtherGames(usize),
    #[error(
        "Player {0} is in other games too, so cannot become a vacant place or cease to be one."
    )]
    VacancyInOtherGames(usize),
    /// About one of those who are to join the next game, counted from 0.
    #[error("{refusal}")]
    Joining { index: usize, refusal: Box<Refusal> },
    #[error("The next game has begun, so this line-up was not used. Change that game's players.")]
    NextGameExists(String),
    #[error("Player {player} is listed twice. List each player once.")]
    ListedTwice { player: usize, list: &'static str },
    #[error("Player {0} is a blind, who cannot sit out. To drop them, leave them out of players.")]
    BlindSitsOut(usize),
    #[error("A vacant place is a blind, so it needs a score, like \"blind\": 120.")]
    VacantWithoutBlind,
    #[error("Player {0} is to sit out, but does not go on. List them in players too.")]
    SitsOutUnlisted(usize),
    #[error("A position in this game's order goes from 1 to {players}.")]
    NoSuchPosition { players: usize },
    #[error("A pair of lanes needs exactly two teams, with every player in one of them.")]
    PairNeedsTwoTeams,
    #[error("A pair is a lane and the next one, so it needs a lane from 1 to 998.")]
    PairNeedsLanes,
    #[error("A party cannot change lanes and be closed at once, since a closed party has no lane.")]
    MoveAndClose,
    #[error("This party has reached game {latest}, so its limit cannot be lower than that.")]
    LimitTooLow { latest: u8 },
    #[error("This party may not go on past game {0}.")]
    SeriesFull(u8),
    #[error("A game has had its limit of {MAX_CHANGES} changes. It can only be finished.")]
    TooManyChanges,
    #[error(
        "Game {0} has had its limit of {MAX_EDITS} changes to its players and their earlier totals. Its balls can still be entered."
    )]
    TooManyEdits(u8),
    #[error(transparent)]
    Roll(#[from] RollError),
}
