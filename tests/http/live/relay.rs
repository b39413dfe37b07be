//! A TCP relay in front of PostgreSQL, which stands in for a network that fails.

use reqwest::Url;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    /// To this port on this machine.
    To(u16),
    /// Connections are closed at once.
    Stopped,
    /// Connections stay open and carry nothing, even after the route has changed again.
    Frozen,
}

pub struct Relay {
    /// The database's URL, through the relay.
    pub url: String,
    /// The route to the database itself.
    pub home: Route,
    route: watch::Sender<Route>,
}

impl Relay {
    pub async fn before(database: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = at_port(database, listener.local_addr().unwrap().port());
        let home = Route::To(Url::parse(database).unwrap().port().unwrap_or(5432));
        let route = watch::Sender::new(home);
        let routes = route.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, routes.subscribe()));
            }
        });
        Self { url, home, route }
    }

    pub fn switch(&self, route: Route) {
        self.route.send_replace(route);
    }
}

pub fn at_port(url: &str, port: u16) -> String {
    let mut url = Url::parse(url).unwrap();
    url.set_port(Some(port)).unwrap();
    url.into()
}

/// One of those that `.ci/with-postgres` sets.
pub fn port_in(variable: &str) -> u16 {
    std::env::var(variable).expect(variable).parse().unwrap()
}

async fn carry(mut client: TcpStream, mut routes: watch::Receiver<Route>) {
    let route = *routes.borrow_and_update();
    if let Route::To(port) = route {
        let mut server = TcpStream::connect(("localhost", port)).await.unwrap();
        tokio::select! {
            biased;
            _ = routes.changed() => {}
            _ = copy_bidirectional(&mut client, &mut server) => return,
        }
    }
    if *routes.borrow() == Route::Frozen {
        std::future::pending().await
    }
}
