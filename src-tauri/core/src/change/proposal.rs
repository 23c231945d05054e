//! A plan that has passed the guard, with its preview. Nothing else can be applied.

use super::preview::describe;
use super::{
    Access, Action, Approval, Guard, Plan, Preview, Purpose, Record, Turn, apply, diff, disk,
};
use crate::{Result, Workspace, message};

pub struct Proposal {
    workspace: Workspace,
    plan: Plan,
    turn: Option<Turn>,
    pub preview: Preview,
}

impl Proposal {
    /// Fails if the plan writes a file that is not allowed or not writable.
    pub fn new(workspace: &Workspace, plan: Plan) -> Result<Self> {
        Self::guarded(workspace, &Guard::new(workspace), plan, Access::Unlisted)
    }

    /// Also fails if the plan reads or writes a file that the window has no business with.
    pub fn for_window(workspace: &Workspace, plan: Plan) -> Result<Self> {
        let guard = Guard::new(workspace);
        for read in plan.relies_on.iter().filter(|read| read.before.exists()) {
            if plan.action == Action::Do && !guard.is_never_shown(read) {
                guard.check_read(&read.path)?;
            }
        }
        Self::guarded(workspace, &guard, plan, Access::Allowed)
    }

    fn guarded(
        workspace: &Workspace,
        guard: &Guard,
        plan: Plan,
        permitted: Access,
    ) -> Result<Self> {
        let mut needs_approval = Vec::new();
        // An undo goes back to real paths that the guard has already passed.
        for edit in plan.edits.iter().filter(|_| plan.action == Action::Do) {
            match guard.check(edit)? {
                Access::NeedsApproval => needs_approval.push(edit.real_path.clone()),
                access if access > permitted => {
                    return Err(message!("guard-not-shown", path = edit.path).into());
                }
                _ => {}
            }
        }
        let patch = patch_for_administrator(workspace, &plan)?;
        let preview = Preview { needs_approval, patch, ..describe(workspace, &plan) };
        Ok(Self { workspace: workspace.clone(), plan, turn: None, preview })
    }

    /// Applies within `turn`, in place of waiting for one.
    pub fn within(self, turn: Option<Turn>) -> Self {
        Self { turn, ..self }
    }

    /// `None` if there was nothing to change.
    pub fn apply(&self, approval: Approval) -> Result<Option<Record>> {
        self.apply_watched(approval, &mut |_| Ok(()))
    }

    /// `progress` hears how many writes are done, from none to all. Its error rolls them back.
    pub fn apply_watched(
        &self,
        approval: Approval,
        progress: &mut dyn FnMut(usize) -> Result<()>,
    ) -> Result<Option<Record>> {
        if self.preview.patch.is_some() {
            return Err(message!("guard-managed", path = self.workspace.host.managed_dir).into());
        }
        if let (Some(path), Approval::Withheld) = (self.preview.needs_approval.first(), approval) {
            return Err(message!("guard-unapproved", path = path).into());
        }
        if self.plan.is_empty() && self.plan.action == Action::Do {
            return Ok(None);
        }
        let Turn(journal) = match &self.turn {
            Some(turn) => turn,
            None => &Turn::wait(&self.workspace)?,
        };
        apply::apply(&self.workspace, journal, &self.plan, progress).map(Some)
    }
}

fn patch_for_administrator(workspace: &Workspace, plan: &Plan) -> Result<Option<String>> {
    let mut patch = None;
    for edit in &plan.edits {
        if disk::can_put(&workspace.files, &edit.real_path, &edit.after) {
            continue;
        }
        if edit.purpose != Purpose::Instructions
            || !edit.path.starts_with(&workspace.host.managed_dir)
        {
            return Err(message!("changes-read-only", path = edit.real_path).into());
        }
        *patch.get_or_insert(String::new()) += &diff::patch(edit);
    }
    Ok(patch)
}
