//! Which release of Claude Code to go by, and where that answer came from.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use rulescope_core::release::{Coverage, NEWEST_MEASURED, OLDEST_MEASURED};
use rulescope_core::store::Store;
use rulescope_core::{Files, Host, Result, message, projects};
use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const TIME_LIMIT: Duration = Duration::from_secs(3);
/// A version manager's shim stays the same when the program behind it is upgraded.
const ANSWER_LIFE: Duration = Duration::from_secs(3600);
const CACHE: &str = "installed-release.json";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Release {
    pub version: Version,
    pub origin: ReleaseOrigin,
    pub coverage: Coverage,
    /// The ends of the range that the loading rules were measured on.
    pub oldest: Version,
    pub newest: Version,
}

impl Release {
    fn new(version: Version, origin: ReleaseOrigin) -> Self {
        let coverage = Coverage::of(&version);
        Self { version, origin, coverage, oldest: OLDEST_MEASURED, newest: NEWEST_MEASURED }
    }

    pub fn newest_known() -> Self {
        Self::new(NEWEST_MEASURED, ReleaseOrigin::NewestKnown)
    }
}

/// In order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum ReleaseOrigin {
    Flag,
    Profile,
    Chosen,
    Installed,
    Transcript,
    NewestKnown,
}

/// Whether detection may wait for `claude --version`.
#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    IfStale,
    /// Any earlier answer will do for now.
    Never,
}

/// The releases that the user has named.
#[derive(Clone, Default)]
pub struct Named {
    pub flag: Option<Version>,
    pub profile: Option<Version>,
    pub chosen: Option<Version>,
}

pub fn detect(host: &Host, named: Named, ask: Ask) -> Release {
    detect_on(&std::env::var_os("PATH").unwrap_or_default(), host, named, ask)
}

fn detect_on(search_path: &OsStr, host: &Host, named: Named, ask: Ask) -> Release {
    use ReleaseOrigin::*;
    (named.flag.zip(Some(Flag)))
        .or(named.profile.zip(Some(Profile)))
        .or(named.chosen.zip(Some(Chosen)))
        .or_else(|| installed(search_path, host, ask).zip(Some(Installed)))
        .or_else(|| projects::latest_release(host, &Files::disk()).zip(Some(Transcript)))
        .map_or_else(Release::newest_known, |(version, origin)| Release::new(version, origin))
}

/// Takes what people paste: `2.1.358`, `v2.1.358` or `2.1.358 (Claude Code)`.
pub fn parse(text: &str) -> Result<Version> {
    let found = text.split_whitespace().find_map(|word| word.trim_start_matches('v').parse().ok());
    found.ok_or_else(|| message!("app-release-invalid", text = text).into())
}

/// A program that gave no answer is remembered too, so that it does not slow down every run.
#[derive(Serialize, Deserialize)]
struct Answer {
    program: PathBuf,
    modified: Option<SystemTime>,
    asked: SystemTime,
    version: Option<Version>,
}

fn installed(search_path: &OsStr, host: &Host, ask: Ask) -> Option<Version> {
    let files = Files::disk();
    let command = locate(search_path, &host.home)?;
    let program = files.real_path(&command);
    let modified = files.stat(&program).ok()?.modified;
    let store = Store::new(host, &files);
    let cached: Option<Answer> = store.read(CACHE).ok().flatten();
    let is_fresh = cached.as_ref().is_some_and(|answer| {
        (&answer.program, answer.modified) == (&program, modified)
            && answer.asked.elapsed().is_ok_and(|age| age < ANSWER_LIFE)
    });
    if is_fresh || ask == Ask::Never {
        return cached?.version;
    }
    let version = run(&command, &host.home, TIME_LIMIT);
    let answer = Answer { program, modified, asked: SystemTime::now(), version };
    // A cache that cannot be written only means asking again.
    let _ = store.write(CACHE, &answer);
    answer.version
}

/// An app started from a launcher has a short PATH, so the installer's folders are tried too.
/// A relative folder in PATH would find a repository's own `claude`, and is left out.
fn locate(search_path: &OsStr, home: &Path) -> Option<PathBuf> {
    let listed = std::env::split_paths(search_path).filter(|folder| folder.is_absolute());
    let folders = listed.chain([home.join(".local/bin"), home.join(".claude/local")]);
    which::which_in("claude", std::env::join_paths(folders).ok(), home).ok()
}

fn run(program: &Path, home: &Path, limit: Duration) -> Option<Version> {
    let mut command = Command::new(program);
    command
        .arg("--version")
        .current_dir(home)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut child = command.spawn().ok()?;
    let output = BufReader::new(child.stdout.take()?.take(4096));
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || {
        sender
            .send(output.lines().map_while(std::io::Result::ok).find_map(|line| parse(&line).ok()))
    });
    let version = answer.recv_timeout(limit).ok().flatten();
    let _ = child.kill().and_then(|()| child.wait());
    version
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    struct Machine(tempfile::TempDir);

    impl Machine {
        fn new() -> Self {
            Self(tempfile::tempdir().unwrap())
        }

        fn write(&self, path: &str, text: &str) -> PathBuf {
            let path = self.0.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            path
        }

        /// A stand-in for `claude` that counts its runs.
        fn install(&self, script: &str) -> PathBuf {
            let path =
                self.write("bin/claude", &format!("#!/bin/sh\nprintf x >> runs\n{script}\n"));
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
            path
        }

        fn runs(&self) -> usize {
            fs::read(self.0.path().join("runs")).map_or(0, |marks| marks.len())
        }

        fn detect(&self, named: Named, ask: Ask) -> (u64, ReleaseOrigin) {
            let home = self.0.path();
            let host = Host::new(home.into(), home.join("managed"), home.join("data"));
            let release = detect_on(home.join("bin").as_os_str(), &host, named, ask);
            (release.version.patch, release.origin)
        }
    }

    /// One test, since a script cannot be run while another thread's child has it open for writing.
    #[test]
    fn each_source_gives_way_to_a_better_one() {
        use ReleaseOrigin::*;
        let machine = Machine::new();
        let detected = || machine.detect(Named::default(), Ask::IfStale);
        assert_eq!(detected(), (NEWEST_MEASURED.patch, NewestKnown));

        machine.write(".claude/projects/p/1.jsonl", r#"{"cwd":"/p","version":"2.1.280"}"#);
        assert_eq!(detected(), (280, Transcript));

        machine.install("echo 'no such flag'");
        assert_eq!((detected(), detected()), ((280, Transcript), (280, Transcript)));
        assert_eq!(machine.runs(), 1, "a failure is remembered");

        let upgraded = machine.install("echo '2.1.300 (Claude Code)'");
        fs::File::open(upgraded).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert_eq!(machine.detect(Named::default(), Ask::Never), (280, Transcript));
        assert_eq!((detected(), detected()), ((300, Installed), (300, Installed)));
        assert_eq!(machine.runs(), 2, "an answer is remembered");

        let version = |patch| Some(Version::new(2, 1, patch));
        let mut named = Named { chosen: version(1), ..Named::default() };
        assert_eq!(machine.detect(named.clone(), Ask::IfStale), (1, Chosen));
        named.flag = version(2);
        assert_eq!(machine.detect(named, Ask::IfStale), (2, Flag));

        let hanging = machine.install("exec sleep 600");
        assert_eq!(run(&hanging, machine.0.path(), Duration::from_millis(50)), None);
    }
}
