use std::io::{IsTerminal, stderr};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::layer;
use tracing_subscriber::prelude::*;

use super::settings::{LogFormat, Settings};

/// Sends this crate's events, and panics, to standard error.
pub fn start(settings: &Settings) {
    // Libraries may log URIs or connection settings, which hold secrets.
    let filter =
        Targets::new().with_target("alley", settings.log_level).with_default(LevelFilter::OFF);
    let lines = layer().with_writer(stderr).with_target(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = ?panic.to_string(), "panicked")));
}
