//! What happens around every request: its id, its metrics, its log line, and catching a panic.
//!
//! One layer does all four, because each layer of a router costs allocations on every request.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue};
use axum::response::{IntoResponse, Response};
use axum::routing::Route;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tower::{Layer, Service};

use super::metrics::{Labels, Metrics};
use crate::api::http::{Cause, Problem};

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

#[derive(Clone)]
pub struct Observer {
    pub metrics: Arc<Metrics>,
    pub access_log: bool,
}

#[derive(Clone)]
pub struct Observed {
    observer: Observer,
    route: Route,
}

impl Layer<Route> for Observer {
    type Service = Observed;

    fn layer(&self, route: Route) -> Observed {
        Observed { observer: self.clone(), route }
    }
}

impl Service<Request> for Observed {
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let observer = self.observer.clone();
        let start = Instant::now();
        let id = request_id(&request);
        let method = request.method().clone();
        let route = request.extensions().get::<MatchedPath>().cloned();
        Box::pin(AssertUnwindSafe(self.route.call(request)).catch_unwind().map(move |outcome| {
            let Ok(mut response) =
                outcome.unwrap_or_else(|_| Ok(Problem::internal("a panic").into_response()));
            observer.record(&Labels::new(&method, route, response.status()), &id, start, &response);
            response.headers_mut().insert(REQUEST_ID, id);
            Ok(response)
        }))
    }
}

impl Observer {
    fn record(&self, labels: &Labels, id: &HeaderValue, start: Instant, response: &Response) {
        let time = start.elapsed();
        self.metrics.record(labels, time);
        let method = labels.method;
        let route = labels.route.as_str();
        let status = labels.status;
        let request_id = || id.to_str().unwrap_or_default();
        if let Some(Cause(cause)) = response.extensions().get() {
            tracing::error!(
                request_id = request_id(),
                method,
                route,
                status,
                cause,
                "request failed"
            );
        }
        if self.access_log {
            let ms = time.as_micros() as f64 / 1000.0;
            tracing::info!(request_id = request_id(), method, route, status, ms, "request");
        }
    }
}

/// The client's own, if it is short and plain enough for a log, and otherwise a new one.
fn request_id(request: &Request) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=128).contains(&id.len())
            && id
                .as_bytes()
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte))
    };
    let sent = request.headers().get(REQUEST_ID).filter(is_plain);
    sent.cloned().unwrap_or_else(|| fastrand::u64(10u64.pow(18)..10u64.pow(19)).into())
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::body::Body;
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_500_for_that_request_alone() {
        async fn fail() {
            panic!("a private detail");
        }
        let observer =
            Observer { metrics: Metrics::new(crate::api::LiveGames::Off), access_log: false };
        let router =
            Router::new().route("/fail", get(fail)).route("/fine", get("fine")).layer(observer);
        let send = async |path| {
            router.clone().oneshot(Request::get(path).body(Body::empty()).unwrap()).await.unwrap()
        };

        let response = send("/fail").await;
        assert_eq!(response.status(), 500);
        assert!(response.headers().contains_key(REQUEST_ID));
        let body = axum::body::to_bytes(response.into_body(), 1000).await.unwrap();
        let body = String::from_utf8_lossy(&body);
        assert!(body.contains("internal_error") && !body.contains("private"));
        assert_eq!(send("/fine").await.status(), 200);
    }
}
