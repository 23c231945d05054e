//! The glob dialect of `claudeMdExcludes`, which is neither a shell's nor `.gitignore`'s.

/// Groups nested deeper are taken as plain text.
const NESTING_LIMIT: usize = 16;

pub fn to_regex(glob: &str) -> String {
    translate(glob, 0)
}

fn translate(glob: &str, depth: usize) -> String {
    let mut regex = String::new();
    let mut rest = glob;
    while let Some(first) = rest.chars().next() {
        let starts_part =
            rest.len() == glob.len() || glob[..glob.len() - rest.len()].ends_with('/');
        let (piece, length) = match first {
            '/' if rest == "/**" => ("(?:/.*)?".to_owned(), 3),
            '*' if starts_part && rest.starts_with("**/") => ("(?:.*/)?".to_owned(), 3),
            '*' if starts_part && rest == "**" => (".*".to_owned(), 2),
            _ => (depth < NESTING_LIMIT).then(|| group(rest, depth + 1)).flatten().unwrap_or_else(
                || match first {
                    '*' => ("[^/]*".to_owned(), 1),
                    '?' => ("[^/]".to_owned(), 1),
                    _ => (regex::escape(&first.to_string()), first.len_utf8()),
                },
            ),
        };
        regex += &piece;
        rest = &rest[length..];
    }
    regex
}

/// The class, braces or parentheses that `glob` starts with, and their length.
fn group(glob: &str, depth: usize) -> Option<(String, usize)> {
    let choices = |inside: &str, separator| {
        let choices = crate::text::patterns::split_outside_braces(inside, separator);
        format!(
            "(?:{})",
            Vec::from_iter(choices.iter().map(|choice| translate(choice, depth))).join("|")
        )
    };
    if let Some(inside) = enclosed(glob, '[', ']') {
        // `[id]` matches a folder of that very name too, and `!` does not negate.
        let class = inside.replace('[', "\\[").replace('&', "\\&").replace('~', "\\~");
        return Some((format!("(?:[{class}]|\\[{}\\])", regex::escape(inside)), inside.len() + 2));
    }
    if let Some(inside) = enclosed(glob, '{', '}') {
        let regex = match inside.split_once("..") {
            Some((from, to)) if from.len() == 1 && to.len() == 1 => format!("[{from}-{to}]"),
            _ => inside.contains(',').then(|| choices(inside, ','))?,
        };
        return Some((regex, inside.len() + 2));
    }
    let bare = glob.trim_prefix(['@', '+', '*', '?']);
    let (inside, sign) = (enclosed(bare, '(', ')')?, &glob[..glob.len() - bare.len()]);
    Some((choices(inside, '|') + sign.trim_start_matches('@'), sign.len() + inside.len() + 2))
}

fn enclosed(glob: &str, open: char, close: char) -> Option<&str> {
    let rest = glob.strip_prefix(open)?;
    let mut depth = 1;
    let end = rest.find(|c| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    })?;
    Some(&rest[..end]).filter(|inside| !inside.is_empty())
}
