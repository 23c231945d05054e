//! Keeps the session in step with the disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, PathOp, RecommendedWatcher, Watcher as _,
};
use rulescope_core::watch::{Interest, Relevance};

use crate::state::AppState;

/// An editor saves in several steps, which should show as one change.
const SETTLE: Duration = Duration::from_millis(15);
/// How often files are compared when the system has no watches left.
const POLL: Duration = Duration::from_secs(1);

enum Signal {
    Disk(notify::Result<Event>),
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
    let forward = move |event| drop(sender.send(Signal::Disk(event)));
    // Reads would report Rulescope's own looking.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    std::thread::spawn(move || {
        let system = RecommendedWatcher::new(forward, config).ok();
        let watcher = Watcher {
            session,
            system,
            interest: Interest::default(),
            watched: BTreeSet::new(),
            polling: false,
        };
        watcher.run(&signals);
    });
    handle.follow();
    handle
}

struct Watcher {
    session: AppState,
    system: Option<RecommendedWatcher>,
    interest: Interest,
    watched: BTreeSet<PathBuf>,
    polling: bool,
}

/// What a burst of signals calls for.
#[derive(Default)]
struct Due {
    reread: Option<Relevance>,
    follow: bool,
}

impl Watcher {
    fn run(mut self, signals: &Receiver<Signal>) {
        loop {
            let mut due = Due::default();
            let mut deadline = self.polling.then(|| Instant::now() + POLL);
            loop {
                let wait = deadline
                    .map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
                match signals.recv_timeout(wait) {
                    Ok(signal) => self.note(signal, &mut due),
                    Err(RecvTimeoutError::Timeout) => break,
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if wait.is_zero() {
                    break;
                }
                if due.follow || due.reread.is_some() {
                    deadline = Some(Instant::now() + SETTLE.min(wait));
                }
            }
            match due.reread {
                Some(Relevance::Content) => self.session.reread(),
                _ if due.follow && due.reread.is_none() => {}
                _ => self.session.reread_if_different(),
            }
            if due.follow {
                self.follow();
            }
        }
    }

    fn note(&mut self, signal: Signal, due: &mut Due) {
        match signal {
            Signal::SessionChanged => due.follow = true,
            Signal::Disk(Ok(event)) if !event.need_rescan() => {
                let may_be_gone = matches!(
                    event.kind,
                    EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
                );
                for path in &event.paths {
                    due.reread = due.reread.max(self.interest.relevance(path));
                    // A folder that is removed and made again needs a new watch.
                    due.follow |= may_be_gone && self.forget_below(path);
                }
            }
            // Events were lost.
            Signal::Disk(_) => due.reread = Some(Relevance::Content),
        }
    }

    fn forget_below(&mut self, path: &Path) -> bool {
        let below =
            self.watched.range(path.to_owned()..).take_while(|folder| folder.starts_with(path));
        let gone: Vec<PathBuf> = below.cloned().collect();
        for folder in &gone {
            self.watched.remove(folder);
        }
        !gone.is_empty()
    }

    fn follow(&mut self) {
        self.interest = Interest::of(&self.session.workspace());
        let wanted = &self.interest.folders;
        let has_grown = !wanted.is_subset(&self.watched);
        let removed = self.watched.difference(wanted).map(PathOp::unwatch);
        let added = wanted.difference(&self.watched).map(PathOp::watch_non_recursive);
        let operations = removed.chain(added).collect();
        let is_complete = self.system.as_mut().is_some_and(|system| apply(system, operations));
        // After a shortage, all is tried again at the next change.
        self.watched = if is_complete { wanted.clone() } else { BTreeSet::new() };
        self.polling = !is_complete;
        self.session.set_polling(self.polling);
        if has_grown {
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
