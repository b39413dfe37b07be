//! A small HTTP client for tests and benchmarks.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

use std::net::SocketAddr;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::Value;

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    http: reqwest::Client,
    headers: HeaderMap,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let http = reqwest::Client::builder().no_proxy().read_timeout(Duration::from_secs(60));
        // Shorter than the server keeps an idle connection.
        let http = http.pool_idle_timeout(Duration::from_secs(5)).build().unwrap();
        Self { address, http, headers: HeaderMap::new() }
    }

    /// A client that also sends this header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(name, value.parse().unwrap());
        client
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let method = Method::from_bytes(method.as_bytes()).unwrap();
        self.http
            .request(method, format!("http://{}{path}", self.address))
            .headers(self.headers.clone())
    }

    pub async fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl Into<reqwest::Body>,
    ) -> reqwest::Result<Reply> {
        let response = self.request(method, path).body(body).send().await?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        Ok(Reply { status, headers, text: response.text().await? })
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<reqwest::Body>) -> Reply {
        self.try_send(method, path, body).await.unwrap()
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string()).await
    }
}

impl Reply {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// The JSON of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{} {:.500}", self.status, self.text);
        assert_eq!(self.header("content-type"), "application/json");
        serde_json::from_str(&self.text).unwrap()
    }

    /// The JSON of a well-formed problem with this status and code.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(self.status, status, "{:.500}", self.text);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(self.headers.contains_key("retry-after"), status == 503);
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert!(problem["status"] == status && problem["code"] == code, "{problem}");
        assert_eq!(problem["type"], format!("/docs/problems#{code}"));
        assert!(problem["title"].is_string() && problem["detail"].is_string(), "{problem}");
        problem
    }
}

/// A stream of server-sent events.
pub struct Events {
    response: reqwest::Response,
    unread: Vec<u8>,
}

impl Client {
    pub fn bearing(&self, secret: &str) -> Self {
        self.with("authorization", &format!("Bearer {secret}"))
    }

    /// The path of the largest file that is served.
    pub async fn swagger_path(&self) -> String {
        let page = self.get("/docs/").await.text;
        let path = page.split('"').find(|part| part.ends_with("swagger-ui-bundle.js")).unwrap();
        path.trim_start_matches("..").into()
    }

    pub async fn follow(&self, game: &str) -> Events {
        let response = self.request("GET", &format!("{game}/events")).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Events { response, unread: Vec::new() }
    }
}

impl Events {
    /// The next event or comment as it was written, or `None` at the stream's end.
    pub async fn block(&mut self) -> Option<String> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                return Some(String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap());
            }
            self.unread.extend(self.response.chunk().await.unwrap()?);
        }
    }

    pub async fn game(&mut self) -> Value {
        let block = self.block().await.expect("the stream has ended");
        let (id, data) =
            block.split_once("\ndata: ").unwrap_or_else(|| panic!("not a game: {block:?}"));
        let game: Value = serde_json::from_str(data).unwrap();
        assert_eq!(id, format!("id: {}", game["version"]));
        game
    }
}

/// The path of a game or a lane's link.
pub fn path_of(game: &Value) -> String {
    format!("/bowling/games/{}", game["id"].as_str().unwrap())
}
