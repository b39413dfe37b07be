//! What a roll costs: in time, on disk, and in round trips to PostgreSQL.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::database::{Database, KEY, execute};
use crate::process::Process;
use crate::{BALLS_IN_GAME, bowl_out, open, sqlite};

pub async fn rate_and_size() {
    const LANES: usize = 32;
    const ROLLS: usize = BALLS_IN_GAME * LANES;
    const ROUNDS: usize = 7;
    let ours = sqlite();
    let theirs = sqlite();
    let server = Process::start(&mut ours.alley());
    let desk = server.client.bearing(KEY);
    let mut bare = theirs.connect().await;
    let setup =
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (pins INT)";
    execute(&mut bare, setup).await;

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let games = join_all((1..=LANES).map(|lane| open(&desk, lane, "m-1"))).await;
        let start = Instant::now();
        join_all(games.iter().map(|game| bowl_out(&desk, game))).await;
        let rolls = ROLLS as f64 / start.elapsed().as_secs_f64();
        let start = Instant::now();
        for _ in 0..ROLLS {
            sqlx::query("INSERT INTO rolls VALUES (4)").execute(&mut bare).await.unwrap();
        }
        let commits = ROLLS as f64 / start.elapsed().as_secs_f64();
        rounds.push((rolls / commits, rolls, commits));
    }
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (ratio, rolls, commits) = rounds[ROUNDS / 2];
    println!(
        "rolls: {rolls:.0} a second, bare commits {commits:.0}, ratio {ratio:.2} ({:.2} to {:.2})",
        rounds[0].0,
        rounds[ROUNDS - 1].0
    );

    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = sqlx::query_scalar(size).fetch_one(&mut ours.connect().await).await.unwrap();
    println!("a game of four players: {:.1} kB", bytes as f64 / (ROUNDS * LANES * 1000) as f64);
}

/// Counts what the server sends to PostgreSQL, through a relay, while one lane bowls.
pub async fn round_trips() {
    let database = Database::new().await;
    if !database.is_postgres() {
        return println!("round trips: set TEST_POSTGRES_URL to count them");
    }
    let mut url = reqwest::Url::parse(&database.url).unwrap();
    let postgres = url.socket_addrs(|| Some(5432)).unwrap();
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    tokio::spawn(async move {
        while let Ok((client, _)) = relay.accept().await {
            let server = TcpStream::connect(&*postgres).await.unwrap();
            tokio::spawn(count_sends(client, server, counter.clone()));
        }
    });

    let mut command = database.alley();
    command.env("ALLEY_DATABASE_URL", url.as_str());
    let server = tokio::task::spawn_blocking(move || Process::start(&mut command)).await.unwrap();
    let desk = server.client.bearing(KEY);
    // The first game connects, and prepares the statements.
    bowl_out(&desk, &open(&desk, 1, "m-1").await).await;
    let game = open(&desk, 2, "m-1").await;
    sent.store(0, Ordering::Relaxed);
    bowl_out(&desk, &game).await;
    let trips = sent.load(Ordering::Relaxed) as f64 / BALLS_IN_GAME as f64;
    println!("round trips to PostgreSQL for a roll: {trips:.2}");
}

async fn count_sends(mut client: TcpStream, mut server: TcpStream, sent: Arc<AtomicUsize>) {
    let (mut from_client, mut to_client) = client.split();
    let (mut from_server, mut to_server) = server.split();
    let forward = async {
        let mut buffer = vec![0; 65_536];
        while let Ok(length @ 1..) = from_client.read(&mut buffer).await {
            sent.fetch_add(1, Ordering::Relaxed);
            to_server.write_all(&buffer[..length]).await.unwrap();
        }
    };
    tokio::select! {
        () = forward => {}
        _ = tokio::io::copy(&mut from_server, &mut to_client) => {}
    }
}
