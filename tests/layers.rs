//! Imports go only the ways that docs/architecture.md allows.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and the others that it may use.
const LAYERS: [(&str, &[&str]); 5] = [
    ("engine", &[]),
    ("render", &["engine"]),
    ("store", &["engine"]),
    ("api", &["engine", "render", "store"]),
    ("server", &["engine", "render", "store", "api"]),
];
const VIEWS: [&str; 7] = ["bowling", "pinball", "darts", "desk", "scoreboard", "console", "shared"];

/// Each file under this folder of `src`, with its text.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    let paths = entries.unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(path),
        false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    };
    paths.flat_map(read).collect()
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (layer, below) in LAYERS {
        for (path, text) in sources(layer) {
            for rest in text.split("crate::").skip(1) {
                let used = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(used == layer || below.contains(&used), "{path:?} uses crate::{used}");
            }
        }
    }
}

#[test]
fn the_engine_uses_no_http_json_sql_clock_or_async() {
    for (path, text) in sources("engine") {
        for word in ["axum", "http::", "serde", "sqlx", "jiff", "std::time", "tokio", "async "] {
            assert!(!text.contains(word), "{path:?} has {word}");
        }
    }
}

#[test]
fn a_view_imports_only_from_itself_and_shared() {
    for view in VIEWS {
        let allowed = |path: &Path| {
            let folder = path.iter().rev().take_while(|part| *part != "web").last().unwrap();
            folder == view || folder == "shared"
        };
        for (path, text) in sources(Path::new("web").join(view)) {
            for import in text.split('"').filter(|part| part.starts_with("../")) {
                let imported = path.with_file_name(import).canonicalize().unwrap();
                assert!(allowed(&imported), "{path:?} imports {import}");
            }
        }
    }
}
