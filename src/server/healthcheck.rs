//! `alley healthcheck`, for an image that has no curl.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::Error;

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

/// Succeeds if the server that listens on `address` answers `/healthz` with 200.
pub fn healthcheck(mut address: SocketAddr) -> Result<(), Error> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    probe(address).map_err(|cause| Error::Unhealthy { address, cause })
}

fn probe(address: SocketAddr) -> io::Result<()> {
    const HEALTHY: &[u8] = b"HTTP/1.1 200";
    let mut stream = TcpStream::connect_timeout(&address, PROBE_TIMEOUT)?;
    stream.set_read_timeout(Some(PROBE_TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut status = [0; HEALTHY.len()];
    stream.read_exact(&mut status)?;
    if status == HEALTHY { Ok(()) } else { Err(io::Error::other("/healthz did not answer 200")) }
}
