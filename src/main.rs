use std::io;
use std::process::ExitCode;

use alley::server::{self, Error, Limits, Server, Settings};
use clap::{Parser, Subcommand};

/// glibc's allocator holds on to large freed buffers, which count against a memory cap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Scores bowling, pinball and darts over HTTP. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Exit with 0 if the server at --listen is healthy, and 1 if not
    Healthcheck,
}

fn main() -> ExitCode {
    let Cli { command, settings } = Cli::parse();
    let outcome = match command {
        Some(Command::Healthcheck) => server::healthcheck(settings.listen),
        None => serve(&settings),
    };
    if let Err(error) = outcome {
        eprintln!("alley: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn serve(settings: &Settings) -> Result<(), Error> {
    server::logging::start(settings);
    let limits = Limits::default();
    // The usual soft limit of 1,024 files is below the cap on connections.
    if rlimit::increase_nofile_limit(2 * limits.connections as u64)? <= limits.connections as u64 {
        tracing::warn!("the limit on open files is too low for {} connections", limits.connections);
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(settings, limits)?;
        tracing::info!(
            "alley {} is listening on http://{}",
            env!("CARGO_PKG_VERSION"),
            server.address()
        );
        server.run(stop).await
    });
    // A job whose client has left is not worth waiting for.
    runtime.shutdown_background();
    outcome
}

/// The handlers are installed at once: as PID 1, a process ignores signals until it has them.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
