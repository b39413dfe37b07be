use std::net::{SocketAddr, ToSocketAddrs};

use axum::http::{HeaderValue, Uri};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum, value_parser};
use tracing::level_filters::LevelFilter;

#[derive(Clone, Args)]
pub struct Settings {
    /// The address to serve on
    #[arg(long, env = "ALLEY_LISTEN", default_value = "127.0.0.1:8080", value_name = "HOST:PORT", value_parser = address, global = true)]
    pub listen: SocketAddr,

    /// Turns live games on, and may do everything: 16 characters or more
    #[arg(long, env = "ALLEY_API_KEY", hide_env_values = true, value_name = "KEY")]
    pub api_key: Option<String>,

    /// A second API key that works too, while clients change over
    #[arg(long, env = "ALLEY_PREVIOUS_API_KEY", hide_env_values = true, value_name = "KEY")]
    pub previous_api_key: Option<String>,

    /// A key for the front desk, which cannot delete games, erase people or set up lanes
    #[arg(long, env = "ALLEY_STAFF_KEY", hide_env_values = true, value_name = "KEY")]
    pub staff_key: Option<String>,

    /// Where live games are kept: sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(
        long,
        env = "ALLEY_DATABASE_URL",
        hide_env_values = true,
        default_value = "sqlite://alley.db",
        value_name = "URL"
    )]
    pub database_url: String,

    /// Origins whose pages may call the API, separated by commas, or * for all
    #[arg(long, env = "ALLEY_CORS_ORIGINS", default_value = "", hide_default_value = true, value_name = "ORIGINS", value_parser = origins)]
    pub cors_origins: Origins,

    /// How long to keep a connection between requests. Make it longer than your load balancer does
    #[arg(long, env = "ALLEY_IDLE_TIMEOUT", default_value_t = 75, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=86_400))]
    pub idle_timeout: u64,

    /// The least severe messages to log: off, error, warn, info or debug
    #[arg(long, env = "ALLEY_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub log_level: LevelFilter,

    /// The form of the log, which goes to standard error
    #[arg(long, env = "ALLEY_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    /// Log a line for every request
    #[arg(long, env = "ALLEY_ACCESS_LOG", action = ArgAction::SetTrue, value_parser = BoolishValueParser::new())]
    pub access_log: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone)]
pub enum Origins {
    Any,
    Only(Vec<HeaderValue>),
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("write a host and a port, like 127.0.0.1:8080 or [::]:8080")
}

fn origins(text: &str) -> Result<Origins, String> {
    if text.trim() == "*" {
        return Ok(Origins::Any);
    }
    let parse = |text| {
        origin(text)
            .ok_or_else(|| format!("{text:?} is not an origin like https://app.example.com"))
    };
    text.split(',')
        .map(str::trim)
        .filter(|text| !text.is_empty())
        .map(parse)
        .collect::<Result<_, _>>()
        .map(Origins::Only)
}

/// As a browser would send it, since origins are compared byte for byte.
fn origin(text: &str) -> Option<HeaderValue> {
    let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
    let scheme = uri.scheme_str()?;
    let host = uri.host().filter(|host| !host.contains('*'))?;
    let origin = match (scheme, uri.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    origin.parse().ok().filter(|_| uri.path() == "/" && uri.query().is_none())
}
