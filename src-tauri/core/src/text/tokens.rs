//! A token estimate. Claude's tokeniser is not public, so this weighs characters by script.

/// English prose and Markdown take about four characters a token. A Chinese, Japanese or Korean
/// character takes about one token, other alphabets half of one, and an emoji two.
pub fn estimate(text: &str) -> usize {
    if text.is_ascii() {
        return (text.len() - memchr::memchr_iter(b'\r', text.as_bytes()).count()).div_ceil(4);
    }
    let quarters = |c: char| match c.len_utf8() {
        1 => usize::from(c != '\r'),
        2 => 2,
        3 => 4,
        _ => 8,
    };
    text.chars().map(quarters).sum::<usize>().div_ceil(4)
}

#[cfg(test)]
mod tests {
    use super::estimate;

    #[test]
    fn weighs_by_script_and_ignores_line_end_style() {
        assert_eq!(estimate("Use pnpm"), 2);
        assert_eq!(estimate("禁止直接推送"), 6);
        assert_eq!(estimate("one\r\ntwo\r\n"), estimate("one\ntwo\n"));
    }
}
