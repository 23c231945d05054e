//! Runs the checks on one project, one repository or the whole machine.

use std::borrow::Cow;
use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::ignore_file::IgnoreFile;
use super::subject::{Reach, Subject, Tree, is_sample};
use super::{
    Check, ChecksIntent, Finding, Group, Machine, Run, Severity, catalogue, dismissed, repo_only,
};
use crate::git::Checkout;
use crate::memory::{self, Folder};
use crate::projects::Project;
use crate::repeats::Statements;

use crate::{Files, Scope, Workspace, overview};

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export)]
pub struct Checked {
    /// By project, file and line.
    pub findings: Vec<Finding>,
    /// The hints that the user has dismissed.
    pub dismissed: Vec<Finding>,
    /// How many findings the ignore file holds back.
    pub ignored: usize,
}

/// What is wrong in one project, without what is ignored or dismissed.
pub fn findings(workspace: &Workspace) -> Vec<Finding> {
    project(workspace).findings
}

pub fn project(workspace: &Workspace) -> Checked {
    check(workspace, Reach::Machine).without(&dismissed::read(workspace))
}

/// What is wrong in a fresh clone, which is the same on every machine.
pub fn repository(workspace: &Workspace, release: semver::Version) -> Checked {
    check(&repo_only::fresh_clone(workspace, release), Reach::Repository)
}

/// The findings that the file at `path` would have if it held `text`.
pub fn in_text(workspace: &Workspace, path: &Path, text: &str) -> Vec<Finding> {
    let files = &workspace.files;
    let real = files.real_path(path);
    let edited =
        workspace.with_files(files.with_planned([(real.clone(), Some(text.as_bytes().into()))]));
    let mut found = findings(&edited);
    found.retain(|finding| files.real_path(&finding.spot.path) == real);
    found
}

/// Every project, and what only shows across them. A file that several load is reported once.
pub fn all_projects(workspace: &Workspace, projects: &[Project]) -> Checked {
    let workspaces = overview::workspaces(&workspace.host, &workspace.files, projects);
    let look = |workspace: &Workspace| {
        let folders = memory_folders(workspace);
        let auto = folders.iter().find(|folder| folder.path == workspace.setup().memory.folder);
        let auto = auto.map_or_else(|| Cow::Owned(Folder::of(workspace)), Cow::Borrowed);
        let statements = Statements::of(workspace, &auto);
        let mut subject = Subject::new(workspace, &folders, Reach::Machine);
        subject.statements = Some(&statements);
        (run_on(subject), statements)
    };
    let (mut each, statements): (Vec<Checked>, Vec<Statements>) =
        workspaces.par_iter().map(look).unzip();
    let machine = Machine { workspace, projects, statements: &statements };
    let across = Vec::from_iter(catalogue()).into_par_iter().flat_map_iter(|(group, check)| {
        match check.run {
            Run::Machine(run) => named(run(&machine), group, check),
            Run::Project(_) => Vec::new(),
        }
    });
    let mut all = Checked::default();
    for finding in across.collect::<Vec<_>>() {
        let home = workspaces
            .iter()
            .position(|workspace| Some(&workspace.start) == finding.project.as_ref());
        match home {
            Some(at)
                if IgnoreFile::read(&workspace.files, Tree::new(&workspaces[at]).root)
                    .covers(&finding) =>
            {
                all.ignored += 1
            }
            Some(at) => each[at].findings.push(finding),
            None => all.findings.push(finding),
        }
    }
    let mut seen = HashSet::default();
    for checked in each {
        all.ignored += checked.ignored;
        all.findings.extend(
            checked
                .findings
                .into_iter()
                .filter(|finding| seen.insert((finding.id.clone(), finding.spot.line))),
        );
    }
    all.without(&dismissed::read(workspace))
}

fn check(workspace: &Workspace, reach: Reach) -> Checked {
    run_on(Subject::new(workspace, &memory_folders(workspace), reach))
}

fn run_on(subject: Subject) -> Checked {
    let (workspace, tree) = (subject.workspace, &subject.tree);
    let ignore_file = IgnoreFile::read(&workspace.files, tree.root);
    let mut findings = Vec::new();
    for (group, check) in catalogue() {
        if let Run::Project(run) = check.run {
            findings.extend(named(run(&subject), group, check));
        }
    }
    // A submodule or a nested worktree is a project of its own.
    findings.retain(|Finding { spot, .. }| match spot.path.starts_with(tree.root) {
        true => !tree.is_in_another_repository(&spot.path),
        false => subject.reach == Reach::Machine,
    });
    let found = findings.len();
    findings.retain(|finding| !ignore_file.covers(finding));
    let ignored = found - findings.len();
    for finding in &mut findings {
        finding.project = Some(workspace.start.clone());
        let real_path = subject.text(&finding.spot.path).map(|text| text.real_path());
        finding.real_path = real_path.filter(|real| *real != finding.spot.path).map(Into::into);
        if is_sample(&workspace.start, &finding.spot.path) {
            finding.severity = Severity::Hint;
            finding.fixes.iter_mut().for_each(|fix| fix.certain = false);
        }
    }
    findings.sort_by(|one, other| {
        (&one.spot.path, one.spot.line, &one.id).cmp(&(
            &other.spot.path,
            other.spot.line,
            &other.id,
        ))
    });
    findings.dedup_by(|one, other| one.id == other.id && one.spot.line == other.spot.line);

    Checked { findings, dismissed: Vec::new(), ignored }
}

/// The user's subagents remember across projects, so no one project can judge what they say.
fn memory_folders(workspace: &Workspace) -> Vec<Folder> {
    let is_read = |scope| {
        scope != Scope::User
            && workspace.host.reads(scope)
            && (scope != Scope::Auto || workspace.setup().memory.off.is_none())
    };
    let places = memory::places(workspace).into_iter().filter(|place| is_read(place.scope));
    places.map(|place| Folder::read(workspace, &place.path)).collect()
}

fn named(mut findings: Vec<Finding>, group: Group, check: &Check) -> Vec<Finding> {
    for finding in &mut findings {
        (finding.check, finding.group) = (check.name, group);
        finding.identify();
    }
    findings
}

impl Checked {
    fn without(mut self, dismissed: &dismissed::Ids) -> Self {
        let is_dismissed = |finding: &mut Finding| {
            finding.severity == Severity::Hint && dismissed.contains(&finding.id)
        };
        self.dismissed = self.findings.extract_if(.., is_dismissed).collect();
        self
    }

    /// Every certain fix as one intent, and how many were left out because git tracks their file.
    pub fn certain_fixes(
        &self,
        files: &Files,
        with_tracked: bool,
    ) -> (Option<ChecksIntent>, usize) {
        let is_tracked = |finding: &Finding| {
            let real = files.real_path(&finding.spot.path);
            Checkout::find(files, &real)
                .is_some_and(|checkout| checkout.tracked(files).contains(&real))
        };
        let fixable =
            self.findings.iter().filter_map(|finding| Some((finding, finding.certain_fix()?)));
        let (taken, left): (Vec<_>, Vec<_>) =
            fixable.partition(|(finding, _)| with_tracked || !is_tracked(finding));
        let fixes: Vec<_> = taken.into_iter().map(|(_, fix)| fix.intent.clone()).collect();
        ((!fixes.is_empty()).then_some(ChecksIntent::Together { fixes }), left.len())
    }
}
