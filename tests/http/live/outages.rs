//! PostgreSQL behind a network that stops, freezes, or leads to a standby.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, PgConnection};

use super::Game;
use super::relay::{Relay, Route, at_port, port_in};
use crate::app::{eventually, until};
use crate::database::Database;
use crate::process::Process;

/// Nothing looks live or is taken while the route is `away`, and rolls work again afterwards.
async fn recovers_from(away: Route) {
    let database = Database::postgres("").await;
    let relay = Relay::before(&database.url).await;
    let mut alley = database.alley();
    alley.env("ALLEY_DATABASE_URL", &relay.url);
    // The relay runs on this thread, which therefore must not wait for the server.
    let server = tokio::task::spawn_blocking(move || Process::start(&mut alley)).await.unwrap();
    let party = json!({"players": [{"name": "A"}]});
    let games = join_all((0..12).map(|_| Game::open(&server.client, party.clone()))).await;
    let roll_on_all = || join_all(games.iter().map(|game| game.roll(0)));
    assert!(roll_on_all().await.iter().all(|reply| reply.status == 200));
    let mut events = server.client.follow(&games[0].path).await;
    events.game().await;

    if let Route::To(port) = away {
        // A standby may lag, and a database that does not exist there yet would be a 500.
        let standby = at_port(&database.url, port);
        until(async || PgConnection::connect(&standby).await.is_ok()).await;
    }
    relay.switch(away);
    let (replies, last) = tokio::join!(roll_on_all(), eventually(events.block()));
    assert_eq!(last, None);
    for reply in replies {
        reply.problem(503, "database_unavailable");
    }

    relay.switch(relay.home);
    let first = games[0].with("idempotency-key", "k");
    until(async || first.roll(0).await.status == 200).await;
    // No bad connection is left over to fail a later request.
    assert!(roll_on_all().await.iter().all(|reply| reply.status == 200));
    assert_eq!(server.client.follow(&first.path).await.game().await["version"], 4);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn streams_end_while_the_database_is_stopped() {
    recovers_from(Route::Stopped).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn streams_end_while_the_database_is_frozen() {
    recovers_from(Route::Frozen).await;
}

#[tokio::test]
#[ignore = "needs a standby at TEST_STANDBY_PORT"]
async fn no_connection_to_a_standby_is_kept() {
    recovers_from(Route::To(port_in("TEST_STANDBY_PORT"))).await;
}
