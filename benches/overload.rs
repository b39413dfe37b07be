//! Memory and latency while a heavy route is flooded or thousands of clients stall, and refusals of huge
//! bodies under a memory cap.
//!
//! Needs Linux and `prlimit`.

#[path = "../tests/support/boards.rs"]
mod boards;
#[path = "../tests/support/client.rs"]
mod client;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/seasons.rs"]
mod seasons;

use std::time::{Duration, Instant};

use alley::engine::league::MAX_WEEKS;
use axum::body::Bytes;
use client::{Client, path_of};
use futures_util::future::join_all;
use measure::{charged_mib, peak_mib, percentile};
use process::{Process, alley, alley_under};
use serde_json::json;
use socket2::SockRef;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;

const KEY: &str = "the-key-of-a-benchmark";
const FLOOD: Duration = Duration::from_secs(15);
const SLOW_CLIENTS: usize = 4000;

#[tokio::main]
async fn main() {
    rlimit::increase_nofile_limit(2 * SLOW_CLIENTS as u64).unwrap();
    all_at_once().await;
    if std::env::args().any(|word| word == "mix") {
        return;
    }
    serpentine().await;
    // Stalled uploads either leave the body budget to the flood, or take all of it.
    flood_of_uploads("/pinball/max", &large_boards(), 60_000).await;
    flood_of_uploads("/pinball/max", &large_boards(), 1_000_000).await;
    flood_of_uploads("/bowling/stats", &large_batches(), 60_000).await;
    flood_of_uploads("/bowling/league", &large_seasons(), 60_000).await;
    floods_of_large_answers().await;
    stalled_requests().await;
    unread_answers().await;
    wrong_shapes().await;
}

/// Every kind of flood together, and then the two heaviest alone, beside 1,800 event streams and 2,000 uploads that stall.
async fn all_at_once() {
    let requests: Vec<(_, String, _)> = [
        ("/bowling/league", large_seasons().to_vec()),
        ("/pinball/max", large_boards().to_vec()),
        ("/bowling/stats", large_batches().to_vec()),
        ("/darts/x01?format=svg", vec![large_x01_picture(); 2]),
        // The first is the largest that counts as small, and eight of the second can run at once.
        ("/pinball/max", vec![board(170, 0.95), board(500, 0.95)]),
    ]
    .into_iter()
    .flat_map(|(path, bodies)| bodies.into_iter().map(move |body| ("POST", path.into(), body)))
    .chain([("GET", "/bowling/games".into(), Bytes::new())])
    .collect();
    let of_route = |route: &str| -> Vec<_> {
        requests.iter().filter(|(_, path, _)| path.starts_with(route)).cloned().collect()
    };
    // The smallest stall leaves the budget to the flood, and the largest takes all of it.
    for (route, stalled_bytes) in
        [("/", 8_000), ("/", 20_000), ("/", 1_000_000), ("/darts", 30_000), ("/pinball", 20_000)]
    {
        let folder = tempfile::tempdir().unwrap();
        let server = Process::start(alley().env("ALLEY_API_KEY", KEY).current_dir(&folder));
        let desk = server.client.bearing(KEY);
        let mut streams = Vec::new();
        for _ in 0..18 {
            let players = vec![json!({"name": "🎳".repeat(64)}); 12];
            let game =
                path_of(&desk.post("/bowling/games", json!({"players": players})).await.ok());
            streams.extend(join_all((0..100).map(|_| desk.follow(&game))).await);
        }
        large_games(&desk).await;
        let _stalled = stalled_uploads(&server, "/pinball/max", 2000, stalled_bytes).await;
        let name = format!("{route}*, with streams, and uploads stalled at {stalled_bytes} bytes");
        flood(&name, &server, &of_route(route)).await;
    }
}

/// A bad last cell makes the server read the whole board and search none of it.
async fn serpentine() {
    let server = Process::start(&mut alley());
    let mut rows = boards::serpentine(1000);
    let good = Bytes::from(json!({"board": rows}).to_string());
    rows[999][999] = 11;
    let bad = Bytes::from(json!({"board": rows}).to_string());
    let mut answered = Vec::new();
    let mut read = Vec::new();
    for _ in 0..21 {
        answered.push(timed(&server.client, "/pinball/max", good.clone(), &[200]).await.1);
        read.push(timed(&server.client, "/pinball/max", bad.clone(), &[422]).await.1);
    }
    let answered = percentile(&mut answered, 50);
    let read = percentile(&mut read, 50);
    println!(
        "1000×1000 serpentine: answered in {answered:.1} ms, read in {read:.1} ms, {:.2}×",
        answered / read
    );
}

fn large_boards() -> [Bytes; 2] {
    [board(1000, 0.3), board(1000, 0.95)]
}

fn board(size: usize, blocks: f64) -> Bytes {
    let mut rng = fastrand::Rng::with_seed(1);
    json!({"board": boards::random(&mut rng, size, size, blocks, &[])}).to_string().into()
}

/// Both are nearly 16 MiB. One has the most games, and the other the most detail.
fn large_batches() -> [Bytes; 2] {
    let many = json!({"marks": format!("{:150}", "X 7/ 9- X -8 8/ -6 X X X81")});
    let detailed = json!({"rolls": vec![json!({"standing": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}); 20]});
    [(many, 100_000), (detailed, 22_000)]
        .map(|(game, count)| json!({"games": vec![game; count]}).to_string().into())
}

/// 64 clients send `bodies` to `path`, beside 200 uploads that have stalled.
async fn flood_of_uploads(path: &str, bodies: &[Bytes], stalled_bytes: usize) {
    let server = Process::start(&mut alley());
    let _stalled = stalled_uploads(&server, path, 200, stalled_bytes).await;
    let requests: Vec<_> = bodies.iter().map(|body| ("POST", path.into(), body.clone())).collect();
    flood(&format!("{path}, uploads stalled at {stalled_bytes} bytes"), &server, &requests).await;
}

/// Each has sent up to `bytes` of its body, or as much as the server would take.
async fn stalled_uploads(
    server: &Process,
    path: &str,
    count: usize,
    bytes: usize,
) -> Vec<TcpStream> {
    let start =
        format!("POST {path} HTTP/1.1\r\nContent-Length: 4000000\r\n\r\n{}", " ".repeat(bytes));
    let stall = async |_| {
        let mut stream = TcpStream::connect(server.client.address).await.unwrap();
        let _ = timeout(Duration::from_secs(2), stream.write_all(start.as_bytes())).await;
        stream
    };
    join_all((0..count).map(stall)).await
}

/// Each dart wins a leg, and each leg is drawn with every name.
fn large_x01_picture() -> Bytes {
    let players = vec!["🎳".repeat(64); 12];
    let legs = json!({"players": players, "start": 2, "legs": 99, "darts": "D1 ".repeat(1177)});
    legs.to_string().into()
}

/// Small requests whose work or answer is as large as it can be.
async fn floods_of_large_answers() {
    let requests = [("POST", "/darts/x01?format=svg".into(), large_x01_picture())];
    flood("x01 pictures", &Process::start(&mut alley()), &requests).await;

    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(alley().env("ALLEY_API_KEY", KEY).current_dir(&folder));
    let desk = server.client.bearing(KEY);
    let games = large_games(&desk).await;
    let gets = |paths: Vec<String>| -> Vec<_> {
        paths.into_iter().map(|path| ("GET", path, Bytes::new())).collect()
    };
    let of_games = |route| gets(games.iter().map(|game| format!("{game}{route}")).collect());
    for (name, requests) in [
        ("games", of_games("")),
        ("sheets", of_games("?format=svg")),
        ("histories", of_games("/history")),
        ("lists", gets(vec!["/bowling/games".into(), "/bowling/changes".into()])),
        ("files", gets(vec![server.client.swagger_path().await, "/openapi.yaml".into()])),
    ] {
        flood(name, &server, &requests).await;
    }
}

/// The paths of a page of finished games.
async fn large_games(desk: &Client) -> Vec<String> {
    let name = "🎳".repeat(64);
    let mut games = Vec::new();
    for _ in 0..20 {
        let game = path_of(
            &desk
                .post("/bowling/games", json!({"players": vec![json!({"name": name}); 12]}))
                .await
                .ok(),
        );
        while desk.post(&format!("{game}/rolls"), json!({"roll": {"standing": [7, 10]}})).await.ok()
            ["up"]
            .is_object()
        {}
        games.push(game);
    }
    games
}

/// 64 clients share out `requests`, and each sends its own again and again.
async fn flood(name: &str, server: &Process, requests: &[(&'static str, String, Bytes)]) {
    let small = board(20, 0.3);
    let end = Instant::now() + FLOOD;
    let mut flooders = JoinSet::new();
    for (method, path, body) in requests.iter().cloned().cycle().take(64) {
        let client = server.client.bearing(KEY);
        flooders.spawn(async move {
            let mut answered = 0;
            while Instant::now() < end {
                let reply = client.try_send(method, &path, body.clone()).await;
                answered += u32::from(reply.is_ok_and(|reply| reply.status == 200));
            }
            answered
        });
    }
    // On a runtime of their own, so that the flood's client side does not count as latency.
    let probe = |path, body: Bytes| {
        let address = server.client.address;
        tokio::task::spawn_blocking(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(
                async {
                    let client = Client::new(address);
                    let mut times = Vec::new();
                    while Instant::now() < end {
                        times.push(timed(&client, path, body.clone(), &[200]).await.1);
                        tokio::time::sleep(Duration::from_millis(5)).await;
                    }
                    (times.len(), percentile(&mut times, 99))
                },
            )
        })
    };
    let bowling = probe("/bowling/score", r#"{"marks": "X 7/ 9-"}"#.into());
    let small = probe("/pinball/max", small);
    let mut charged = 0.0;
    while Instant::now() < end {
        charged = charged_mib(server).max(charged);
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let (games, bowling) = bowling.await.unwrap();
    let (boards, small) = small.await.unwrap();
    let answered: u32 = flooders.join_all().await.into_iter().sum();
    println!(
        "flood of {name}: peak {:.0} MiB, or {charged:.0} with the kernel's queues; bowling p99 {bowling:.1} ms of {games}; \
         small boards p99 {small:.0} ms of {boards}, all answered; {answered} of the flood answered",
        peak_mib(server),
    );
}

/// Both are nearly 4 MiB. One has the most games, and the other has lines that are as short as can
/// be, and is refused only once they are all read.
fn large_seasons() -> [Bytes; 2] {
    let mut lines = seasons::full(MAX_WEEKS, 0);
    for week in lines["weeks"].as_array_mut().unwrap() {
        let side = json!({"team": "T", "lineup": vec![json!({"bowler": "B", "games": [1]}); 20]});
        week["matches"] = json!(vec![[&side, &side]; 40]);
    }
    [seasons::full(60, 0), lines].map(|season| season.to_string().into())
}

async fn stalled_requests() {
    let post = |path, length| {
        format!("POST {path} HTTP/1.1\r\nContent-Length: {length}\r\n\r\n{}", " ".repeat(65_000))
    };
    for (name, request) in [
        ("a stalled head", format!("GET / HTTP/1.1\r\nX-Padding: {}", "x".repeat(65_000))),
        ("a stalled body", post("/bowling/score", 65_536)),
        ("a stalled board", post("/pinball/max", 65_536)),
        ("idle after a large body", post("/bowling/score", 65_000)),
    ] {
        let server = Process::start(&mut alley());
        let mut stalled = Vec::new();
        for _ in 0..SLOW_CLIENTS {
            stalled.push(slow_client(&server, &request).await);
        }
        report_slow_clients(name, &server).await;
    }
}

async fn unread_answers() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(alley().env("ALLEY_API_KEY", KEY).current_dir(&folder));
    let desk = server.client.bearing(KEY);
    let players = vec![json!({"name": "🎳".repeat(64)}); 12];
    for _ in 0..20 {
        assert_eq!(desk.post("/bowling/games", json!({"players": players})).await.status, 201);
    }
    for path in ["/bowling/games", "/openapi.yaml"] {
        let size = desk.get(path).await.text.len() / 1000;
        let request = format!("GET {path} HTTP/1.1\r\nAuthorization: Bearer {KEY}\r\n\r\n");
        let mut stalled = Vec::new();
        for _ in 0..SLOW_CLIENTS {
            let stream = slow_client(&server, &request).await;
            // One at a time, so that the database turns none of them away.
            stream.readable().await.unwrap();
            stalled.push(stream);
        }
        report_slow_clients(&format!("{size} kB of {path} unread"), &server).await;
    }
}

/// Sends `request`, and leaves the kernel little room for the answer.
async fn slow_client(server: &Process, request: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    // Ethernet's segment size. With loopback's own, the kernel would buffer megabytes.
    SockRef::from(&socket).set_tcp_mss(1460).unwrap();
    let mut stream = socket.connect(server.client.address).await.unwrap();
    // The server may close the connection before all of it is sent.
    let _ = stream.write_all(request.as_bytes()).await;
    stream
}

async fn report_slow_clients(name: &str, server: &Process) {
    let mut times = Vec::new();
    for _ in 0..200 {
        let game = r#"{"marks": "X 7/ 9-"}"#.into();
        times.push(timed(&server.client, "/bowling/score", game, &[200]).await.1);
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    println!(
        "{SLOW_CLIENTS} clients, {name}: peak {:.0} MiB, now {:.0} with the kernel's queues; bowling p99 {:.1} ms, all answered",
        peak_mib(server),
        charged_mib(server),
        percentile(&mut times, 99),
    );
}

async fn wrong_shapes() {
    let server = Process::start(&mut alley_under(&["prlimit", "--data=134217728"]));
    let many = |piece: &str| piece.repeat((16 * 1024 * 1024 - 32) / piece.len());
    for (name, path, body) in [
        ("deep nesting", "/pinball/max", format!(r#"{{"board": {}"#, many("["))),
        ("millions of rows", "/pinball/max", format!(r#"{{"board": [{}[0]]}}"#, many("[0],"))),
        ("one long row", "/pinball/max", format!(r#"{{"board": [[{}0]]}}"#, many("0,"))),
        ("one long string", "/pinball/max", format!(r#"{{"board": "{}"}}"#, many("\x7f"))),
        ("one long name", "/pinball/play", format!(r#"{{"{}": 0}}"#, many("x\\n"))),
        (
            "false counts",
            "/pinball/judge",
            format!("10000\n{}", many(&format!("1000\n{}", "0 ".repeat(1_000_000)))),
        ),
        ("one long number", "/pinball/judge", many("1")),
    ] {
        let (status, ms) = timed(&server.client, path, body.into(), &[400, 422]).await;
        println!("16 MiB, {name}: {status} in {ms:.0} ms");
    }
    println!("16 MiB bodies under a cap of 128 MiB: peak {:.0} MiB", peak_mib(&server));
}

async fn timed(client: &Client, path: &str, body: Bytes, allowed: &[u16]) -> (u16, f64) {
    let start = Instant::now();
    let reply = client.send("POST", path, body).await;
    assert!(allowed.contains(&reply.status), "{reply:?}");
    (reply.status, start.elapsed().as_secs_f64() * 1e3)
}
