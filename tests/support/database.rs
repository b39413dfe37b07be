//! A scratch database: on the PostgreSQL server that `TEST_POSTGRES_URL` names, or else SQLite.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

use std::path::{Path, PathBuf};
use std::process::Command;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use crate::process::alley;

pub const KEY: &str = "a-key-for-the-tests";

/// Removed when dropped.
pub struct Database {
    pub url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Server { url: String, name: String },
}

impl Database {
    pub async fn new() -> Self {
        Self::with(Path::new(env!("CARGO_TARGET_TMPDIR")), "").await
    }

    /// SQLite's goes in `folder`. PostgreSQL's is made with `options`.
    pub async fn with(folder: &Path, options: &str) -> Self {
        let Ok(server) = std::env::var("TEST_POSTGRES_URL") else { return Self::sqlite(folder) };
        let name = format!("alley_test_{}", fastrand::u64(..));
        execute(&mut connect(&server).await, &format!("CREATE DATABASE {name} {options}")).await;
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), home: Home::Server { url: server, name } }
    }

    /// For a test that means nothing on SQLite.
    pub async fn postgres(options: &str) -> Self {
        let database = Self::with(Path::new(env!("CARGO_TARGET_TMPDIR")), options).await;
        assert!(database.is_postgres(), "TEST_POSTGRES_URL is not set");
        database
    }

    pub fn sqlite(folder: &Path) -> Self {
        let folder = TempDir::new_in(folder).unwrap();
        Self {
            url: format!("sqlite://{}/alley.db?mode=rwc", folder.path().display()),
            home: Home::Folder(folder),
        }
    }

    /// A backup, restored somewhere else. No server may be using this one.
    pub async fn copy(&self) -> Self {
        if let Home::Server { name, .. } = &self.home {
            return Self::postgres(&format!("TEMPLATE {name}")).await;
        }
        let copy = Self::new().await;
        self.run(&format!("VACUUM INTO '{}'", copy.file().display())).await;
        copy
    }

    /// Loads a dump of SQLite into either kind.
    pub async fn restore(&self, dump: &str) {
        let mut sql = format!("BEGIN; {dump} COMMIT");
        if self.is_postgres() {
            sql = sql.replace(" BLOB ", " BYTEA ").replace(",X'", r",'\x");
        }
        self.run(&sql).await;
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.home, Home::Server { .. })
    }

    /// SQLite's file.
    pub fn file(&self) -> PathBuf {
        let Home::Folder(folder) = &self.home else { panic!("it is not on SQLite") };
        folder.path().join("alley.db")
    }

    pub async fn run(&self, sql: &str) {
        execute(&mut self.connect().await, sql).await;
    }

    pub async fn connect(&self) -> AnyConnection {
        connect(&self.url).await
    }

    /// The binary, with live games on this database.
    pub fn alley(&self) -> Command {
        let mut command = alley();
        command.envs(self.settings());
        command
    }

    pub fn settings(&self) -> [(&str, &str); 2] {
        [("ALLEY_API_KEY", KEY), ("ALLEY_DATABASE_URL", &self.url)]
    }
}

/// A PostgreSQL role with no rights but to make tables in one database.
pub struct Role {
    pub name: String,
    pub url: String,
}

impl Role {
    pub async fn create(database: &Database) -> Self {
        let name = format!("alley_test_{}", fastrand::u64(..));
        database
            .run(&format!(
                "CREATE ROLE {name} LOGIN; GRANT USAGE, CREATE ON SCHEMA public TO {name}"
            ))
            .await;
        let mut url = reqwest::Url::parse(&database.url).unwrap();
        url.set_username(&name).unwrap();
        Self { name, url: url.into() }
    }

    pub async fn remove(self, database: &Database) {
        database.run(&format!("DROP OWNED BY {0} CASCADE; DROP ROLE {0}", self.name)).await;
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Home::Server { url, name } = &self.home else { return };
        let remove = async {
            execute(&mut connect(url).await, &format!("DROP DATABASE {name} WITH (FORCE)")).await
        };
        let runtime =
            || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        std::thread::scope(|scope| drop(scope.spawn(|| runtime().block_on(remove)).join()));
    }
}

pub async fn execute(connection: &mut AnyConnection, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await.unwrap();
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}
