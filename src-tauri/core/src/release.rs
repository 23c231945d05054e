//! Every difference between Claude Code releases, in one table.

use semver::Version;
use serde::Serialize;
use ts_rs::TS;

pub const OLDEST_MEASURED: Version = Version::new(2, 1, 276);
pub const NEWEST_MEASURED: Version = Version::new(2, 1, 358);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// AGENTS.md and the Project instructions modes exist, behind a feature flag.
    AgentsBehindFlag,
    AgentsByDefault,
    /// A file that loaded at launch does not load again on demand.
    NoRepeatOnDemand,
    NewPluginId,
    /// Rules under a linked `.claude` need approval, like other linked rules.
    LinkedFolderNeedsApproval,
    WriteLoadsOnDemand,
    CatLoadsOnDemand,
    /// The `]` of a YAML list may start a line.
    UnindentedListEnd,
    /// A file with a comment keeps its link definitions.
    LinkDefinitionsKept,
    /// Unquoted frontmatter values are repaired in a file with CRLF line ends too.
    CrlfYamlRepair,
    NestedBraces,
    PunctuationAfterImport,
    /// The repair leaves a sound value with a `# comment` alone.
    CommentYamlRepair,
    /// With `CLAUDE_CONFIG_DIR` set, `~/.claude` is not read as a parent's project folder.
    OldUserFolderSkipped,
    /// A subfolder's files load once, also when a link to the folder reaches them.
    LinkedFolderLoadsOnce,
}

impl Gate {
    pub const fn since(self) -> Version {
        let patch = match self {
            Self::AgentsBehindFlag => 277,
            Self::AgentsByDefault | Self::NoRepeatOnDemand => 281,
            Self::NewPluginId | Self::LinkedFolderNeedsApproval => 285,
            Self::WriteLoadsOnDemand => 288,
            Self::CatLoadsOnDemand => 293,
            Self::UnindentedListEnd => 302,
            Self::LinkDefinitionsKept => 330,
            Self::CrlfYamlRepair => 333,
            Self::NestedBraces => 334,
            Self::PunctuationAfterImport | Self::CommentYamlRepair => 339,
            Self::OldUserFolderSkipped => 347,
            Self::LinkedFolderLoadsOnce => 354,
        };
        Version::new(2, 1, patch)
    }

    pub fn is_open(self, release: &Version) -> bool {
        let since = self.since();
        (release.major, release.minor, release.patch) >= (since.major, since.minor, since.patch)
    }
}

/// How a release stands to those that the loading rules were measured on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Coverage {
    Older,
    Measured,
    Newer,
}

impl Coverage {
    pub fn of(release: &Version) -> Self {
        if *release < OLDEST_MEASURED {
            Self::Older
        } else if *release > NEWEST_MEASURED {
            Self::Newer
        } else {
            Self::Measured
        }
    }
}
