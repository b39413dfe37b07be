//! Accepts connections and serves them, within the limits that `axum::serve` lacks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::IntoResponse;
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use prometheus_client::metrics::gauge::Gauge;
use tokio::io::AsyncReadExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::Service;

use super::socket::Socket;
use super::unread::Unread;
use crate::api::http::budget::Budgets;
use crate::api::http::{Code, Limits, Problem};

/// Connections past the cap that are kept just long enough to be told so. Any more are closed.
const SPARE_CONNECTIONS: usize = 512;
const SPARE_TIME: Duration = Duration::from_secs(2);
const MAX_HEAD: usize = 64 * 1024;

pub struct Connections {
    pub router: Router,
    /// Answers connections past the cap.
    pub when_full: Router,
    pub limits: Limits,
    pub budgets: Budgets,
    /// How long a connection may wait between requests.
    pub idle_time: Duration,
    pub open: Gauge,
    pub stopping: CancellationToken,
}

impl Connections {
    /// Serves until it is told to stop and every connection has ended.
    pub async fn serve(self, listener: TcpListener) {
        let permits = Arc::new(Semaphore::new(self.limits.connections));
        let spare = Arc::new(Semaphore::new(SPARE_CONNECTIONS));
        let this = Arc::new(self);
        let admit = |mut stream, tasks: &TaskTracker| {
            let this = this.clone();
            if let Ok(permit) = permits.clone().try_acquire_owned() {
                tasks.spawn(async move {
                    this.open.inc();
                    this.serve_connection(&mut stream, &this.router, !this.stopping.is_cancelled())
                        .await;
                    this.open.dec();
                    drop(permit);
                });
            } else if let Ok(permit) = spare.clone().try_acquire_owned() {
                tasks.spawn(async move {
                    let _ = timeout(
                        SPARE_TIME,
                        this.serve_connection(&mut stream, &this.when_full, false),
                    )
                    .await;
                    drop(permit);
                });
            }
        };

        let early = TaskTracker::new();
        let late = TaskTracker::new();
        while let Some(stream) = this.stopping.run_until_cancelled(accept(&listener)).await {
            admit(stream, &early);
        }
        // The port stays open while earlier requests finish, so that `/readyz` can say why.
        early.close();
        loop {
            tokio::select! {
                stream = accept(&listener) => admit(stream, &late),
                () = early.wait() => break,
            }
        }
        drop(listener);
        late.close();
        late.wait().await;
    }

    async fn serve_connection(&self, stream: &mut TcpStream, router: &Router, keep_alive: bool) {
        let _ = stream.set_nodelay(true);
        let is_handling = AtomicBool::new(false);
        let socket = Socket::new(stream, &is_handling, &self.limits, &self.budgets);
        let unread = Unread::default();
        let service = service_fn(|request: Request<_>| {
            is_handling.store(true, Ordering::Relaxed);
            let (version, is_handling, unread) = (request.version(), &is_handling, &unread);
            router.clone().call(request.map(|body| unread.watch(body))).map(move |answer| {
                is_handling.store(false, Ordering::Relaxed);
                answer.map(|response| unread.close_if_any(response, version))
            })
        });
        let mut connection = http1::Builder::new()
            .timer(TokioTimer::new())
            // hyper counts this from the end of the answer before. The socket times the head itself.
            .header_read_timeout(self.idle_time)
            .max_header_size(MAX_HEAD)
            .max_buf_size(MAX_HEAD)
            .keep_alive(keep_alive)
            .serve_connection(TokioIo::new(socket), service);
        // A child token, so that connections do not contend for one lock on every poll.
        let stopping = self.stopping.child_token();
        let outcome = tokio::select! {
            biased;
            outcome = &mut connection => outcome,
            () = stopping.cancelled(), if keep_alive => {
                std::pin::Pin::new(&mut connection).graceful_shutdown();
                (&mut connection).await
            }
        };
        drop(connection);
        match outcome {
            Err(error) if !error.is_parse() => tracing::debug!(%error, "connection ended"),
            // A bad head was answered too, with a 400 or a 431.
            _ => drop(timeout(self.limits.body_time, discard_rest(stream)).await),
        }
    }
}

/// `router` with all but its probes refused, so that a busy server is not taken for a dead one.
pub fn refusing(router: Router, limit: usize) -> Router {
    router.layer(from_fn(move |request: Request, next: Next| async move {
        if matches!(request.uri().path(), "/healthz" | "/readyz") {
            return next.run(request).await;
        }
        let detail =
            format!("The server has its limit of {limit} connections open. Try again shortly.");
        Problem::new(Code::Overloaded, detail).into_response()
    }))
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Closing a socket with unread input resets it, and a client that is still sending a refused body
/// would lose the refusal.
async fn discard_rest(stream: &mut TcpStream) {
    let mut scrap = vec![0; 8 * 1024];
    while let Ok(Ok(1..)) = timeout(Duration::from_millis(500), stream.read(&mut scrap)).await {
        // Left alone, a crowd of these would read megabytes in each turn and starve real requests.
        tokio::task::yield_now().await;
    }
}
