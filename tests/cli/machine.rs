//! Runs `rulescope` in a [`Sandbox`] with a cleared environment.

use std::process::{Command, Stdio};

use rulescope_core::sandbox::{HOME, MANAGED, REPO, Sandbox};
use rulescope_core::settings::memory::folder_name;
use serde_json::Value;

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|cause| panic!("{cause}: {}{}", self.stdout, self.stderr))
    }
}

/// The program sees on-disk paths, not the sandbox's own.
pub trait Machine {
    /// Starts in [`REPO`], with no terminal and only the sandbox's `/bin` on the PATH.
    fn command(&self, args: &[&str]) -> Command;

    /// The auto memory folder that the program uses for `project`, as a path for the sandbox's methods.
    fn memory_of(&self, project: &str) -> String;

    /// The exit code after these shell commands have set limits; `None` if a limit ended it.
    #[cfg(unix)]
    fn code_within(&self, limits: &str, args: &[&str]) -> Option<i32> {
        let plain = self.command(args);
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("{limits}; exec \"$@\""), "sh"]).arg(plain.get_program());
        shell.env_clear().envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell.args(args).current_dir(plain.get_current_dir()?).output().ok()?.status.code()
    }

    fn run(&self, args: &[&str]) -> Run {
        let output = self.command(args).output().expect("rulescope runs");
        let text = |bytes| String::from_utf8(bytes).expect("UTF-8 output");
        Run {
            code: output.status.code().expect("an exit code"),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Machine for Sandbox {
    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rulescope"));
        let places = [
            ("HOME", HOME),
            ("RULESCOPE_MANAGED_DIR", MANAGED),
            ("RULESCOPE_DATA_DIR", "/data"),
            ("PATH", "/bin"),
        ];
        command.env_clear().envs(places.map(|(name, path)| (name, self.on_disk(path))));
        command.args(args).current_dir(self.on_disk(REPO)).stdin(Stdio::null());
        command
    }

    fn memory_of(&self, project: &str) -> String {
        format!("~/.claude/projects/{}/memory", folder_name(&self.on_disk(project)))
    }
}
