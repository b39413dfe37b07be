//! Listening, limits on connections, metrics, logs and shutdown.

mod connections;
mod cors;
mod healthcheck;
pub mod logging;
mod metrics;
mod observe;
mod settings;
mod socket;
mod unread;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, pending};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::SetOnce;
use tokio_util::sync::CancellationToken;

use self::connections::Connections;
pub use self::healthcheck::healthcheck;
use self::metrics::Metrics;
use self::observe::Observer;
pub use self::settings::Settings;
pub use crate::api::http::Limits;
use crate::api::http::budget::Budgets;
use crate::api::{self, AppState, InvalidKey, Keys, Live, LiveGames};
use crate::store::{OpenError, Store};

/// The part of the drain time that is kept back for the process to end in.
const EXIT_TIME: Duration = Duration::from_millis(500);

pub struct Server {
    address: SocketAddr,
    listener: TcpListener,
    connections: Connections,
    live: LiveGames,
    /// Opens the store and then keeps live games going. It ends only if the store cannot be opened.
    live_task: BoxFuture<'static, Error>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "cannot listen on {address}: {cause}. Choose another address with --listen or ALLEY_LISTEN."
    )]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("no healthy server at {address}: {cause}.")]
    Unhealthy { address: SocketAddr, cause: io::Error },
    #[error(transparent)]
    Key(#[from] InvalidKey),
    #[error("cannot open the database: {0}. Check ALLEY_DATABASE_URL.")]
    Database(#[from] OpenError),
    #[error("cannot start: {0}.")]
    System(#[from] io::Error),
}

impl Server {
    /// The database is opened once it runs, so that an upgrade does not keep it from answering.
    pub fn bind(settings: &Settings, limits: Limits) -> Result<Self, Error> {
        let address = settings.listen;
        let listener = listen(address).map_err(|cause| Error::Listen { address, cause })?;
        let (live, live_task) = live_games(settings, &limits)?;
        let stopping = CancellationToken::new();
        let metrics = Metrics::new(live.clone());
        let budgets = Budgets::new(&limits);
        let routes = api::router(
            AppState::new(limits.clone(), budgets.clone(), live.clone(), stopping.clone()),
            metrics.routes(),
        );

        let observer = Observer { metrics: metrics.clone(), access_log: settings.access_log };
        let wrap = |router: Router| match cors::layer(&settings.cors_origins) {
            Some(cors) => router.layer(observer.clone()).layer(cors),
            None => router.layer(observer.clone()),
        };
        let connections = Connections {
            when_full: wrap(connections::refusing(routes.clone(), limits.connections)),
            router: wrap(routes),
            budgets,
            idle_time: Duration::from_secs(settings.idle_timeout),
            limits,
            open: metrics.connections.clone(),
            stopping,
        };
        Ok(Self { address: listener.local_addr()?, listener, connections, live, live_task })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` completes, and then until requests in flight end or the drain time does.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        let stopping = self.connections.stopping.clone();
        let time_limit = self.connections.limits.drain_time.saturating_sub(EXIT_TIME);
        let deadline = async {
            stop.await;
            tracing::info!("stopping once the requests in flight have finished");
            stopping.cancel();
            tokio::time::sleep(time_limit).await;
        };
        let mut live_task = tokio::spawn(self.live_task);
        tokio::select! {
            () = self.connections.serve(self.listener) => {}
            () = deadline => tracing::warn!("some requests did not finish in time"),
            ended = &mut live_task => return Err(ended.map_err(io::Error::from)?),
        }
        live_task.abort();
        if let Some(live) = self.live.if_open() {
            let _ = tokio::time::timeout(EXIT_TIME / 2, live.close()).await;
        }
        Ok(())
    }
}

/// Without a key, no database is opened and no file is written.
fn live_games(
    settings: &Settings,
    limits: &Limits,
) -> Result<(LiveGames, BoxFuture<'static, Error>), Error> {
    let Settings { api_key, previous_api_key, staff_key, database_url, .. } = settings;
    let Some(keys) =
        Keys::new(api_key.as_deref(), previous_api_key.as_deref(), staff_key.as_deref())?
    else {
        return Ok((LiveGames::Off, pending().boxed()));
    };
    let (url, limits) = (database_url.clone(), limits.clone());
    let opened = Arc::new(SetOnce::new());
    let games = LiveGames::On(opened.clone());
    let task = async move {
        let live = match Store::open(&url).await {
            Ok(store) => Live::new(keys, store, &limits),
            Err(error) => return error.into(),
        };
        let _ = opened.set(live.clone());
        tracing::info!("the database is open");
        match live.update_streams().await {}
    };
    Ok((games, task.boxed()))
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    // The kernel would otherwise queue megabytes for each client that does not read. No budget sees
    // those, but a container is charged for them. Data in flight does not count, so fast links stay fast.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_notsent_lowat(16 * 1024)?;
    socket.bind(address)?;
    // Every screen in a building reconnects at once after a restart.
    socket.listen(4096)
}
