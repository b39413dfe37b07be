//! A large body while it arrives and waits for its turn.

use std::time::{Duration, Instant};

use tokio::time::timeout;

use super::Problem;
use super::body::Pieces;
use super::budget::Share;
use super::limits::{KIB, SMALL_BODY};

/// Small, since each of thousands of stalled uploads has one that is not full.
const FIRST_BLOCKS: usize = 4 * KIB;
/// Under a limit on its address space, the allocator does not reuse the pages of smaller ones.
const LATER_BLOCKS: usize = 16 * KIB;

/// In blocks, because a vector that doubles holds far more than its budget is charged.
pub struct Upload {
    blocks: Vec<Vec<u8>>,
    length: usize,
    share: Share,
}

impl Upload {
    /// Takes a piece only while all the rest would fit in the budget. Otherwise, in a crowd, each
    /// upload would get a part of it and none could finish. It waits at most `wait_left` in all.
    pub async fn receive(
        mut pieces: Pieces,
        share: Share,
        mut wait_left: Duration,
    ) -> Result<Self, Problem> {
        let mut upload = Self { blocks: Vec::new(), length: 0, share };
        while let Some(piece) = pieces.next().await? {
            let start = Instant::now();
            let room = timeout(wait_left, upload.share.room_for(pieces.least_length())).await;
            room.unwrap_or(Err(upload.share.refusal()))?;
            wait_left = wait_left.saturating_sub(start.elapsed());
            upload.push(&piece)?;
        }
        Ok(upload)
    }

    fn push(&mut self, mut piece: &[u8]) -> Result<(), Problem> {
        self.length += piece.len();
        self.share.grow_to(self.length)?;
        let size = if self.length > SMALL_BODY { LATER_BLOCKS } else { FIRST_BLOCKS };
        while !piece.is_empty() {
            match self.blocks.last_mut() {
                Some(block) if block.len() < block.capacity() => {
                    let (head, rest) =
                        piece.split_at(piece.len().min(block.capacity() - block.len()));
                    block.extend_from_slice(head);
                    piece = rest;
                }
                _ => self.blocks.push(Vec::with_capacity(size)),
            }
        }
        Ok(())
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The budget stays charged until `job` has finished with the bytes.
    pub fn consume<T>(self, job: impl FnOnce(Vec<u8>) -> T) -> T {
        let bytes = self.blocks.concat();
        drop(self.blocks);
        job(bytes)
    }
}
