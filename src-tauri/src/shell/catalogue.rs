//! Words a [`Message`] from the Fluent catalogues that the window uses too.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use rulescope_core::Message;
use rulescope_core::message::Argument;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src-tauri/locales");

/// Shortens paths for display: relative below the start folder, `~/…` below the home folder.
#[derive(Clone, Default)]
pub struct Places {
    pub home: Option<PathBuf>,
    pub start: Option<PathBuf>,
}

impl Places {
    pub fn shorten(&self, path: &Path) -> String {
        let below = |folder: &Option<PathBuf>| {
            path.strip_prefix(folder.as_ref()?).ok().filter(|rest| !rest.is_empty())
        };
        match (below(&self.start), below(&self.home)) {
            (Some(rest), _) => rest.display().to_string(),
            (_, Some(rest)) => Path::new("~").join(rest).display().to_string(),
            _ => path.display().to_string(),
        }
    }
}

pub struct Catalogue {
    loaded: Mutex<Loaded>,
}

/// Files are parsed when a message in them is first needed, as most commands need two or three.
struct Loaded {
    bundle: FluentBundle<FluentResource>,
    waiting: Vec<&'static str>,
}

/// The catalogue, `en` or `zh-CN`, that suits the system's language.
pub fn system_language() -> &'static str {
    if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")) {
        "zh-CN"
    } else {
        "en"
    }
}

impl Catalogue {
    pub fn new(language: &str, places: Places) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.parse()));
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions");
        bundle
            .add_function("PATH", move |values, _| match values {
                [FluentValue::String(path)] => places.shorten(Path::new(path.as_ref())).into(),
                _ => FluentValue::Error,
            })
            .expect("PATH is no built-in function");
        let files = LOCALES.get_dir(language).into_iter().flat_map(Dir::files);
        let waiting = files.filter_map(|file| file.contents_utf8()).collect();
        Self { loaded: Mutex::new(Loaded { bundle, waiting }) }
    }

    /// An unknown message shows as its id.
    pub fn say(&self, message: &Message) -> String {
        let arguments =
            FluentArgs::from_iter(message.args.iter().map(|(name, value)| match value {
                Argument::Number(number) => (name.as_str(), FluentValue::from(number)),
                Argument::Text(text) => (name.as_str(), FluentValue::from(text.as_str())),
            }));
        let mut loaded = self.loaded.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if !loaded.bundle.has_message(&message.id) {
            let definition = format!("{} =", message.id);
            loaded.parse(|text| text.contains(&definition));
        }
        match loaded.format(&message.id, &arguments) {
            (text, true) => text,
            // It may refer to a message in another file.
            _ => {
                loaded.parse(|_| true);
                loaded.format(&message.id, &arguments).0
            }
        }
    }
}

impl Loaded {
    fn parse(&mut self, wanted: impl Fn(&str) -> bool) {
        for text in self.waiting.extract_if(.., |text| wanted(text)) {
            let resource =
                FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial);
            self.bundle.add_resource_overriding(resource);
        }
    }

    /// The text, and whether everything in it was found.
    fn format(&self, id: &str, arguments: &FluentArgs) -> (String, bool) {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return (id.to_owned(), false);
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        (text, errors.is_empty())
    }
}
