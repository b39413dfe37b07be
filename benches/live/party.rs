//! The memory that the largest party needs, within the limits on its changes.

use alley::engine::live::{MAX_GAMES_IN_SERIES, MAX_PLAYERS};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::{Client, path_of};
use crate::database::KEY;
use crate::measure::peak_mib;
use crate::process::Process;
use crate::sqlite;

pub async fn memory_of_the_largest() {
    let database = sqlite();
    let server = Process::start(&mut database.alley());
    let games = largest_party(&server.client.bearing(KEY)).await;
    println!("the largest party: {:.0} MiB to make", peak_mib(&server));
    drop(server);

    // Each in a new server, and to all of its games at once.
    for (work, method, route, body) in [
        ("read", "GET", "/history", ""),
        ("ask for the next game", "POST", "/next", ""),
        ("close", "PATCH", "", r#"{"closed": true}"#),
        ("erase", "POST", "/erase", ""),
        ("delete", "DELETE", "", ""),
    ] {
        let server = Process::start(&mut database.alley());
        let desk = server.client.bearing(KEY);
        let send = async |game: &String| desk.send(method, &format!("{game}{route}"), body).await;
        let replies = join_all(games.iter().map(send)).await;
        let done = replies.iter().filter(|reply| reply.status < 300).count();
        assert!(done > 0, "{:?}", replies[0]);
        println!(
            "the largest party: {:.0} MiB to {work}, {done} of {} done",
            peak_mib(&server),
            games.len()
        );
    }
}

/// Twelve teams with the longest names, whose games are filled with carries, edits and corrections.
async fn largest_party(desk: &Client) -> Vec<String> {
    let name = |number: usize| format!("{}{number:02}", "🎳".repeat(62));
    let players: Value = (0..MAX_PLAYERS)
        .map(|player| json!({"name": name(player), "team": name(player)}))
        .collect();
    let mut games =
        vec![path_of(&desk.post("/bowling/games", json!({"players": players})).await.ok())];
    for number in 1..=MAX_GAMES_IN_SERIES {
        let game = games[games.len() - 1].clone();
        while desk.post(&format!("{game}/rolls"), json!({"roll": 4})).await.ok()["up"].is_object() {
        }
        if number < MAX_GAMES_IN_SERIES {
            games.push(path_of(&desk.send("POST", &format!("{game}/next"), "").await.ok()));
        }
    }
    for pins in 1..=90 {
        let edit = json!({"handicap": pins}).to_string();
        desk.send("PATCH", &format!("{}/players/1", games[0]), edit).await.ok();
    }
    // Neither changes a total, so they need no room in the later games.
    let labels = json!({"name": name(99), "ref": name(99), "all_games": true});
    desk.send("PATCH", &format!("{}/players/1", games[0]), labels.to_string()).await.ok();
    let edit = json!({"name": name(99), "ref": name(99), "team": name(0)});
    let correction = json!({"rolls": [{"standing": [1, 2, 3, 4, 5, 6]}, {"standing": [1, 2]}]});
    for game in &games {
        for (method, route, body) in [("PATCH", "", &edit), ("PUT", "/frames/1", &correction)] {
            let path = format!("{game}/players/1{route}");
            let send = async || desk.send(method, &path, body.to_string()).await;
            while send().await.status == 200 {}
            send().await.problem(409, "too_many_changes");
        }
    }
    games
}
