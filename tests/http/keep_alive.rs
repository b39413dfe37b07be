//! A connection either stays open after an answer, or the answer says that it will not.

use tokio::io::AsyncWriteExt;

use crate::app::{self, raw, read_to_end};
use crate::live::Alley;

#[tokio::test]
async fn an_answer_that_leaves_the_body_unread_says_that_the_connection_closes() {
    let alley = Alley::start().await;
    for (start, rest, status) in [
        ("POST /bowling/games HTTP/1.1", "Content-Length: 2\r\n\r\n", "401"),
        ("POST /bowling/games HTTP/1.1", "Content-Length: 2\r\n\r\n{}", "401"),
        ("POST /qr HTTP/1.1", "Content-Length: 2\r\nExpect: 100-continue\r\n\r\n", "401"),
        ("POST /qr HTTP/1.0", "Content-Length: 2\r\nConnection: keep-alive\r\n\r\n", "401"),
        ("POST /nothing HTTP/1.1", "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n", "404"),
        ("POST /darts/score?x HTTP/1.1", "Content-Length: 2\r\n\r\n{", "400"),
        ("POST /darts/score HTTP/1.1", "Content-Length: 99999\r\n\r\n", "413"),
        ("GET /healthz HTTP/1.1", "Content-Length: 2\r\n\r\n", "200"),
    ] {
        let answer = read_to_end(raw(&alley.visitor, &format!("{start}\r\n{rest}")).await).await;
        assert_eq!(answer.split(' ').nth(1), Some(status), "{answer}");
        assert!(answer.contains("\r\nconnection: close\r\n"), "{start}: {answer}");
        assert!(!answer.contains("keep-alive"), "{start}: {answer}");
    }
}

#[tokio::test]
async fn any_other_answer_keeps_the_connection() {
    let app = app::start().await;
    for request in [
        "GET /nothing HTTP/1.1\r\n\r\n",
        "POST /nothing HTTP/1.1\r\nContent-Length: 0\r\n\r\n",
        "POST /darts/score HTTP/1.1\r\nContent-Length: 12\r\n\r\n{\"marks\":\"\"}",
        "POST /pinball/max HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}",
        "POST /darts/score HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
    ] {
        let mut stream = raw(&app, request).await;
        stream.write_all(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n").await.unwrap();
        let answers = read_to_end(stream).await;
        assert!(answers.ends_with("\r\n\r\nok\n"), "{answers}");
        assert_eq!(answers.matches("connection: close").count(), 1, "{answers}");
    }
}
