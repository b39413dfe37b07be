//! Reads a database's URL. sqlx passes over what it does not know, so that is refused here.

use std::path::PathBuf;

use sqlx::postgres::PgSslMode;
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

/// Variables with which `psql` would insist on a protection, each with its values that ask for none.
const UNHONOURED_VARIABLES: [(&str, &[&str]); 10] = [
    ("PGREQUIRESSL", &["0"]),
    ("PGCHANNELBINDING", &["disable", "prefer"]),
    ("PGGSSENCMODE", &["disable", "prefer"]),
    ("PGREQUIREAUTH", &[]),
    ("PGSSLCRL", &[]),
    ("PGSSLCRLDIR", &[]),
    ("PGSSLCERTMODE", &["allow"]),
    ("PGSSLNEGOTIATION", &["postgres"]),
    ("PGREQUIREPEER", &[]),
    // Its file may ask for any of them.
    ("PGSERVICE", &[]),
];

pub enum Location {
    Sqlite { path: PathBuf, may_create: bool },
    Postgres(Url),
}

pub fn parse(text: &str) -> Result<Location, OpenError> {
    match text.split_once(':') {
        Some(("sqlite", _)) => sqlite(text),
        Some(("postgres" | "postgresql", _)) => postgres(text),
        _ => Err(OpenError::Url),
    }
}

fn sqlite(text: &str) -> Result<Location, OpenError> {
    if text.contains(":memory:") || text.contains("mode=memory") {
        return Err(OpenError::InMemory);
    }
    let (file, query) = text.split_once('?').unwrap_or((text, ""));
    let mut may_create = true;
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        // Any other value could be a password.
        let shown = if name == "mode" { format!("mode={value}") } else { name.into_owned() };
        may_create = match &*shown {
            "mode=rw" => false,
            "mode=rwc" => true,
            _ => {
                let known = "mode=rw or mode=rwc".into();
                return Err(OpenError::Parameter { name: Quote::new(&shown), known });
            }
        };
    }
    let options: SqliteConnectOptions = file.parse().map_err(|_| OpenError::Url)?;
    Ok(Location::Sqlite { path: options.get_filename().into(), may_create })
}

fn postgres(text: &str) -> Result<Location, OpenError> {
    let url = Url::parse(text).map_err(|_| OpenError::Url)?;
    check_parameters(&url)?;
    check_tls(&url)?;
    Ok(Location::Postgres(url))
}

/// A password that holds `/`, `?`, `#` or `&` spills into the rest of the URL, which is then not shown.
fn check_parameters(url: &Url) -> Result<(), OpenError> {
    let known = POSTGRES_PARAMETERS.join(", ");
    if url.path().contains('@') || url.fragment().is_some() {
        return Err(OpenError::UnescapedPassword { known });
    }
    let mut may_be_password = url.query().is_some_and(|query| query.contains('@'));
    for (name, _) in url.query_pairs() {
        if POSTGRES_PARAMETERS.contains(&&*name) {
            may_be_password |= name == "password";
        } else if may_be_password {
            return Err(OpenError::UnescapedPassword { known });
        } else {
            return Err(OpenError::Parameter { name: Quote::new(&name), known });
        }
    }
    Ok(())
}

fn check_tls(url: &Url) -> Result<(), OpenError> {
    for (name, harmless) in UNHONOURED_VARIABLES {
        if variable(name).is_some_and(|value| !value.is_empty() && !harmless.contains(&&*value)) {
            return Err(OpenError::Variable(name));
        }
    }
    // As in libpq, the last one counts, and a variable stands in for one that is missing.
    let setting = |name, stand_in| {
        let given = url.query_pairs().filter(|(own, _)| own == name).last();
        given
            .map(|(_, value)| (name, value.into()))
            .or_else(|| Some((stand_in, variable(stand_in)?)))
    };
    let mode = match setting("sslmode", "PGSSLMODE") {
        Some((name, value)) => value.parse().map_err(|_| OpenError::SslMode(name))?,
        None => PgSslMode::default(),
    };
    match mode {
        PgSslMode::VerifyFull => Ok(()),
        // sqlx always trusts the public authorities too, so only the name says which server it is.
        PgSslMode::VerifyCa => Err(OpenError::UncheckedName),
        _ if setting("sslrootcert", "PGSSLROOTCERT").is_some() => Err(OpenError::UncheckedRoot),
        _ => Ok(()),
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).map(|value| value.to_string_lossy().into())
}
