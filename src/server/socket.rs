//! A TCP stream that limits how long a slow client is waited for, and the memory that it can hold.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::task::yield_now;
use tokio::time::{Sleep, sleep};

use crate::api::http::Limits;
use crate::api::http::budget::{Budgets, OverBudget, Share};
use crate::api::http::limits::{KIB, SMALL_BODY};

/// Whenever a read fills hyper's 8 KiB buffer, hyper doubles it, and then it keeps that memory.
const MAX_READ: usize = 8 * KIB - 1;
/// A longer answer is written in turns of this size, so that it does not hold up other connections.
const MAX_WRITE: usize = 64 * KIB;
/// An ordinary head, body or answer is smaller than this, so it never needs a budget.
const ALLOWANCE: usize = 8 * KIB;

pub struct Socket<'a> {
    stream: &'a mut TcpStream,
    /// Set from the end of a request's head until its answer is ready.
    is_handling: &'a AtomicBool,
    is_new: bool,
    head_bytes: usize,
    body_bytes: usize,
    head_timer: Timer,
    /// Runs while writes make no progress.
    stall_timer: Timer,
    /// Held until the connection ends, as is the buffer that hyper grows for a large head.
    head_share: Share,
    body_share: Share,
    unread_share: Share,
    /// The most that has waited to be written at once, since the last time that nothing did.
    answer_bytes: usize,
    has_had_turn: bool,
}

/// Starts when it is first polled, so a client that never keeps us waiting costs no timer.
struct Timer {
    limit: Duration,
    sleep: Option<Pin<Box<Sleep>>>,
}

impl<'a> Socket<'a> {
    pub fn new(
        stream: &'a mut TcpStream,
        is_handling: &'a AtomicBool,
        limits: &Limits,
        budgets: &Budgets,
    ) -> Self {
        Self {
            stream,
            is_handling,
            is_new: true,
            head_bytes: 0,
            body_bytes: 0,
            head_timer: Timer { limit: limits.head_time, sleep: None },
            stall_timer: Timer { limit: limits.stall_time, sleep: None },
            head_share: budgets.requests.share(ALLOWANCE),
            body_share: budgets.requests.share(ALLOWANCE),
            unread_share: budgets.answers.share(ALLOWANCE),
            answer_bytes: 0,
            has_had_turn: false,
        }
    }

    fn is_handling(&self) -> bool {
        self.is_handling.load(Ordering::Relaxed)
    }

    /// False for a connection that is idle between requests, which may wait longer.
    fn owes_a_head(&self) -> bool {
        !self.is_handling() && (self.is_new || self.head_bytes > 0)
    }

    fn charge_request(&mut self, bytes: usize) -> Result<(), OverBudget> {
        if self.is_handling() {
            // A route that takes a larger body counts the rest itself.
            self.body_bytes = SMALL_BODY.min(self.body_bytes + bytes);
            self.body_share.grow_to(self.body_bytes)
        } else {
            self.head_bytes += bytes;
            self.head_share.grow_to(self.head_bytes)
        }
    }

    fn end_request(&mut self) {
        self.is_new = false;
        self.head_bytes = 0;
        self.body_bytes = 0;
        self.head_timer.stop();
        self.body_share.release();
    }
}

impl Timer {
    fn poll_expiry(&mut self, cx: &mut Context<'_>) -> Poll<io::Error> {
        ready!(self.sleep.get_or_insert_with(|| Box::pin(sleep(self.limit))).as_mut().poll(cx));
        Poll::Ready(io::ErrorKind::TimedOut.into())
    }

    fn stop(&mut self) {
        self.sleep = None;
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buf.filled().len();
        match Pin::new(&mut self.stream.take(MAX_READ as u64)).poll_read(cx, buf)? {
            Poll::Ready(()) => {
                let bytes = buf.filled().len() - before;
                Poll::Ready(self.charge_request(bytes).map_err(io::Error::other))
            }
            Poll::Pending if self.owes_a_head() => self.head_timer.poll_expiry(cx).map(Err),
            Poll::Pending => Poll::Pending,
        }
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(buf)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let this = &mut *self;
        // A `100 Continue` is written while its request is still being handled.
        if !this.is_handling() {
            this.end_request();
        }
        if std::mem::take(&mut this.has_had_turn) {
            ready!(pin!(yield_now()).poll(cx));
        }
        let waiting = bufs.iter().map(|buf| buf.len()).sum();
        this.answer_bytes = this.answer_bytes.max(waiting);
        let stream = Pin::new(&mut *this.stream);
        let write = match bufs.iter().find(|buf| !buf.is_empty()) {
            Some(first) if waiting > MAX_WRITE => {
                stream.poll_write(cx, &first[..first.len().min(MAX_WRITE)])
            }
            _ => stream.poll_write_vectored(cx, bufs),
        };
        if write.is_ready() {
            this.has_had_turn = waiting > MAX_WRITE;
            this.stall_timer.stop();
            return write;
        }
        // All of an answer stays in memory until its last byte is written.
        let error = match this.unread_share.grow_to(this.answer_bytes) {
            Ok(()) => ready!(this.stall_timer.poll_expiry(cx)),
            Err(refusal) => io::Error::other(refusal),
        };
        // So that the kernel does not keep its part of an answer that is cut short.
        this.stream.set_zero_linger()?;
        Poll::Ready(Err(error))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes once it has written all that it holds.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.answer_bytes = 0;
        self.unread_share.release();
        Pin::new(&mut *self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(cx)
    }
}
