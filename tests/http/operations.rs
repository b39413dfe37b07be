//! Request ids, metrics and CORS.

use alley::server::Limits;
use serde_json::json;

use crate::app;
use crate::openapi::{document, entries, operations};

#[tokio::test]
async fn a_plain_request_id_is_kept_and_any_other_is_replaced() {
    let app = app::start().await;
    assert_eq!(
        app.with("x-request-id", "lane-7:42").get("/nothing").await.header("x-request-id"),
        "lane-7:42"
    );
    let first = app.get("/healthz").await;
    let second = app.with("x-request-id", "a \"b\"").get("/healthz").await;
    assert_ne!(first.header("x-request-id"), second.header("x-request-id"));
    assert!(!second.header("x-request-id").contains('"'));
}

#[tokio::test]
async fn metrics_count_by_template_and_not_by_what_was_sent() {
    let app = app::start().await;
    app.post("/darts/score", json!({"marks": "1S"})).await.ok();
    app.post("/darts/score", json!({"marks": "2S"})).await.ok();
    app.get("/web/private").await;
    app.send("PRIVATE", "/private", "").await;
    let metrics = app.get("/metrics").await.text;
    for line in [
        r#"{method="POST",route="/darts/score",status="200"} 2"#,
        r#"{method="GET",route="/web/{*file}",status="404"} 1"#,
        r#"{method="other",route="unmatched",status="404"} 1"#,
    ] {
        assert!(
            metrics.contains(&format!("alley_http_request_duration_seconds_count{line}")),
            "{metrics}"
        );
    }
    assert!(!metrics.to_lowercase().contains("private"));
}

#[tokio::test]
async fn only_listed_origins_are_let_in() {
    const ALLOW: &str = "access-control-allow-origin";
    let closed = app::start().await.with("origin", "https://app.example");
    assert!(!closed.get("/healthz").await.headers.contains_key(ALLOW));

    let flags = ["--cors-origins", "https://App.example:443/, http://localhost:5173"];
    let open =
        app::start_with(&flags, Limits::default()).await.with("origin", "https://app.example");
    let preflight = open
        .with("access-control-request-method", "POST")
        .send("OPTIONS", "/bowling/score", "")
        .await;
    assert_eq!(preflight.header(ALLOW), "https://app.example");
    assert!(preflight.header("access-control-allow-headers").contains("idempotency-key"));
    assert!(open.get("/nothing").await.header("access-control-expose-headers").contains("etag"));
    assert!(
        !open
            .with("origin", "https://other.example")
            .get("/healthz")
            .await
            .headers
            .contains_key(ALLOW)
    );
}

#[tokio::test]
async fn another_origin_may_send_and_read_every_documented_header() {
    let app = app::start_with(&["--cors-origins", "*"], Limits::default()).await;
    let app = app.with("origin", "https://app.example");
    let lists = |list: &str, name: &str| list.split(',').any(|own| own.eq_ignore_ascii_case(name));
    let answer = app.get("/healthz").await;
    let exposed = answer.header("access-control-expose-headers");
    let mut sent = vec!["Authorization", "Content-Type", "X-Request-Id"];
    let mut read = vec!["Allow", "Date", "Idempotent-Replayed", "Retry-After", "X-Request-Id"];

    let document = document(&app).await;
    for (path, method, operation) in operations(&document) {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let headers = parameters.filter(|parameter| parameter["in"] == "header");
        sent.extend(headers.map(|header| header["name"].as_str().unwrap()));
        for (_, response) in entries(&operation["responses"]) {
            read.extend(entries(&response["headers"]).map(|(name, _)| name.as_str()));
        }

        let asking = app
            .with("access-control-request-method", &method.to_uppercase())
            .with("access-control-request-headers", &sent.join(","));
        let preflight = asking.send("OPTIONS", path, "").await;
        assert_eq!(preflight.status, 200, "{path}");
        assert!(lists(preflight.header("access-control-allow-methods"), method), "{method}");
        for name in &sent {
            assert!(lists(preflight.header("access-control-allow-headers"), name), "{name}");
        }
    }
    for name in &read {
        assert!(lists(exposed, name), "{name}");
    }
    assert!(sent.contains(&"If-None-Match") && read.contains(&"ETag"));
}

#[tokio::test]
async fn a_page_file_is_not_sent_again_while_it_is_the_same() {
    let app = app::start().await;
    let page = app.get("/").await;
    let knowing = app.with("if-none-match", page.header("etag"));
    assert_eq!(knowing.get("/").await.status, 304);
    let main = page.text.split('"').find(|part| part.ends_with("/main.js")).unwrap();
    let plain = knowing.get(&format!("/{main}")).await;
    assert!(plain.header("cache-control").contains("immutable") && plain.text.contains("import("));
    for (accepted, coding) in [("br, gzip", Some("gzip")), ("gzip;q=0", None)] {
        let reply = app.with("accept-encoding", accepted).get(&format!("/{main}")).await;
        assert_eq!(reply.headers.get("content-encoding").map(|it| it.to_str().unwrap()), coding);
    }
    app.get("/web/0123456789abcdef/main.js").await.problem(404, "not_found");
}
