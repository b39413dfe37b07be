use std::fmt;

use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

macro_rules! codes {
    ($($status:ident { $(#[doc = $meaning:literal] $code:ident: $title:literal,)* })*) => {
        /// What went wrong, for programs. A code never changes its meaning or its status.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Code {
            $($($code,)*)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            pub fn status(self) -> StatusCode {
                match self {
                    $($(Self::$code)|* => StatusCode::$status,)*
                }
            }

            pub fn title(self) -> &'static str {
                match self {
                    $($(Self::$code => $title,)*)*
                }
            }

            pub fn meaning(self) -> &'static str {
                match self {
                    $($(Self::$code => $meaning.trim(),)*)*
                }
            }
        }
    };
}

/// As it is written in JSON.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

// The one-line comment on each code is shown to users, on the page of problem types.
codes! {
    BAD_REQUEST {
        /// The body is not valid JSON, or is not text. Send one JSON object in UTF-8.
        InvalidJson: "Not JSON",
        /// A query parameter is unknown, is given twice, or has a value that the route cannot use.
        InvalidQuery: "Invalid query",
        /// A header, such as Idempotency-Key, has a value that the route cannot use.
        InvalidHeader: "Invalid header",
        /// The body broke off before its end. Send the request again.
        IncompleteBody: "Incomplete body",
    }
    UNAUTHORIZED {
        /// The route needs a key or a token. Send it as Authorization: Bearer.
        Unauthorized: "Missing or wrong credential",
    }
    FORBIDDEN {
        /// The staff key or the sensor token is good, but not for this. The detail says what is needed.
        Forbidden: "Not allowed with this credential",
    }
    NOT_FOUND {
        /// No route has this path, or a number in the path is not valid.
        NotFound: "No such route",
        /// No game has this id. The game may have been deleted, or the lane may have no game now.
        NoSuchGame: "No such game",
        /// The game has no player with this number. Players are numbered from 1.
        NoSuchPlayer: "No such player",
        /// The server keeps no live games, because it was started without ALLEY_API_KEY.
        LiveGamesOff: "Live games are off",
    }
    METHOD_NOT_ALLOWED {
        /// The route does not take this method. The Allow header lists those that it takes.
        MethodNotAllowed: "Wrong method",
    }
    REQUEST_TIMEOUT {
        /// The body took too long to arrive. Send the request again.
        BodyTimeout: "Body too slow",
    }
    CONFLICT {
        /// The game has finished. Start the next game, or undo the change that finished it.
        GameFinished: "Game finished",
        /// A game is still in play, so the next cannot start and the match has no result yet.
        GameUnfinished: "Game unfinished",
        /// The party's games do not make a league match. The detail says why.
        NotAMatch: "Not a match",
        /// The player is paused, or every player is. Set paused to false first.
        PlayerPaused: "Player paused",
        /// The player has already bowled a whole game, or is a blind.
        NoBallLeft: "No ball left",
        /// The frame and ball that were sent are not the player's next, or for an undo their last. Read the game again.
        WrongBall: "Wrong ball",
        /// The game has no roll, correction or finish left to take back.
        NothingToUndo: "Nothing to undo",
        /// Another party holds this lane. Choose another lane, or name that party in replacing.
        LaneTaken: "Lane taken",
        /// The party has been closed, or has lost its lane. The desk can put it back.
        PartyClosed: "Party closed",
        /// The player has a ball on the sheet, so cannot be removed or change team, blind or no-tap.
        PlayerHasBowled: "Player has bowled",
        /// The name or the ref may be that of somebody in the party. Send their number as person, or tell the two apart.
        KnownPerson: "Known person",
        /// The next game has already begun, so the line-up was not used. Change that game's players.
        NextGameExists: "Next game exists",
        /// A game's only player cannot be removed.
        OnlyPlayer: "Only player",
        /// Nobody is due on this lane of the pair. To bowl out of turn, send the player's number.
        NobodyUp: "Nobody up",
        /// The party has bowled as many games as it may. The desk can raise its max_games, up to 20.
        SeriesFull: "Series full",
        /// The game has as many changes as it can hold. It can still be finished.
        TooManyChanges: "Too many changes",
        /// The change needs a stored game that this release cannot read. That game can be deleted.
        UnreadableGame: "Unreadable game",
    }
    GONE {
        /// The feed's cursor is from before a restore. Discard your copy, and start again without it.
        StaleCursor: "Stale cursor",
    }
    PRECONDITION_FAILED {
        /// The game is no longer as it was when the tag in If-Match was read. Read it again.
        StaleVersion: "Stale version",
    }
    PAYLOAD_TOO_LARGE {
        /// The body is larger than this route allows.
        BodyTooLarge: "Body too large",
    }
    UNSUPPORTED_MEDIA_TYPE {
        /// The body is compressed. Send it uncompressed, with no Content-Encoding header.
        UnsupportedEncoding: "Compressed body",
    }
    UNPROCESSABLE_ENTITY {
        /// The body has a field that the route does not know. Check its spelling.
        UnknownField: "Unknown field",
        /// The body has the same field twice.
        RepeatedField: "Repeated field",
        /// The body lacks a field that the route needs.
        MissingField: "Missing field",
        /// The body has fields that cannot be sent together. Send only one of them.
        ConflictingFields: "Conflicting fields",
        /// A field has the wrong type, or a value outside its range.
        InvalidValue: "Invalid value",
        /// A ball knocks down more pins than are standing.
        TooManyPins: "Too many pins",
        /// There are more balls or darts than the game has room for.
        GameOver: "Game over",
        /// A ball is impossible, or its fields contradict each other or the pins that were standing.
        InvalidRoll: "Invalid roll",
        /// A mark cannot be read, or is not possible at that point in the game.
        InvalidMark: "Invalid mark",
        /// The marks could mean more than one game. The detail says how to write the one you mean.
        AmbiguousMarks: "Ambiguous marks",
        /// A season is unclear about who a team or a bowler is, or has a match, lineup or line of the wrong size.
        InvalidSeason: "Invalid season",
        /// A dart cannot be read, or is not on the board. Write it like S5, D16, T20 or 0.
        InvalidDart: "Invalid dart",
        /// A visit has too many or too few darts, or a total that they cannot score.
        InvalidVisit: "Invalid visit",
        /// The board has no cells. It needs at least one row and one column.
        EmptyBoard: "Empty board",
        /// The board is too large to search, or too large to draw as text or SVG.
        BoardTooLarge: "Board too large",
        /// The rows of the board are not all the same length.
        RaggedBoard: "Ragged board",
        /// A cell of the board is not a whole number from -1 to 10.
        InvalidCell: "Invalid cell",
        /// Each wormhole number that a board uses must appear exactly twice.
        UnpairedWormhole: "Unpaired wormhole",
        /// The ball must start on an empty cell inside the board.
        InvalidStart: "Invalid start",
        /// A judge file must hold the number of cases, then each board's size and cells, and no more.
        InvalidJudgeInput: "Invalid judge input",
        /// A frame has too many or too few balls, or leaves a gap in the game.
        InvalidFrame: "Invalid frame",
        /// The game would have more players than it can hold.
        TooManyPlayers: "Too many players",
        /// A pair needs two lanes side by side, and two teams with every player in one of them.
        InvalidPair: "Invalid pair",
        /// This Idempotency-Key was already used for a different request, which was saved. Only a new change takes a new key.
        IdempotencyKeyReused: "Idempotency key reused",
    }
    INTERNAL_SERVER_ERROR {
        /// The server has a fault. Its log has the cause, under the answer's x-request-id.
        InternalError: "Internal error",
    }
    SERVICE_UNAVAILABLE {
        /// The server is too busy. Try again after the seconds given in Retry-After.
        Overloaded: "Overloaded",
        /// The server is stopping. Try another replica, or try again once it has restarted.
        ShuttingDown: "Shutting down",
        /// The database cannot be reached, or is still being opened. Send the request again with the same Idempotency-Key.
        DatabaseUnavailable: "Database unavailable",
        /// The database has run out of space. Free some, and send the request again.
        DatabaseFull: "Database full",
    }
}
