//! Each limit, made small enough to reach quickly.

use std::time::Duration;

use alley::server::Limits;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;

use crate::app::{self, begin_post, eventually, raw, read_to_end, until};
use crate::boards;

const BRIEF: Duration = Duration::from_millis(200);
const NEVER: Duration = Duration::from_secs(3600);
const KIB: usize = 1024;

fn padded(json: &str, length: usize) -> String {
    json.to_owned() + &" ".repeat(length - json.len())
}

/// One exchange on a connection that stays open.
async fn ask_health(stream: &mut TcpStream) {
    stream.write_all(b"HEAD /healthz HTTP/1.1\r\n\r\n").await.unwrap();
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(stream.read_u8().await.unwrap());
    }
    assert!(head.starts_with(b"HTTP/1.1 200"));
}

#[tokio::test]
async fn bodies_are_taken_up_to_their_size_and_no_further() {
    let app = app::start().await;
    for (path, json, limit, named) in [
        ("/darts/score", r#"{"marks": ""}"#, 64 * KIB, "64 KiB"),
        ("/bowling/league", r#"{"weeks": []}"#, 4 * KIB * KIB, "4 MiB"),
        ("/pinball/max", r#"{"board": [[0]]}"#, 16 * KIB * KIB, "16 MiB"),
    ] {
        app.send("POST", path, padded(json, limit)).await.ok();
        let reply = app.send("POST", path, padded(json, limit + 1)).await;
        reply.problem(413, "body_too_large");
        assert!(reply.text.contains(named));
    }
}

#[tokio::test]
async fn a_body_of_no_stated_length_is_cut_off_too() {
    let chunks = format!("8000\r\n{}\r\n", " ".repeat(0x8000)).repeat(3);
    let request =
        format!("POST /darts/score HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}");
    assert!(read_to_end(raw(&app::start().await, &request).await).await.contains("body_too_large"));
}

#[tokio::test]
async fn a_client_that_sends_all_of_a_refused_body_still_gets_the_refusal() {
    let body = " ".repeat(20 * KIB * KIB);
    let request =
        format!("POST /pinball/max HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    assert!(read_to_end(raw(&app::start().await, &request).await).await.contains("body_too_large"));
}

#[tokio::test]
async fn a_broken_body_is_a_400() {
    let request = "POST /darts/score HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nnonsense\r\n";
    assert!(read_to_end(raw(&app::start().await, request).await).await.contains("incomplete_body"));
}

#[tokio::test]
async fn huge_bodies_of_the_wrong_shape_are_refused() {
    let app = app::start().await;
    let many = |piece: &str| piece.repeat(4 * KIB * KIB / piece.len());
    for (path, body, status, code) in [
        ("max", format!(r#"{{"board": {}"#, many("[")), 400, "invalid_json"),
        ("max", format!(r#"{{"board": {}{}}}"#, many("["), many("]")), 422, "invalid_cell"),
        ("max", format!(r#"{{"board": [{}[0]]}}"#, many("[0],")), 422, "board_too_large"),
        ("max", format!(r#"{{"board": "{}"}}"#, many("x")), 422, "invalid_value"),
        ("max", format!(r#"{{"{}": 1}}"#, many("x")), 422, "unknown_field"),
        ("judge", format!("10000\n1000\n{}", many("1")), 422, "invalid_judge_input"),
    ] {
        let reply = app.send("POST", &format!("/pinball/{path}"), body).await;
        reply.problem(status, code);
        assert!(reply.text.len() < 400, "{:.500}", reply.text);
    }
}

#[tokio::test]
async fn a_head_is_taken_up_to_64_kib() {
    let app = app::start().await;
    for (padding, status) in [(63 * KIB, 200), (65 * KIB, 431)] {
        assert_eq!(
            app.with("x-padding", &"x".repeat(padding)).get("/healthz").await.status,
            status
        );
    }
}

#[tokio::test]
async fn a_slow_head_is_dropped() {
    let app = app::start_with(&[], Limits { head_time: BRIEF, ..Limits::default() }).await;
    for start in ["", "GET /healthz HTT"] {
        assert_eq!(read_to_end(raw(&app, start).await).await, "");
    }
}

#[tokio::test]
async fn an_idle_connection_outlasts_the_time_for_a_head_but_its_next_head_does_not() {
    let limits = Limits { head_time: BRIEF, ..Limits::default() };
    let mut stream = raw(&app::start_with(&["--idle-timeout", "3600"], limits).await, "").await;
    ask_health(&mut stream).await;
    sleep(3 * BRIEF).await;
    ask_health(&mut stream).await;

    stream.write_all(b"GET /").await.unwrap();
    eventually(async {
        while stream.write_all(b"a").await.is_ok() {
            sleep(BRIEF / 10).await;
        }
    })
    .await;
}

#[tokio::test]
async fn an_idle_connection_is_closed_at_its_setting() {
    let limits = Limits { head_time: NEVER, ..Limits::default() };
    let mut stream = raw(&app::start_with(&["--idle-timeout", "1"], limits).await, "").await;
    ask_health(&mut stream).await;
    assert_eq!(read_to_end(stream).await, "");
}

#[tokio::test]
async fn a_body_may_take_longer_than_a_head() {
    let app = app::start_with(&[], Limits { head_time: BRIEF, ..Limits::default() }).await;
    let mut stream = begin_post(&app, "/darts/score", 13).await;
    sleep(3 * BRIEF).await;
    stream.write_all(br#"{"marks": ""}"#).await.unwrap();
    assert!(read_to_end(stream).await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn a_body_that_trickles_runs_out_of_time() {
    let limits = Limits { body_time: NEVER, large_body_time: NEVER, ..Limits::default() };
    for (path, limits) in [
        ("/darts/score", Limits { body_time: BRIEF, ..limits.clone() }),
        ("/pinball/max", Limits { large_body_time: BRIEF, ..limits }),
    ] {
        let mut stream = begin_post(&app::start_with(&[], limits).await, path, 60_000).await;
        eventually(async {
            while tokio::time::timeout(BRIEF / 10, stream.peek(&mut [0])).await.is_err() {
                stream.write_all(b" ").await.unwrap();
            }
        })
        .await;
        assert!(read_to_end(stream).await.contains("body_timeout"));
    }
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped() {
    let app =
        app::start_with(&[], Limits { stall_time: BRIEF, head_time: NEVER, ..Limits::default() })
            .await;
    let path = app::start().await.swagger_path().await;
    let _stalled = raw(&app, &format!("GET {path} HTTP/1.1\r\n\r\n").repeat(50)).await;
    until(async || {
        let metrics = read_to_end(raw(&app, "GET /metrics HTTP/1.0\r\n\r\n").await).await;
        metrics.contains("/web/{*file}") && metrics.contains("alley_http_connections 1\n")
    })
    .await;
}

#[tokio::test]
async fn a_stalled_body_holds_the_request_budget_and_small_requests_do_not_need_it() {
    let limits = Limits { request_budget: 64 * KIB, body_time: NEVER, ..Limits::default() };
    let app = app::start_with(&[], limits).await;
    let darts =
        async |length| app.send("POST", "/darts/score", padded(r#"{"marks": ""}"#, length)).await;
    // Each gives its share back, though the connection stays open.
    darts(60_000).await.ok();
    darts(60_000).await.ok();

    // The stalled body and the whole one race for the budget, and the loser is refused.
    let (stalled, refusal) = eventually(async {
        loop {
            let mut stalled = begin_post(&app, "/darts/score", 65_000).await;
            stalled.write_all(&[b' '; 64_000]).await.unwrap();
            sleep(BRIEF / 10).await;
            let reply = darts(60_000).await;
            if reply.status != 200 {
                break (stalled, reply);
            }
        }
    })
    .await;
    refusal.problem(503, "overloaded");
    assert!(refusal.text.contains("64 KiB kept for large requests"));
    darts(8 * KIB).await.ok();
    drop(stalled);
    until(async || darts(60_000).await.status == 200).await;
}

#[tokio::test]
async fn a_large_head_needs_the_request_budget() {
    let app = app::start_with(&[], Limits { request_budget: 0, ..Limits::default() }).await;
    let padded = |length| app.with("x-padding", &"x".repeat(length));
    assert_eq!(padded(7 * KIB).get("/healthz").await.status, 200);
    assert!(padded(20 * KIB).try_send("GET", "/healthz", "").await.is_err());
}

#[tokio::test]
async fn a_client_that_falls_behind_is_dropped_only_if_its_answer_is_over_budget() {
    // More than the kernel will buffer.
    let path = app::start().await.swagger_path().await;
    let requests =
        format!("GET {path} HTTP/1.1\r\n\r\n").repeat(20) + "GET /healthz HTTP/1.0\r\n\r\n";
    for (answer_budget, is_kept) in [(4 * KIB * KIB, true), (64 * KIB, false)] {
        let app = app::start_with(&[], Limits { answer_budget, ..Limits::default() }).await;
        let mut behind = raw(&app, &requests).await;
        until(async || app.get("/metrics").await.text.contains("/web/{*file}")).await;
        sleep(BRIEF).await;
        app.post("/darts/score", json!({"marks": ""})).await.ok();

        let mut answers = Vec::new();
        let _ = eventually(behind.read_to_end(&mut answers)).await;
        assert_eq!(String::from_utf8_lossy(&answers).contains("HTTP/1.0 200"), is_kept);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_kernel_holds_little_for_a_client_that_does_not_read() {
    let app = app::start().await;
    let request = format!("GET {} HTTP/1.1\r\n\r\n", app.swagger_path().await);
    let stalled = raw(&app, &request.repeat(4)).await;
    stalled.readable().await.unwrap();
    sleep(BRIEF).await;
    let ports =
        [app.address, stalled.local_addr().unwrap()].map(|own| format!(":{:04X}", own.port()));
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let mut rows = table.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let row = rows.find(|row| row[1].ends_with(&ports[0]) && row[2].ends_with(&ports[1])).unwrap();
    let queued = usize::from_str_radix(&row[4][..8], 16).unwrap();
    assert!(queued < 256 * KIB, "{queued}");
}

#[tokio::test]
async fn past_the_connection_cap_only_probes_are_served() {
    let app =
        app::start_with(&[], Limits { connections: 1, body_time: NEVER, ..Limits::default() })
            .await;
    let first = begin_post(&app, "/darts/score", 10).await;
    let darts = async || app.post("/darts/score", json!({"marks": ""})).await;
    assert!(
        darts().await.problem(503, "overloaded")["detail"]
            .as_str()
            .unwrap()
            .contains("connections")
    );
    assert_eq!(app.get("/healthz").await.status, 200);
    drop(first);
    until(async || darts().await.status == 200).await;
}

#[tokio::test]
async fn a_crowd_of_large_bodies_takes_turns_in_the_budget() {
    let limits = Limits { request_budget: 2000 * KIB, budget_time: NEVER, ..Limits::default() };
    let app = app::start_with(&[], limits).await;
    let send = |_| app.send("POST", "/pinball/max", padded(r#"{"board": [[0]]}"#, 300 * KIB));
    for reply in eventually(futures_util::future::join_all((0..20).map(send))).await {
        reply.ok();
    }
}

#[tokio::test]
async fn a_large_body_is_charged_as_it_arrives_and_leaves_room_for_small_ones() {
    let limits = Limits { request_budget: 1600 * KIB, budget_time: BRIEF, ..Limits::default() };
    let app = app::start_with(&[], limits).await;
    let board = async |length| {
        app.send("POST", "/pinball/max", padded(r#"{"board": [[0]]}"#, length)).await
    };

    let mut upload = begin_post(&app, "/pinball/max", 1000 * KIB).await;
    board(1000 * KIB).await.ok();
    // The upload and the board race for the budget, and the loser is refused.
    eventually(async {
        loop {
            upload.write_all(&[b' '; 500 * KIB]).await.unwrap();
            sleep(BRIEF / 10).await;
            if board(1000 * KIB).await.status == 503 {
                break;
            }
            upload = begin_post(&app, "/pinball/max", 1000 * KIB).await;
        }
    })
    .await;
    app.post("/pinball/max", json!({"board": boards::serpentine(100)})).await.ok();
    drop(upload);
    until(async || board(1000 * KIB).await.status == 200).await;
}

#[tokio::test]
async fn a_request_that_never_finishes_cannot_outlast_the_drain() {
    let server =
        app::bind(&[], Limits { drain_time: BRIEF, body_time: NEVER, ..Limits::default() });
    let client = crate::client::Client::new(server.address());
    let mut stalled = None;
    eventually(server.run(async { stalled = Some(begin_post(&client, "/darts/score", 10).await) }))
        .await
        .unwrap();
    assert!(client.try_send("GET", "/healthz", "").await.is_err());
}
