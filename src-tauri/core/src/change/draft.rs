//! Builds a [`Plan`]. Nothing here touches the disk except to read it.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::content::EDIT_LIMIT;
use super::disk::{self, Inode};
use super::lines::Lines;
use super::plan::lay_over;
use super::{Action, Choice, Content, Edit, Level, Note, Offers, Plan, Purpose, Wording};
use crate::files::ReadError;
use crate::intent::Intent;
use crate::{Message, Result, Scope, Workspace, message, paths};

/// Reads see earlier writes, and two names for one file are one file. Paths are absolute.
pub struct Draft {
    original: Workspace,
    pending: OnceCell<Workspace>,
    opened: RefCell<Opened>,
    title: Message,
    notes: Vec<Note>,
    offers: Offers,
}

/// Every file read or written so far, in the order first met.
#[derive(Default)]
struct Opened {
    edits: Vec<Edit>,
    by_path: HashMap<PathBuf, usize>,
    by_inode: HashMap<Inode, usize>,
}

impl Draft {
    pub fn new(workspace: &Workspace, title: Message) -> Self {
        Self {
            original: workspace.clone(),
            pending: OnceCell::new(),
            opened: RefCell::default(),
            title,
            notes: Vec::new(),
            offers: Offers::default(),
        }
    }

    /// The workspace with the edits so far laid over it.
    pub fn workspace(&self) -> Workspace {
        self.pending.get_or_init(|| lay_over(&self.original, &self.opened.borrow().edits)).clone()
    }

    /// The workspace without any of the edits.
    pub fn original(&self) -> &Workspace {
        &self.original
    }

    /// The file's text, BOM and line ends included. A missing file is empty.
    pub fn read(&self, path: &Path) -> Result<String> {
        let content = self.content(path)?;
        content
            .text()
            .map(Into::into)
            .ok_or_else(|| message!("changes-not-utf8", path = path).into())
    }

    /// Like [`Draft::read`], but a missing file is an error.
    pub fn read_existing(&self, path: &Path) -> Result<String> {
        if self.content(path)?.exists() {
            self.read(path)
        } else {
            Err(ReadError::Missing.at(path))
        }
    }

    /// Whether the name is taken, be it by a folder or a broken link.
    pub fn exists(&self, path: &Path) -> bool {
        let (files, opened) = (&self.original.files, self.opened.borrow());
        let known = [self.place_of(path), files.real_path(path)]
            .iter()
            .find_map(|at| opened.by_path.get(at).copied());
        known.map_or_else(
            || files.exists(path) || files.link_target(path).is_some(),
            |at| opened.edits[at].after.exists(),
        )
    }

    /// Whether both names lead to one file, by symbolic or hard links.
    pub fn same_file(&self, one: &Path, other: &Path) -> bool {
        let files = &self.original.files;
        let inode = |path| disk::shared_inode(files, path);
        files.real_path(one) == files.real_path(other)
            || inode(one).is_some_and(|found| inode(other) == Some(found))
    }

    /// Sets the whole text of a Markdown file, which is created with its folders if need be.
    pub fn write(&mut self, path: &Path, text: impl AsRef<str>) -> Result<()> {
        self.write_as(Purpose::Instructions, path, text.as_ref())
    }

    /// Sets the whole text of one of Claude Code's settings files.
    pub fn write_settings(&mut self, path: &Path, text: impl AsRef<str>) -> Result<()> {
        self.write_as(Purpose::Settings, path, text.as_ref())
    }

    /// Adds a line to git's `info/exclude` or another ignore file, unless it is there.
    pub fn add_ignore_line(&mut self, path: &Path, line: &str) -> Result<()> {
        let mut text = self.read(path)?;
        if text.lines().any(|present| present == line) {
            return Ok(());
        }
        let line_end = Lines::split(&text).usual_end().unwrap_or("\n");
        if !text.is_empty() && !text.ends_with('\n') {
            text += line_end;
        }
        self.write_as(Purpose::Ignore, path, &format!("{text}{line}{line_end}"))
    }

    /// Removes a file. Of a symbolic link, only the link goes.
    pub fn remove(&mut self, path: &Path) -> Result<()> {
        let place = self.place_of(path);
        let index = self.opened.get_mut().open(&self.original, path, place, None)?;
        self.opened.get_mut().by_inode.retain(|_, shared| *shared != index);
        self.edit(index).after = Content::Absent;
        Ok(())
    }

    /// Copies a file's bytes and permissions, whatever its encoding, to a name that is free.
    pub fn copy_file(&mut self, from: &Path, to: &Path) -> Result<()> {
        let source = self.open(from)?;
        let Edit { after, mode, .. } = self.opened.get_mut().edits[source].clone();
        if !after.exists() {
            return Err(ReadError::Missing.at(from));
        }
        if self.exists(to) {
            return Err(message!("changes-name-taken", path = to).into());
        }
        let edit = self.edit(self.open(to)?);
        (edit.after, edit.mode) = (after, mode);
        Ok(())
    }

    /// [`Draft::copy_file`], and the old name goes.
    pub fn move_file(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.copy_file(from, to)?;
        self.remove(from)
    }

    /// Moves a file of a memory folder that is not Markdown. A file that is at `to` stays as it is.
    pub fn move_attachment(&mut self, from: &Path, to: &Path) -> Result<()> {
        if !self.exists(to) {
            self.copy_file(from, to)?;
        }
        for path in [from, to] {
            self.edit(self.open(path)?).purpose = Purpose::Attachment;
        }
        self.remove(from)
    }

    pub fn note(&mut self, level: Level, message: Message) {
        self.add_note(Note { level, label: None, message });
    }

    /// A labelled row of the preview, such as "Who loses it".
    pub fn fact(&mut self, label: Message, message: Message) {
        self.add_note(Note { level: Level::Info, label: Some(label), message });
    }

    pub fn set_title(&mut self, title: Message) {
        self.title = title;
    }

    /// The word on the button that applies the plan, in place of "Apply".
    pub fn set_verb(&mut self, verb: Message) {
        self.offers.verb = Some(verb);
    }

    pub fn set_route(&mut self, from: impl IntoIterator<Item = Scope>, to: Scope) {
        let mut from = Vec::from_iter(from);
        from.sort();
        from.dedup();
        self.offers.route = Some((from, to));
    }

    /// A button that plans `instead`.
    pub fn offer_button(&mut self, label: Message, instead: impl Into<Intent>) {
        self.offers.choices.push(Choice { label, checked: None, intent: instead.into() });
    }

    /// A checkbox that plans `toggled` when it is clicked.
    pub fn offer_checkbox(&mut self, label: Message, checked: bool, toggled: impl Into<Intent>) {
        self.offers.choices.push(Choice { label, checked: Some(checked), intent: toggled.into() });
    }

    /// A text box. What is typed there goes into the intent's `field`, and it is planned again.
    pub fn offer_wording(&mut self, label: Message, text: impl Into<String>, field: &str) {
        self.offers.wording = Some(Wording { label, text: text.into(), field: field.into() });
    }

    pub fn finish(self) -> Plan {
        let (edits, relies_on) =
            self.opened.into_inner().edits.into_iter().partition(Edit::changes);
        Plan {
            title: self.title,
            edits,
            relies_on,
            notes: self.notes,
            offers: self.offers,
            action: Action::Do,
            vacates: Vec::new(),
        }
    }

    fn add_note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn write_as(&mut self, purpose: Purpose, path: &Path, text: &str) -> Result<()> {
        if self.content(path)?.text().is_none() {
            return Err(message!("changes-not-utf8", path = path).into());
        }
        if text.len() as u64 > EDIT_LIMIT {
            return Err(
                ReadError::TooLarge { bytes: text.len() as u64, limit: EDIT_LIMIT }.at(path)
            );
        }
        let edit = self.edit(self.open(path)?);
        (edit.purpose, edit.after) = (purpose, Content::Text(text.into()));
        Ok(())
    }

    fn edit(&mut self, index: usize) -> &mut Edit {
        self.pending.take();
        &mut self.opened.get_mut().edits[index]
    }

    fn content(&self, path: &Path) -> Result<Content> {
        let index = self.open(path)?;
        match &self.opened.borrow().edits[index].after {
            Content::Link(_) => Err(message!("changes-link-loop", path = path).into()),
            content => Ok(content.clone()),
        }
    }

    /// Where the name itself lies: links above it are followed, a link at it is not.
    fn place_of(&self, path: &Path) -> PathBuf {
        let folder = self.original.files.real_path(paths::parent(path));
        paths::absolute(
            &folder,
            path.components().next_back().map_or(path.as_os_str(), |last| last.as_os_str()),
        )
    }

    fn open(&self, path: &Path) -> Result<usize> {
        let (files, mut opened) = (&self.original.files, self.opened.borrow_mut());
        // A link that this draft has removed no longer leads anywhere.
        let place = self.place_of(path);
        let real = if opened.by_path.contains_key(&place) { place } else { files.real_path(path) };
        let inode = disk::shared_inode(files, &real);
        opened.open(&self.original, path, real, inode)
    }
}

impl Opened {
    fn open(
        &mut self,
        workspace: &Workspace,
        path: &Path,
        real: PathBuf,
        inode: Option<Inode>,
    ) -> Result<usize> {
        if let Some(&index) = self.by_path.get(&real).or_else(|| self.by_inode.get(&inode?)) {
            let edit = &mut self.edits[index];
            if !edit.names().any(|name| name == path) {
                edit.other_names.push(path.to_owned());
            }
            return Ok(index);
        }
        if real.to_str().and(path.to_str()).is_none() {
            return Err(message!("error-name-not-utf8", path = real).into());
        }
        let before = Content::read(&workspace.files, &real)?;
        let index = self.edits.len();
        self.by_path.insert(real.clone(), index);
        self.by_inode.extend(inode.map(|inode| (inode, index)));
        self.edits.push(Edit {
            path: path.to_owned(),
            purpose: Purpose::Instructions,
            after: before.clone(),
            before,
            mode: disk::mode(&workspace.files, &real),
            real_path: real,
            other_names: Vec::new(),
        });
        Ok(index)
    }
}
