use std::num::NonZero;
use std::time::Duration;

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// The largest body on most routes, and how much of a large body or answer is free of its budget.
pub const SMALL_BODY: usize = 64 * KIB;
/// The largest body on the routes that use the blocking pool.
pub const LARGE_BODY: usize = 16 * MIB;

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
    /// Bytes of heads, and of bodies up to [`SMALL_BODY`] each, held at once.
    pub request_budget: usize,
    /// Bytes of answers, from any route, whose clients have fallen behind in reading them.
    pub unread_budget: usize,
    /// Bytes of the blocking pool's bodies held at once.
    pub body_budget: usize,
    /// Bytes of the blocking pool's answers that wait to be read.
    pub answer_budget: usize,
    pub jobs: usize,
    pub queued_jobs: usize,
}

impl Default for Limits {
    fn default() -> Self {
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
            request_budget: 32 * MIB,
            unread_budget: 48 * MIB,
            body_budget: 64 * MIB,
            answer_budget: 32 * MIB,
            jobs: std::thread::available_parallelism().map_or(1, NonZero::get),
            queued_jobs: 256,
        }
    }
}

/// `64 KiB`, `16 MiB`.
pub fn size(bytes: usize) -> String {
    if bytes < MIB { format!("{} KiB", bytes / KIB) } else { format!("{} MiB", bytes / MIB) }
}
