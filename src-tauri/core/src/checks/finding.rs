//! One thing that a check found: where, what happens, the evidence, and what would fix it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::{ChecksIntent, Splice};
use crate::Message;
use crate::intent::Intent;

/// Errors are certain, warnings are facts that someone may have meant, and hints are guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Severity {
    Hint,
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "CheckGroup")]
pub enum Group {
    #[default]
    Loading,
    Cost,
    Stale,
    Place,
    Memory,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Finding {
    /// Stays the same while the line's text does, wherever in the file the line moves.
    pub id: String,
    pub check: &'static str,
    pub group: Group,
    pub severity: Severity,
    #[serde(flatten)]
    pub spot: Spot,
    /// Where `path` leads, if it is a link.
    pub real_path: Option<PathBuf>,
    /// The start folder of the project that it was found in, and that its fixes are planned in.
    pub project: Option<PathBuf>,
    /// Another file that it is about, such as the target of an import.
    pub subject: Option<PathBuf>,
    pub message: Message,
    pub evidence: Vec<Evidence>,
    /// The first is the one to recommend.
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "FindingSpot")]
pub struct Spot {
    pub path: PathBuf,
    /// From 1. It is 1 for a whole file.
    pub line: usize,
    pub whole_file: bool,
    /// The line as written, cut down around the excerpt if it is long.
    pub quote: Option<String>,
    /// The part of the line that is at fault.
    pub excerpt: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "FindingEvidence")]
pub struct Evidence {
    pub message: Message,
    pub spot: Option<Spot>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "FindingFix")]
pub struct Fix {
    pub label: Message,
    pub intent: Intent,
    /// Whether it is the only sensible repair, so that `check --fix` may apply it.
    pub certain: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "FindingCounts")]
pub struct Counts {
    pub errors: usize,
    pub warnings: usize,
    pub hints: usize,
}

impl Counts {
    pub fn of(findings: &[Finding]) -> Self {
        let count =
            |severity| findings.iter().filter(|finding| finding.severity == severity).count();
        Self {
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            hints: count(Severity::Hint),
        }
    }
}

impl Spot {
    pub fn file(path: &Path) -> Self {
        Self { whole_file: true, ..Self::unquoted(path, 1) }
    }

    /// A line whose text must not be shown, such as one of a settings file.
    pub fn unquoted(path: &Path, line: usize) -> Self {
        Self {
            path: path.to_owned(),
            line: line.max(1),
            whole_file: false,
            quote: None,
            excerpt: None,
        }
    }

    /// The runner adds the check's name, its group and the id.
    pub fn finding(self, severity: Severity, message: Message) -> Finding {
        Finding {
            id: String::new(),
            check: "",
            group: Group::default(),
            severity,
            spot: self,
            real_path: None,
            project: None,
            subject: None,
            message,
            evidence: Vec::new(),
            fixes: Vec::new(),
        }
    }

    pub fn error(self, message: Message) -> Finding {
        self.finding(Severity::Error, message)
    }

    pub fn warning(self, message: Message) -> Finding {
        self.finding(Severity::Warning, message)
    }

    pub fn hint(self, message: Message) -> Finding {
        self.finding(Severity::Hint, message)
    }
}

impl Finding {
    pub fn about(mut self, subject: &Path) -> Self {
        self.subject = Some(subject.to_owned());
        self
    }

    pub fn because(mut self, message: Message) -> Self {
        self.evidence.push(Evidence { message, spot: None });
        self
    }

    pub fn see(mut self, spot: Spot, message: Message) -> Self {
        self.evidence.push(Evidence { message, spot: Some(spot) });
        self
    }

    pub fn offer(mut self, fix: impl Into<Option<Fix>>) -> Self {
        self.fixes.extend(fix.into());
        self
    }

    pub fn certain_fix(&self) -> Option<&Fix> {
        self.fixes.iter().find(|fix| fix.certain)
    }

    pub(super) fn identify(&mut self) {
        let Spot { path, quote, excerpt, .. } = &self.spot;
        let subject = self.subject.as_deref().unwrap_or(path);
        let parts =
            [self.check, &self.message.id, &path.to_string_lossy(), &subject.to_string_lossy()]
                .join("\0");
        let text = [quote, excerpt].map(|part| part.as_deref().unwrap_or_default()).join("\0");
        self.id = crate::rules::file_hash(&format!("{parts}\0{text}"));
    }
}

impl Fix {
    pub fn new(label: Message, intent: impl Into<Intent>) -> Self {
        Self { label, intent: intent.into(), certain: false }
    }

    pub fn rewrite(label: Message, splices: Vec<Splice>) -> Self {
        Self::new(label.clone(), ChecksIntent::Rewrite { title: label, splices })
    }

    pub fn certain(self) -> Self {
        self.certain_if(true)
    }

    pub fn certain_if(self, certain: bool) -> Self {
        Self { certain, ..self }
    }
}
