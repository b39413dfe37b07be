use std::num::NonZero;
use std::time::Duration;

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// The largest body on most routes.
pub const SMALL_BODY: usize = 64 * KIB;
/// The largest board, judge file or batch of games.
pub const LARGE_BODY: usize = 16 * MIB;
/// The largest season. Scoring one takes several times its size.
pub const SEASON_BODY: usize = 4 * MIB;

/// How long the service waits and how much it takes on. The binary always uses the defaults.
#[derive(Debug, Clone)]
pub struct Limits {
    pub head_time: Duration,
    pub body_time: Duration,
    pub large_body_time: Duration,
    /// How long a large body waits for room in its budget.
    pub budget_time: Duration,
    /// How long a client may leave an answer unread.
    pub stall_time: Duration,
    pub drain_time: Duration,
    /// The longest that an event stream stays silent.
    pub heartbeat: Duration,
    pub connections: usize,
    pub streams: usize,
    pub streams_per_link: usize,
    /// Bytes of heads and bodies held at once.
    pub request_budget: usize,
    /// Bytes of answers whose clients have fallen behind in reading them.
    pub answer_budget: usize,
    /// Small jobs that a blocking pool runs at once, and the most large ones that it runs beside them.
    pub jobs: usize,
    pub queued_jobs: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            head_time: Duration::from_secs(10),
            body_time: Duration::from_secs(10),
            large_body_time: Duration::from_secs(60),
            budget_time: Duration::from_secs(5),
            stall_time: Duration::from_secs(30),
            drain_time: Duration::from_secs(8),
            heartbeat: Duration::from_secs(15),
            connections: 4096,
            streams: 2000,
            streams_per_link: 200,
            request_budget: 48 * MIB,
            answer_budget: 32 * MIB,
            jobs: cores,
            queued_jobs: 256,
        }
    }
}

/// `64 KiB`, `16 MiB`.
pub fn size(bytes: usize) -> String {
    if bytes < MIB { format!("{} KiB", bytes / KIB) } else { format!("{} MiB", bytes / MIB) }
}
