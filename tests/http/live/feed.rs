//! The feed of changes.

use std::cell::Cell;
use std::collections::BTreeMap;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Alley, Game};
use crate::client::Client;

/// Small, so that a party's changes often fall on several pages.
const PAGE: usize = 3;

/// Another system's copy of the games, by id.
#[derive(Default)]
pub struct Reader {
    pub games: BTreeMap<String, Value>,
    cursor: Option<String>,
}

impl Reader {
    pub async fn catch_up(&mut self, desk: &Client) {
        while self.read_page(desk).await == PAGE {}
    }

    /// How many games and deletions it held.
    pub async fn read_page(&mut self, desk: &Client) -> usize {
        let after = self.cursor.as_ref().map_or(String::new(), |cursor| format!("&after={cursor}"));
        let page = desk.get(&format!("/bowling/changes?limit={PAGE}{after}")).await.ok();
        let games = page["games"].as_array().unwrap();
        let deleted = page["deleted"].as_array().unwrap();
        for game in games {
            self.games.insert(game["id"].as_str().unwrap().to_owned(), game.clone());
        }
        for id in deleted {
            self.games.remove(id.as_str().unwrap());
        }
        self.cursor = Some(page["cursor"].as_str().unwrap().to_owned());
        games.len() + deleted.len()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reader_ends_up_with_the_stored_games_while_two_replicas_write() {
    let alley = Alley::start().await;
    let desks = [alley.desk.clone(), alley.replica().await];
    let write = async |desk: &Client| {
        for round in 0..6 {
            let game = Game::open(desk, json!({"players": [{"name": "A"}]})).await;
            game.roll(round).await.ok();
            game.act("/finish").await.ok();
            game.act("/next").await.ok();
            game.send("PUT", "/players/1/frames/1", json!({"marks": "X"})).await.ok();
            if round % 2 == 0 {
                assert_eq!(desk.send("DELETE", &game.path, "").await.status, 204);
            }
        }
    };
    let is_writing = Cell::new(true);
    let writers = async {
        join_all(desks.iter().cycle().take(6).map(write)).await;
        is_writing.set(false);
    };
    let mut reader = Reader::default();
    let reading = async {
        for desk in desks.iter().cycle().take_while(|_| is_writing.get()) {
            reader.read_page(desk).await;
        }
    };
    tokio::join!(writers, reading);
    reader.catch_up(&alley.desk).await;
    assert_eq!(reader.read_page(&alley.desk).await, 0);

    let list = alley.desk.get("/bowling/games?limit=100").await.ok();
    let stored = list["games"].as_array().unwrap();
    assert_eq!((stored.len(), reader.games.len()), (54, 54));
    for game in stored {
        let copy = &reader.games[game["id"].as_str().unwrap()];
        assert_eq!(copy["version"], game["version"]);
        let has_lost_game_1 = game["series_game"] == 2 && game["previous_game"].is_null();
        assert_eq!(copy["players"][0]["series_total"], if has_lost_game_1 { 0 } else { 10 });
    }
}
