//! Each route and each error, through the real server.

#[path = "../support/boards.rs"]
mod boards;
#[path = "../support/client.rs"]
mod client;
#[path = "../support/database.rs"]
mod database;
#[path = "../support/process.rs"]
mod process;
#[path = "../support/seasons.rs"]
mod seasons;

mod app;
mod binary;
mod bowling;
mod darts;
mod input;
mod keep_alive;
mod league;
mod limits;
mod live;
mod openapi;
mod operations;
mod pictures;
mod pinball;
mod schemas;
mod stats;
