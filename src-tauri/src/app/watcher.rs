//! Keeps the session in step with the disk.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, PathOp, RecommendedWatcher, Watcher as _,
};
use rulescope_core::watch::{Interest, Relevance};
use rulescope_shell::aside::aside;

use crate::state::AppState;

/// An editor saves in several steps, which should show as one change.
const SETTLE: Duration = Duration::from_millis(10);
/// How often files are compared when the system has no watches left.
const POLL: Duration = Duration::from_secs(1);

enum Signal {
    Changed(Relevance),
    /// If a watched folder is made again at this path, it needs a new watch.
    Removed(PathBuf),
    SessionChanged,
}

pub struct Handle(Sender<Signal>);

impl Handle {
    /// Moves the watches to what the session shows now.
    pub fn follow(&self) {
        let _ = self.0.send(Signal::SessionChanged);
    }
}

pub fn start(session: AppState) -> Handle {
    let (sender, signals) = mpsc::channel();
    let handle = Handle(sender.clone());
    let interest = Arc::<RwLock<Interest>>::default();
    let current = interest.clone();
    // Events are sifted as they arrive, so that an edit never queues behind a build's output.
    let sift = move |event| {
        for signal in signals_for(event, &current.read().unwrap_or_else(PoisonError::into_inner)) {
            let _ = sender.send(signal);
        }
    };
    std::thread::spawn(move || {
        // Without the mask, Rulescope's own reads would be reported.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let system = RecommendedWatcher::new(sift, config).ok();
        Watcher { session, system, interest, watched: BTreeSet::new(), polling: false }
            .run(&signals);
    });
    handle.follow();
    handle
}

fn signals_for(event: notify::Result<Event>, interest: &Interest) -> Vec<Signal> {
    let Some(event) = event.ok().filter(|event| !event.need_rescan()) else {
        // Events were lost.
        return vec![Signal::Changed(Relevance::Content)];
    };
    let is_removal =
        matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    let mut signals = Vec::new();
    for path in event.paths {
        if let Some(relevance) = interest.relevance(&path) {
            signals.push(Signal::Changed(relevance));
            signals.extend(is_removal.then_some(Signal::Removed(path)));
        }
    }
    signals
}

struct Watcher {
    session: AppState,
    system: Option<RecommendedWatcher>,
    interest: Arc<RwLock<Interest>>,
    watched: BTreeSet<PathBuf>,
    polling: bool,
}

impl Watcher {
    fn run(mut self, signals: &Receiver<Signal>) {
        loop {
            let first = signals.recv_timeout(if self.polling { POLL } else { Duration::MAX });
            let first = first.unwrap_or(Signal::Changed(Relevance::Routine));
            std::thread::sleep(SETTLE);
            let (mut change, mut follow) = (None, false);
            for signal in [first].into_iter().chain(signals.try_iter()) {
                match signal {
                    Signal::Changed(relevance) => change = change.max(Some(relevance)),
                    Signal::Removed(path) => self.forget_below(path),
                    Signal::SessionChanged => follow = true,
                }
            }
            match change {
                Some(Relevance::Content) => self.session.reread(),
                Some(Relevance::Routine) => self.session.reread_if_different(),
                None => {}
            }
            if follow {
                self.follow();
            }
        }
    }

    fn forget_below(&mut self, path: PathBuf) {
        if self.watched.range(path.clone()..).next().is_some_and(|next| next.starts_with(&path)) {
            self.watched.retain(|folder| !folder.starts_with(&path));
        }
    }

    fn follow(&mut self) {
        let workspace = self.session.workspace();
        let interest = aside(|| Interest::of(&workspace));
        let wanted = interest.folders.clone();
        *self.interest.write().unwrap_or_else(PoisonError::into_inner) = interest;
        if wanted == self.watched {
            return;
        }
        let removed = self.watched.difference(&wanted).map(PathOp::unwatch);
        let added = wanted.difference(&self.watched).map(PathOp::watch_non_recursive);
        let operations = removed.chain(added).collect();
        self.polling = !self.system.as_mut().is_some_and(|system| apply(system, operations));
        self.session.set_polling(self.polling);
        if self.polling {
            // The rest is tried again after the next change.
            let held = self.system.iter().flat_map(|system| system.watched_paths()).flatten();
            self.watched = held.map(|watch| watch.path).collect();
        } else {
            self.watched = wanted;
            // A file may have changed before its folder was watched.
            self.session.reread_if_different();
        }
    }
}

/// False if the system ran out of watches. A folder that is gone or unreadable is passed over.
fn apply(system: &mut RecommendedWatcher, mut operations: Vec<PathOp>) -> bool {
    while let Err(failure) = system.update_paths(operations) {
        if matches!(failure.source.kind, ErrorKind::MaxFilesWatch) || failure.origin.is_none() {
            return false;
        }
        operations = failure.remaining;
    }
    true
}
