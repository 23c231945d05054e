//! A value that is worked out once for each revision of the session, not for each key press.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::state::AppState;

pub struct PerRevision<T>(Mutex<Option<(u64, Arc<T>)>>);

impl<T> PerRevision<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub fn get(&self, state: &AppState, work: impl FnOnce() -> T) -> Arc<T> {
        let (mut held, revision) = (self.held(), state.revision());
        held.take_if(|(seen, _)| *seen != revision);
        held.get_or_insert_with(|| (revision, Arc::new(work()))).1.clone()
    }

    pub fn forget(&self) {
        self.held().take();
    }

    fn held(&self) -> MutexGuard<'_, Option<(u64, Arc<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
