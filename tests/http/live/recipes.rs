//! The walk-through in the manual, exactly as it is written.

use std::process::Command;

use serde_json::json;

use crate::app::assert_has;
use crate::database::{Database, KEY};
use crate::process::Process;

#[tokio::test]
#[ignore = "needs bash, curl, jq and openssl"]
async fn the_walk_through_runs_and_opens_an_absent_newcomer_as_a_blind() {
    let blocks = include_str!("../../../docs/live-games.md").split("```sh\n").skip(1);
    let script = String::from_iter(blocks.filter_map(|block| block.split("```").next()));
    let as_a_newcomer = script.replace(r#", "entering_average": 160"#, "");
    for (script, blind) in [(script, 150), (as_a_newcomer, 120)] {
        let (database, folder) = (Database::new().await, tempfile::tempdir().unwrap());
        let server = Process::start(&mut database.alley());
        let script = script.replace("localhost:8080", &server.client.address.to_string());
        let mut shell = Command::new("bash");
        let output = shell.args(["-c", &script]).env("ALLEY_API_KEY", KEY).current_dir(&folder);
        let printed = String::from_utf8(output.output().unwrap().stdout).unwrap();
        let refusals =
            Vec::from_iter(printed.lines().filter(|line| line.contains("/docs/problems")));
        assert!(matches!(refusals[..], [only] if only.contains("lane_taken")), "{refusals:?}");

        let newest = server.client.bearing(KEY).get("/bowling/games?limit=1").await.ok();
        assert_has(&newest["games"][0]["players"][1], json!({"name": "Bo", "blind": blind}));
    }
}
