//! A made-up machine in a temporary folder, for tests. Its paths start at its own `/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{Files, Host, Workspace, paths};

pub const HOME: &str = "/home/u";
pub const MANAGED: &str = "/etc/claude-code";
pub const REPO: &str = "/w/repo";
/// The auto memory folder of [`REPO`].
pub const MEMORY: &str = "/home/u/.claude/projects/-w-repo/memory";

/// Its methods take `~/…`, an absolute path, or a path relative to [`REPO`].
pub struct Sandbox {
    _folder: TempDir,
    pub root: PathBuf,
    pub host: Host,
}

impl Default for Sandbox {
    fn default() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let root = dunce::canonicalize(folder.path()).expect("the temporary folder's real path");
        let host = Host::new(HOME.into(), MANAGED.into(), "/data".into());
        let sandbox = Self { _folder: folder, root, host };
        sandbox.folder(HOME).folder(REPO);
        sandbox
    }
}

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::default();
        for (path, text) in files {
            sandbox.write(path, text);
        }
        sandbox
    }

    /// The path as the core sees it.
    pub fn path(&self, path: &str) -> PathBuf {
        paths::expand(path, Path::new(REPO), Path::new(HOME))
    }

    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.files().on_disk(&self.path(path)).into_owned()
    }

    pub fn folder(&self, path: &str) -> &Self {
        fs::create_dir_all(self.on_disk(path)).expect("a folder");
        self
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.place(path), bytes).expect("a written file");
        self
    }

    /// A relative `target` stays relative to the link.
    #[cfg(unix)]
    pub fn link(&self, path: &str, target: &str) -> &Self {
        let target =
            if target.starts_with(['/', '~']) { self.on_disk(target) } else { target.into() };
        std::os::unix::fs::symlink(target, self.place(path)).expect("a link");
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.on_disk(path)).unwrap_or_else(|cause| panic!("{path}: {cause}"))
    }

    pub fn exists(&self, path: &str) -> bool {
        self.on_disk(path).exists()
    }

    /// Runs git in `folder`, apart from the real user's configuration.
    pub fn git(&self, folder: &str, args: &[&str]) -> &Self {
        let output = Command::new("git")
            .current_dir(self.folder(folder).on_disk(folder))
            .env("HOME", self.on_disk(HOME))
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .args([
                "-c",
                "user.name=u",
                "-c",
                "user.email=u@example.com",
                "-c",
                "init.defaultBranch=main",
            ])
            .args(args)
            .output()
            .expect("git on the PATH");
        assert!(
            output.status.success(),
            "git {args:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        self
    }

    /// Makes `folder` a repository in which everything so far is committed.
    pub fn commit_all(&self, folder: &str) -> &Self {
        self.git(folder, &["init", "-q"])
            .git(folder, &["add", "-A"])
            .git(folder, &["commit", "-q", "--allow-empty", "-m", "Start"])
    }

    pub fn files(&self) -> Files {
        Files::below(&self.root)
    }

    /// A fresh look, from [`REPO`].
    pub fn workspace(&self) -> Workspace {
        self.workspace_at(REPO)
    }

    pub fn workspace_at(&self, start: &str) -> Workspace {
        Workspace::open(self.host.clone(), self.files(), &self.path(start)).expect("a start folder")
    }

    fn place(&self, path: &str) -> PathBuf {
        let place = self.on_disk(path);
        fs::create_dir_all(paths::parent(&place)).expect("a parent folder");
        place
    }
}
