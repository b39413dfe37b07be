use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

macro_rules! codes {
    ($($status:ident { $($code:ident: $title:literal,)* })*) => {
        /// What went wrong, for programs. A code never changes its meaning or its status.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Code {
            $($($code,)*)*
        }

        impl Code {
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
        }
    };
}

codes! {
    BAD_REQUEST {
        InvalidJson: "Not JSON",
        InvalidQuery: "Invalid query",
        InvalidHeader: "Invalid header",
        IncompleteBody: "Incomplete body",
    }
    UNAUTHORIZED {
        Unauthorized: "Missing or wrong credential",
    }
    NOT_FOUND {
        NotFound: "No such route",
        NoSuchGame: "No such game",
        NoSuchPlayer: "No such player",
        LiveGamesOff: "Live games are off",
    }
    METHOD_NOT_ALLOWED {
        MethodNotAllowed: "Wrong method",
    }
    REQUEST_TIMEOUT {
        BodyTimeout: "Body too slow",
    }
    CONFLICT {
        GameFinished: "Game finished",
        GameUnfinished: "Game unfinished",
        PlayerPaused: "Player paused",
        NoBallLeft: "No ball left",
        WrongBall: "Wrong ball",
        NothingToUndo: "Nothing to undo",
        LaneTaken: "Lane taken",
        SeriesFull: "Series full",
        TooManyChanges: "Too many changes",
    }
    PRECONDITION_FAILED {
        StaleVersion: "Stale version",
    }
    PAYLOAD_TOO_LARGE {
        BodyTooLarge: "Body too large",
    }
    UNPROCESSABLE_ENTITY {
        UnknownField: "Unknown field",
        RepeatedField: "Repeated field",
        MissingField: "Missing field",
        ConflictingFields: "Conflicting fields",
        InvalidValue: "Invalid value",
        TooManyPins: "Too many pins",
        GameOver: "Game over",
        InvalidRoll: "Invalid roll",
        InvalidMark: "Invalid mark",
        AmbiguousMarks: "Ambiguous marks",
        EmptyBoard: "Empty board",
        BoardTooLarge: "Board too large",
        RaggedBoard: "Ragged board",
        InvalidCell: "Invalid cell",
        UnpairedWormhole: "Unpaired wormhole",
        InvalidStart: "Invalid start",
        InvalidJudgeInput: "Invalid judge input",
        InvalidFrame: "Invalid frame",
        TooManyPlayers: "Too many players",
        IdempotencyKeyReused: "Idempotency key reused",
    }
    INTERNAL_SERVER_ERROR {
        InternalError: "Internal error",
    }
    SERVICE_UNAVAILABLE {
        Overloaded: "Overloaded",
        ShuttingDown: "Shutting down",
        DatabaseUnavailable: "Database unavailable",
        DatabaseFull: "Database full",
    }
}
