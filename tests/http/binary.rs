//! The command line, the log and signals.

use std::process::Command;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::app::{assert_has, begin_post, read_to_end, until};
use crate::client::Client;
use crate::process::{Process, alley};

/// What it said as it failed.
pub fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && !said.contains("panicked"), "{said}");
    said
}

#[test]
fn help_and_version() {
    let output = |flag| String::from_utf8(alley().arg(flag).output().unwrap().stdout).unwrap();
    assert!(output("--help").contains("ALLEY_LISTEN"));
    assert_eq!(output("--version"), concat!("alley ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_bad_setting_or_a_taken_port_exits_with_a_sentence() {
    assert!(failure(alley().env("ALLEY_LISTEN", "8080")).contains("a host and a port"));
    assert!(failure(alley().env("ALLEY_CORS_ORIGINS", "app.example")).contains("not an origin"));
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert!(
        failure(alley().args(["--listen", &address]))
            .contains(&format!("cannot listen on {address}"))
    );
}

#[test]
fn healthcheck_tells_a_live_server_from_a_frozen_one() {
    let server = Process::start(&mut alley());
    let mut check = alley();
    check
        .arg("healthcheck")
        .env("ALLEY_LISTEN", format!("0.0.0.0:{}", server.client.address.port()));
    assert!(check.status().unwrap().success());
    server.signal("STOP");
    assert!(failure(&mut check).contains("no healthy server"));
}

#[tokio::test]
async fn a_signal_lets_requests_finish() {
    for signal in ["TERM", "INT"] {
        let server = Process::start(&mut alley());
        let body = br#"{"marks": "1S2D*3T"}"#;
        let mut request = begin_post(&server.client, "/darts/score", body.len()).await;
        assert_eq!(server.client.get("/readyz").await.status, 200);

        server.signal(signal);
        let probe =
            async || Client::new(server.client.address).try_send("GET", "/readyz", "").await;
        until(async || probe().await.is_ok_and(|reply| reply.status != 200)).await;
        probe().await.unwrap().problem(503, "shutting_down");

        request.write_all(body).await.unwrap();
        assert!(read_to_end(request).await.contains(r#""total":37"#));
        let (status, log) = server.wait().await;
        assert!(
            status.success() && !log.contains("did not finish") && !log.contains("/darts"),
            "{log}"
        );
    }
}

#[tokio::test]
async fn the_access_log_can_be_turned_on_as_json() {
    let server =
        Process::start(alley().env("ALLEY_ACCESS_LOG", "1").args(["--log-format", "json"]));
    server.client.with("x-request-id", "abc").get("/web/private?private").await;
    server.signal("TERM");
    let (_, log) = server.wait().await;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_has(
        &lines[1],
        json!({"request_id": "abc", "method": "GET", "route": "/web/{*file}", "status": 404}),
    );
    assert!(!log.contains("private"));
}
