//! The real binary, for tests and benchmarks.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::JoinHandle;

use crate::client::Client;

/// Killed when dropped.
pub struct Process {
    pub client: Client,
    child: Child,
    log: Option<JoinHandle<String>>,
}

/// The binary, with none of the caller's settings, on a free port.
pub fn alley() -> Command {
    alley_under(&[])
}

/// The same, run by another program such as `taskset`.
pub fn alley_under(wrapper: &[&str]) -> Command {
    let words = [wrapper, &[env!("CARGO_BIN_EXE_alley")]].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("ALLEY_"))
    {
        command.env_remove(name);
    }
    command.env("ALLEY_LISTEN", "127.0.0.1:0");
    command
}

/// Starts it and returns once it has logged `text`, which may be before it listens.
pub fn start_until(
    command: &mut Command,
    text: &str,
) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(lines.any(|line| line.contains(text)), "it never logged {text:?}");
    (child, lines)
}

pub fn signal(id: u32, name: &str) {
    let kill = format!("kill -{name} {id}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Process {
    /// Returns once the log has given the address, and has said that any database is open.
    pub fn start(command: &mut Command) -> Self {
        let has_key =
            command.get_envs().any(|(name, key)| name == "ALLEY_API_KEY" && key.is_some());
        Self::start_until(command, has_key.then_some("the database is open"))
    }

    /// Returns once the log has given the address, and after that any `text`.
    pub fn start_until(command: &mut Command, text: Option<&str>) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let mut log = String::new();
        let address = lines.by_ref().find_map(|line| {
            log += &format!("{line}\n");
            line.split_once("listening on http://")?.1.split(['"', ' ']).next()?.parse().ok()
        });
        let address = address.unwrap_or_else(|| panic!("it did not start: {log}"));
        if let Some(text) = text {
            let is_logged = lines
                .by_ref()
                .inspect(|line| log += &format!("{line}\n"))
                .any(|line| line.contains(text));
            assert!(is_logged, "it never logged {text:?}: {log}");
        }
        let log = std::thread::spawn(move || lines.fold(log, |log, line| log + &line + "\n"));
        Self { client: Client::new(address), child, log: Some(log) }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, name: &str) {
        signal(self.id(), name);
    }

    /// How it ended, and all that it logged.
    pub async fn wait(mut self) -> (ExitStatus, String) {
        let waiting =
            move || (self.child.wait().unwrap(), self.log.take().unwrap().join().unwrap());
        tokio::task::spawn_blocking(waiting).await.unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
