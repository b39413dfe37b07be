//! Tells a client when its connection will close because a request's body was left unread.
//!
//! hyper decides to close only after it has written the answer's head, so it cannot say so itself,
//! and the client would send its next request on a dead connection.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};

use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Version};
use axum::response::Response;
use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};

/// Whether some of the body of a connection's current request has yet to be read.
#[derive(Clone, Default)]
pub struct Unread(Arc<AtomicBool>);

pub struct WatchedBody {
    body: Incoming,
    unread: Unread,
}

impl Unread {
    pub fn watch(&self, body: Incoming) -> WatchedBody {
        self.0.store(!body.is_end_stream(), Ordering::Relaxed);
        WatchedBody { body, unread: self.clone() }
    }

    pub fn close_if_any(&self, mut response: Response, version: Version) -> Response {
        if self.0.load(Ordering::Relaxed) {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            // Otherwise hyper adds `keep-alive` for an HTTP/1.0 client that asked for it.
            *response.version_mut() = version;
        }
        response
    }
}

impl Body for WatchedBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(cx));
        if frame.is_none() {
            self.unread.0.store(false, Ordering::Relaxed);
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
