//! Everything that a person can ask Rulescope to change.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::change::Plan;
use crate::{Result, Workspace};

/// Each row joins an area's intent to the function that plans it.
macro_rules! intents {
    ($($area:ident($intent:ty) => $plan:path,)+) => {
        /// In JSON, `{"rules": {"kind": "move", …}}`.
        #[derive(Clone, Debug, Serialize, Deserialize, TS)]
        #[serde(rename_all = "kebab-case")]
        #[ts(export)]
        pub enum Intent {
            $($area($intent),)+
        }

        impl Intent {
            pub fn plan(&self, workspace: &Workspace) -> Result<Plan> {
                match self {
                    $(Self::$area(intent) => $plan(workspace, intent),)+
                }
            }
        }

        $(impl From<$intent> for Intent {
            fn from(intent: $intent) -> Self {
                Self::$area(intent)
            }
        })+
    };
}

intents! {
    Changes(crate::change::ChangesIntent) => crate::change::plan,

    Rules(crate::rules::RulesIntent) => crate::rules::plan,

    Memory(crate::memory::MemoryIntent) => crate::memory::plan,

    Configure(crate::configure::ConfigureIntent) => crate::configure::plan,

    Checks(crate::checks::ChecksIntent) => crate::checks::plan,

    Repeats(crate::repeats::RepeatsIntent) => crate::repeats::plan,
}
