//! Finds the links in a memory file. Claude reads these files as plain text, so this is more
//! lenient than Markdown: `[a](my notes.md)`, `[[a]]` and a bare `a.md` all lead somewhere.

use std::ops::Range;

use memchr::memmem;

/// No label or address is longer, which keeps a line of brackets from taking quadratic time.
const PART_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `[label](address)`.
    Markdown,
    /// `[[address]]` or `[[address|label]]`.
    Wiki,
    /// A file's name in running text or in backticks, which counts only if the file exists.
    Bare,
    /// `[label]: address`.
    Definition,
    /// `[label][id]`, whose address is that of its definition.
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// An index into [`super::Folder::topics`].
    Topic(usize),
    Index,
    /// A Markdown file that is not there.
    Missing,
    /// A web address, or a file that is no memory of this folder.
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub range: Range<usize>,
    pub label: Range<usize>,
    /// Without angle brackets, title or `#part`.
    pub address: Range<usize>,
    /// From 1.
    pub line: usize,
    pub form: Form,
    pub target: Target,
}

impl Link {
    fn new(form: Form, range: Range<usize>, label: Range<usize>, address: Range<usize>) -> Self {
        Self { range, label, address, line: 0, form, target: Target::Elsewhere }
    }

    pub fn topic(&self) -> Option<usize> {
        match self.target {
            Target::Topic(topic) => Some(topic),
            _ => None,
        }
    }
}

/// The links from the offset `body` on, in order, outside code blocks and block comments.
pub fn links(text: &str, body: usize) -> Vec<Link> {
    let mut found = Vec::new();
    if !text[body..].contains('[') && !text[body..].contains(".md") {
        return found;
    }
    let mut hidden = Hidden::default();
    let mut start = body;
    for (line, number) in text[body..].split_inclusive('\n').zip(crate::text::line_at(text, body)..)
    {
        if !hidden.covers(text, start, line) {
            let known = found.len();
            in_line(text, start..start + line.trim_end().len(), &mut found);
            found[known..].iter_mut().for_each(|link| link.line = number);
        }
        start += line.len();
    }
    follow_references(text, &mut found);
    found
}

/// Tracks code blocks and comments. One that never closes hides nothing.
#[derive(Default)]
struct Hidden {
    until: usize,
    never_closed: [bool; 3],
}

impl Hidden {
    fn covers(&mut self, text: &str, start: usize, line: &str) -> bool {
        const MARKS: [(&str, &str); 3] = [("```", "```"), ("~~~", "~~~"), ("<!--", "-->")];
        let content = line.trim_start();
        if start >= self.until
            && let Some(kind) = MARKS.iter().position(|(open, _)| content.starts_with(open))
            && !self.never_closed[kind]
        {
            let (open, close) = MARKS[kind];
            let run = content.len() - content.trim_start_matches(&open[..1]).len();
            let (from, close) =
                if open == close { (run, &content[..run]) } else { (open.len(), close) };
            let from = start + line.len() - content.len() + from;
            match memmem::find(&text.as_bytes()[from..], close.as_bytes()) {
                Some(at) => self.until = from + at + close.len(),
                None => self.never_closed[kind] = true,
            }
        }
        start < self.until
    }
}

fn in_line(text: &str, line: Range<usize>, found: &mut Vec<Link>) {
    let text = &text[..line.end];
    let bytes = text.as_bytes();
    // Everything before `plain` has been looked at.
    let (mut at, mut plain) = (line.start, line.start);
    while let Some(next) = memchr::memchr3(b'[', b'`', b'\\', &bytes[at.min(line.end)..]) {
        at += next;
        let (link, end) = match bytes[at] {
            b'\\' => (None, None),
            b'`' => code_span(text, at),
            _ => {
                let link = wiki(text, at).or_else(|| bracketed(text, at, at == line.start));
                let end = link.as_ref().map(|link| link.range.end);
                (link, end)
            }
        };
        match end {
            Some(end) => {
                bare_names(text, plain..at, found);
                found.extend(link);
                (at, plain) = (end, end);
            }
            None if bytes[at] == b'`' => {
                at += bytes[at..].iter().take_while(|&&byte| byte == b'`').count()
            }
            None => at += 1 + usize::from(bytes[at] == b'\\'),
        }
    }
    bare_names(text, plain..line.end, found);
}

/// The file that the code span at `start` names, and where the span ends.
fn code_span(text: &str, start: usize) -> (Option<Link>, Option<usize>) {
    let ticks = text[start..].bytes().take_while(|&byte| byte == b'`').count();
    let inside = start + ticks;
    let Some(length) = memmem::find(window(text, inside), &text.as_bytes()[start..inside]) else {
        return (None, None);
    };
    let (name, end) = (inside..inside + length, inside + length + ticks);
    let link = text[name.clone()]
        .ends_with(".md")
        .then(|| Link::new(Form::Bare, start..end, name.start..name.end - 3, name));
    (link, Some(end))
}

fn wiki(text: &str, start: usize) -> Option<Link> {
    let from = start + 2;
    text[start..].strip_prefix("[[")?;
    let end = from + memchr::memchr2(b'[', b']', window(text, from))?;
    let inside = &text[from..end];
    // `[[ -f x ]]` is shell, and `[[1]](a.md)` is a Markdown link.
    if !text[end..].starts_with("]]")
        || text[end..].starts_with("]](")
        || inside.is_empty()
        || inside.starts_with(' ')
    {
        return None;
    }
    let name = inside.split(['|', '#']).next().unwrap_or(inside).trim_end_matches([' ', '\\']);
    let address = from..from + name.len();
    let label = inside.find('|').map_or(address.clone(), |bar| from + bar + 1..end);
    Some(Link::new(Form::Wiki, start..end + 2, label, address))
}

fn bracketed(text: &str, start: usize, opens_line: bool) -> Option<Link> {
    let label = start + 1..closing(text, start, b'[', b']')?;
    let next = label.end + 1;
    match text.as_bytes().get(next)? {
        b'(' => {
            let in_angles = text[next..]
                .starts_with("(<")
                .then(|| memmem::find(window(text, next), b">)"))
                .flatten();
            let end =
                in_angles.map(|at| next + at + 1).or_else(|| closing(text, next, b'(', b')'))?;
            Some(Link::new(Form::Markdown, start..end + 1, label, address_in(text, next + 1..end)))
        }
        b'[' => {
            let end = closing(text, next, b'[', b']')?;
            let id = if end == next + 1 { label.clone() } else { next + 1..end };
            (!text[end + 1..].starts_with('('))
                .then(|| Link::new(Form::Reference, start..end + 1, label, id))
        }
        b':' if opens_line => {
            let address = address_in(text, next + 1..text.len());
            let name = &text[address.clone()];
            (name.ends_with(".md") && !name.contains(' '))
                .then(|| Link::new(Form::Definition, start..text.len(), label, address))
        }
        _ => None,
    }
}

fn address_in(text: &str, within: Range<usize>) -> Range<usize> {
    let rest = text[within.clone()].trim_start();
    let (rest, ends): (_, &[&str]) =
        rest.strip_prefix('<').map_or((rest, &[" \"", " '"]), |inner| (inner, &[">"]));
    let whole =
        ends.iter().fold(rest, |kept, end| kept.split(end).next().unwrap_or(kept)).trim_end();
    let length = whole.find(".md#").map_or(whole.len(), |at| at + 3);
    within.end - rest.len()..within.end - rest.len() + length
}

fn closing(text: &str, start: usize, open: u8, close: u8) -> Option<usize> {
    memchr::memchr(close, window(text, start))?;
    let (mut depth, mut escaped) = (0, false);
    let length = window(text, start).iter().position(|&byte| {
        if !escaped {
            depth += i32::from(byte == open) - i32::from(byte == close);
        }
        escaped = byte == b'\\' && !escaped;
        depth == 0
    });
    length.map(|length| start + length)
}

fn window(text: &str, start: usize) -> &[u8] {
    &text.as_bytes()[start..text.len().min(start + PART_LIMIT)]
}

fn bare_names(text: &str, within: Range<usize>, found: &mut Vec<Link>) {
    let in_name = |c: char| c.is_alphanumeric() || "_-./~%".contains(c);
    let mut floor = within.start;
    for (at, _) in text[within.clone()].match_indices(".md") {
        let dot = within.start + at;
        let start = floor + text[floor..dot].trim_end_matches(in_name).len();
        floor = dot + 3;
        if start < dot && !text[floor..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
            found.push(Link::new(Form::Bare, start..floor, start..dot, start..floor));
        }
    }
}

/// Gives each `[label][id]` its definition's address, and drops those that have none.
fn follow_references(text: &str, found: &mut Vec<Link>) {
    let definitions = found.iter().filter(|link| link.form == Form::Definition);
    let addresses: foldhash::HashMap<String, Range<usize>> = definitions
        .map(|link| (text[link.label.clone()].to_lowercase(), link.address.clone()))
        .collect();
    found.retain_mut(|link| {
        link.form != Form::Reference
            || addresses
                .get(&text[link.address.clone()].to_lowercase())
                .map(|address| link.address = address.clone())
                .is_some()
    });
}
