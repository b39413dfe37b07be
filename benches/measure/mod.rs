#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::net::SocketAddr;
use std::process::Command;

use crate::process::Process;

pub fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() * percent / 100]
}

/// The most memory that the process has had resident.
pub fn peak_mib(process: &Process) -> f64 {
    status_mib(process, "VmHWM:")
}

/// What a container is charged for now: the server's own memory, and the queues of its connections.
pub fn charged_mib(server: &Process) -> f64 {
    status_mib(server, "VmRSS:") + queued_mib(server.client.address)
}

fn status_mib(process: &Process, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let size = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    size.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

fn queued_mib(server: SocketAddr) -> f64 {
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let rows = table.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let own = rows.filter(|row| row[1].ends_with(&format!(":{:04X}", server.port())));
    let queues =
        own.flat_map(|row| row[4].split(':').map(|hex| u64::from_str_radix(hex, 16).unwrap()));
    queues.sum::<u64>() as f64 / f64::from(1 << 20)
}

/// Requests a second, with wrk on these `cores`.
pub fn wrk(cores: &str, flags: &[&str], server: SocketAddr, path: &str, body: &str) -> f64 {
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, format!("wrk.method = 'POST'\nwrk.body = '{body}'\n")).unwrap();
    let mut wrk = Command::new("taskset");
    wrk.args(["-c", cores, "wrk", "-t1"]).args(flags).arg("-s").arg(script.path());
    let output = wrk.arg(format!("http://{server}{path}")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:"));
    rate.expect("wrk must be installed").trim().parse().unwrap()
}
