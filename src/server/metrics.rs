//! `GET /metrics`

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::MatchedPath;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::response::IntoResponse;
use prometheus_client::encoding::{EncodeLabelSet, EncodeLabelValue, LabelValueEncoder, text};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use utoipa_axum::routes;

use crate::api::http::{NO_STORE, Problem};
use crate::api::{LiveGames, Routes};

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Histogram>,
    pub connections: Gauge,
    live: LiveGames,
    database_up: Gauge,
    event_streams: Gauge,
}

/// Every label has a small, fixed set of values, whatever clients send.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Labels {
    pub method: &'static str,
    pub route: Route,
    pub status: u16,
}

/// A route's template. The path itself may hold a game's secret id.
#[derive(Clone, Debug)]
pub struct Route(Option<MatchedPath>);

impl Metrics {
    pub fn new(live: LiveGames) -> Arc<Self> {
        const BUCKETS: [f64; 10] = [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1.0, 5.0];
        let requests: Family<Labels, Histogram> =
            Family::new_with_constructor(|| Histogram::new(BUCKETS));
        let connections = Gauge::default();
        let mut registry = Registry::with_prefix("alley");
        registry.register(
            "http_request_duration_seconds",
            "Time from a request's head to its answer's",
            requests.clone(),
        );
        registry.register("http_connections", "Open connections", connections.clone());
        let (database_up, event_streams) = (Gauge::default(), Gauge::default());
        if matches!(live, LiveGames::On(_)) {
            registry.register(
                "database_up",
                "Whether the database can be read and written",
                database_up.clone(),
            );
            registry.register("event_streams", "Open event streams", event_streams.clone());
        }
        Arc::new(Self { registry, requests, connections, live, database_up, event_streams })
    }

    pub fn routes(self: &Arc<Self>) -> Routes {
        Routes::new().routes(routes!(scrape)).layer(Extension(self.clone()))
    }

    pub fn record(&self, labels: &Labels, time: Duration) {
        self.requests.get_or_create(labels).observe(time.as_secs_f64());
    }
}

/// Read the metrics
#[utoipa::path(
    get, path = "/metrics", tag = "operations", operation_id = "read_metrics",
    responses((status = OK, description = "For Prometheus.", body = String, content_type = "application/openmetrics-text")),
)]
async fn scrape(Extension(metrics): Extension<Arc<Metrics>>) -> Result<impl IntoResponse, Problem> {
    if let Some(live) = metrics.live.if_open() {
        metrics.database_up.set(live.database_is_up().await.into());
        metrics.event_streams.set(live.open_streams() as i64);
    }
    let mut page = String::new();
    text::encode(&mut page, &metrics.registry).map_err(Problem::internal)?;
    let form = [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    Ok((NO_STORE, form, page))
}

impl Labels {
    pub fn new(method: &Method, route: Option<MatchedPath>, status: StatusCode) -> Self {
        const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
        let method = METHODS.into_iter().find(|known| method == known).unwrap_or("other");
        Self { method, route: Route(route), status: status.as_u16() }
    }
}

impl Route {
    pub fn as_str(&self) -> &str {
        self.0.as_ref().map_or("unmatched", MatchedPath::as_str)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Route {}

impl std::hash::Hash for Route {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl EncodeLabelValue for Route {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> std::fmt::Result {
        EncodeLabelValue::encode(&self.as_str(), encoder)
    }
}
