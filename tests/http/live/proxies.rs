//! What caches and compressing proxies need.

use super::Alley;

#[tokio::test]
async fn a_tag_matches_after_a_proxy_has_marked_its_compression() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    for coding in ["gzip", "br", "zstd", "deflate"] {
        let own = game.get("").await.header("etag").to_owned();
        let marked = format!("{}-{coding}\"", own.trim_end_matches('"'));
        assert_eq!(game.with("if-none-match", &marked).get("").await.status, 304);
        game.with("if-match", &marked).roll(1).await.ok();
        game.with("if-match", &marked).roll(1).await.problem(412, "stale_version");
    }
}

#[tokio::test]
async fn no_cache_may_keep_a_vacant_lane_or_any_other_problem() {
    let alley = Alley::start().await;
    let vacant = alley.lane(1).await.get("").await;
    vacant.problem(404, "no_such_game");
    for reply in [vacant, alley.visitor.get("/nowhere").await, alley.visitor.get("/readyz").await] {
        assert_eq!(reply.header("cache-control"), "no-store");
    }
}
