//! A server inside the test's own runtime.

use alley::server::Limits;
use alley::server::{Server, Settings};
use clap::{Args, Command, FromArgMatches};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::client::Client;

pub async fn start() -> Client {
    start_with(&[], Limits::default()).await
}

pub async fn start_with(flags: &[&str], limits: Limits) -> Client {
    let server = bind(flags, limits);
    let client = Client::new(server.address());
    tokio::spawn(server.run(std::future::pending()));
    if flags.contains(&"--api-key") {
        let probe = client.with("connection", "close");
        until(async || probe.get("/readyz").await.status == 200).await;
    }
    client
}

pub fn bind(flags: &[&str], limits: Limits) -> Server {
    let command = Settings::augment_args(Command::new("alley")).mut_args(|arg| arg.env(None));
    let matches = command.get_matches_from([&["alley", "--listen", "127.0.0.1:0"], flags].concat());
    Server::bind(&Settings::from_arg_matches(&matches).unwrap(), limits).unwrap()
}

/// A connection that has sent `text`, for what a proper client would not do.
pub async fn raw(client: &Client, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(client.address).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// A POST whose handler is waiting for a body of `length` bytes.
pub async fn begin_post(client: &Client, path: &str, length: usize) -> TcpStream {
    let head = format!(
        "POST {path} HTTP/1.1\r\nContent-Length: {length}\r\nExpect: 100-continue\r\nConnection: close\r\n\r\n"
    );
    let mut stream = raw(client, &head).await;
    let mut interim = [0; 25];
    stream.read_exact(&mut interim).await.unwrap();
    assert_eq!(&interim, b"HTTP/1.1 100 Continue\r\n\r\n");
    stream
}

pub async fn read_to_end(mut stream: TcpStream) -> String {
    let mut text = String::new();
    eventually(stream.read_to_string(&mut text)).await.unwrap();
    text
}

/// Turns a hang into a failure. The time is far beyond anything that a passing test needs.
pub async fn eventually<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(std::time::Duration::from_secs(60), future)
        .await
        .expect("it never happened")
}

pub async fn until(condition: impl AsyncFn() -> bool) {
    eventually(async {
        while !condition().await {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
    })
    .await;
}

/// Equality, except that objects in `got` may have more fields.
#[track_caller]
pub fn assert_has(got: &Value, want: Value) {
    fn has(got: &Value, want: &Value) -> bool {
        match (got, want) {
            (Value::Object(got), Value::Object(want)) => {
                want.iter().all(|(name, want)| got.get(name).is_some_and(|got| has(got, want)))
            }
            (Value::Array(got), Value::Array(want)) => {
                got.len() == want.len() && got.iter().zip(want).all(|(got, want)| has(got, want))
            }
            _ => got == want,
        }
    }
    assert!(has(got, &want), "want {want}\n got {got}");
}

/// Fails if a generated file has drifted. With `UPDATE_GENERATED=1` it rewrites the file instead.
#[track_caller]
pub fn assert_is_committed(path: &str, generated: &str) {
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(path, generated).unwrap();
    }
    let is_current = std::fs::read_to_string(path).is_ok_and(|committed| committed == generated);
    assert!(is_current, "{path} is out of date. Run: UPDATE_GENERATED=1 cargo test");
}
