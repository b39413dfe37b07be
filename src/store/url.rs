//! Reads a database's URL. sqlx passes over what it does not know, so that is refused here.

use std::path::PathBuf;

use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use super::OpenError;
use crate::engine::Quote;

const POSTGRES_PARAMETERS: [&str; 12] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

pub fn parse(text: &str) -> Result<Location, OpenError> {
    match text.split_once(':') {
        Some(("sqlite", _)) => sqlite(text).map(Location::Sqlite),
        Some(("postgres" | "postgresql", _)) => postgres(text).map(Location::Postgres),
        _ => Err(OpenError::Url),
    }
}

fn sqlite(text: &str) -> Result<PathBuf, OpenError> {
    if text.contains(":memory:") || text.contains("mode=memory") {
        return Err(OpenError::InMemory);
    }
    let (file, query) = text.split_once('?').unwrap_or((text, ""));
    if let Some(other) = query.split('&').find(|&pair| !matches!(pair, "" | "mode=rw" | "mode=rwc"))
    {
        return Err(OpenError::Parameter { name: Quote::new(other), known: "mode=rwc".into() });
    }
    let options: SqliteConnectOptions = file.parse().map_err(|_| OpenError::Url)?;
    Ok(options.get_filename().into())
}

fn postgres(text: &str) -> Result<Url, OpenError> {
    let url = Url::parse(text).map_err(|_| OpenError::Url)?;
    if let Some((name, _)) =
        url.query_pairs().find(|(name, _)| !POSTGRES_PARAMETERS.contains(&&**name))
    {
        let known = POSTGRES_PARAMETERS.join(", ");
        return Err(OpenError::Parameter { name: Quote::new(&name), known });
    }
    // As in libpq, the last one counts, and a variable stands in for one that is missing.
    let setting = |name: &str| {
        let given = url.query_pairs().filter(|(own, _)| own == name).last();
        let variable = || std::env::var(format!("PG{}", name.to_uppercase())).ok();
        given.map(|(_, value)| value.into_owned()).or_else(variable)
    };
    match setting("sslmode").unwrap_or_default().to_lowercase().as_str() {
        "verify-full" => {}
        // sqlx always trusts the public authorities too, so only the name says which server it is.
        "verify-ca" => return Err(OpenError::UncheckedName),
        _ if setting("sslrootcert").is_some() => return Err(OpenError::UncheckedRoot),
        _ => {}
    }
    Ok(url)
}
