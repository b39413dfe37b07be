//! The connections that read.
//!
//! sqlx's own pool pings a connection after every use, and hides why it cannot connect.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::Connection;
use sqlx::any::AnyRow;
use tokio::sync::Semaphore;

use super::database::{Database, Session};
use super::statement::Statement;
use super::{Error, with_db_timeout};

pub struct Readers {
    pub database: Database,
    idle: Mutex<Vec<Session>>,
    permits: Arc<Semaphore>,
}

impl Readers {
    pub fn new(database: Database) -> Arc<Self> {
        // With the writer's, that is ten connections to PostgreSQL.
        let permits = Arc::new(Semaphore::new(if database.is_sqlite { 4 } else { 9 }));
        Arc::new(Self { database, idle: Mutex::default(), permits })
    }

    pub async fn fetch(self: &Arc<Self>, statement: Statement) -> Result<Vec<AnyRow>, Error> {
        let permit = self.permits.clone().acquire_owned().await.map_err(Error::fault)?;
        let readers = self.clone();
        // In a task of its own, so that a client that leaves does not cost a connection.
        let reading = tokio::spawn(async move {
            let _permit = permit;
            let idle = readers.idle().pop();
            match with_db_timeout(readers.database.run_first(idle, &statement)).await {
                Ok((session, rows)) => {
                    readers.idle().push(session);
                    readers.database.check_has_not_moved().map(|()| rows)
                }
                Err(error) => {
                    // The idle ones go too: if the host has gone, each would make a request time out.
                    readers.idle().clear();
                    Err(error)
                }
            }
        });
        reading.await.map_err(Error::fault)?
    }

    pub async fn close(&self) {
        let idle = std::mem::take(&mut *self.idle());
        for session in idle {
            let _ = session.connection.close().await;
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Session>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
