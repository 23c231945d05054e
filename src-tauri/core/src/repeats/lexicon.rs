//! The few words whose part in a rule has to be known, in English and Chinese.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Adds nothing to what the rule asks for.
    Filler,
    /// Negates the rest of its clause.
    Negation,
    /// Negates its whole clause, as in "Force pushes are forbidden".
    Ban,
    /// Ends a clause, and with it any negation.
    Break,
    /// "Over" in "prefer X over Y".
    Rather,
    /// A word such as "prefer", after which "over" negates.
    Preference,
    /// Two rules that differ in such a word say different things, however long they are.
    Decisive(&'static str),
    /// One of several rivals, such as tabs and spaces. It is decisive as it stands.
    Choice,
    /// Only looks like a negation.
    Ordinary,
    /// Counts as this other word.
    Synonym(&'static str),
}

/// `word` is in lower case.
pub(super) fn english(word: &str) -> Option<Role> {
    use Role::*;
    Some(match word {
        "a" | "an" | "the" | "is" | "are" | "be" | "been" | "it" | "its" | "it's" | "to" | "of"
        | "in" | "on" | "at" | "for" | "with" | "as" | "by" | "and" | "or" | "that" | "this"
        | "these" | "them" | "you" | "your" | "we" | "our" | "i" | "my" | "me" | "always"
        | "must" | "should" | "shall" | "will" | "do" | "does" | "please" | "use" | "uses"
        | "used" | "using" | "make" | "making" | "sure" | "ensure" | "every" | "each" | "all"
        | "any" | "ever" | "important" | "remember" | "user" | "than" => Filler,
        "not" | "no" | "never" | "don't" | "dont" | "doesn't" | "cannot" | "can't" | "mustn't"
        | "shouldn't" | "won't" | "isn't" | "aren't" | "avoid" | "avoids" | "without" | "stop"
        | "skip" | "dislikes" => Negation,
        // Enough of some other languages not to take their opposites for repeats.
        "nicht" | "nie" | "kein" | "keine" | "pas" | "jamais" | "nunca" | "não" | "не"
        | "никогда" | "нельзя" => Negation,
        "forbidden" | "prohibited" | "banned" | "금지" => Ban,
        "but" | "then" | "so" | "because" => Break,
        "over" => Rather,
        "prefer" | "prefers" | "favor" | "favour" | "choose" | "likes" => Preference,
        "before" | "prior" => Decisive("before"),
        "after" => Decisive("after"),
        "under" | "below" | "less" | "fewer" | "most" | "max" | "maximum" => Decisive("under"),
        "above" | "more" | "least" | "min" | "minimum" => Decisive("above"),
        "unless" | "except" => Decisive("unless"),
        "enable" | "enabled" | "allow" | "allowed" => Decisive("enable"),
        "disable" | "disabled" | "disallow" | "off" => Decisive("disable"),
        "one" | "single" => Decisive("1"),
        "two" | "double" => Decisive("2"),
        "three" => Decisive("3"),
        "four" => Decisive("4"),
        "five" => Decisive("5"),
        "eight" => Decisive("8"),
        "ten" => Decisive("10"),
        "tab" | "tabs" | "space" | "spaces" | "npm" | "pnpm" | "yarn" | "bun" | "english"
        | "chinese" | "first" | "last" | "rebase" | "squash" | "absolute" | "relative"
        | "public" | "private" | "include" | "exclude" | "uppercase" | "lowercase" | "snake"
        | "kebab" | "production" | "staging" | "add" | "remove" | "delete" | "optional"
        | "required" | "rarely" | "long" | "verbose" | "detailed" | "increase" | "decrease" => {
            Choice
        }
        "execute" | "running" => Synonym("run"),
        "reply" | "replies" | "respond" | "responses" => Synonym("answer"),
        "brief" | "briefly" | "concise" | "concisely" => Synonym("short"),
        "chars" => Synonym("characters"),
        "indentation" => Synonym("indent"),
        "master" => Synonym("main"),
        "unit" => return None,
        _ if ["un", "non", "dis", "async"].iter().any(|prefix| word.starts_with(prefix)) => Choice,
        _ => return None,
    })
}

/// The role of the word that `text` starts with, and its length in bytes.
pub(super) fn chinese(text: &str) -> Option<(Role, usize)> {
    let ends = text.char_indices().take(3).map(|(at, c)| at + c.len_utf8());
    ends.filter_map(|end| Some((chinese_word(&text[..end])?, end))).last()
}

fn chinese_word(word: &str) -> Option<Role> {
    use Role::*;
    Some(match word {
        "的" | "了" | "请" | "要" | "先" | "都" | "把" | "在" | "是" | "和" | "与" | "或"
        | "用" | "时" | "之" | "应" | "我" | "你" | "使用" | "采用" | "必须" | "务必" | "一定"
        | "总是" | "始终" | "一律" | "应该" | "需要" | "所有" | "每次" | "记得" | "优先"
        | "用户" | "进行" | "统一" => Filler,
        "不" | "别" | "勿" | "禁" | "禁止" | "严禁" | "避免" | "不得" | "不能" | "不可"
        | "不准" | "不许" | "不允许" | "切勿" | "绝不" | "永不" | "从不" | "而非" | "无需" => {
            Negation
        }
        "ない" | "ません" => Ban,
        "但" | "但是" | "而" | "然后" | "因为" | "所以" => Break,
        "前" | "以前" => Decisive("before"),
        "后" | "以后" => Decisive("after"),
        "一个" | "单" => Decisive("1"),
        "两" | "二" | "双" => Decisive("2"),
        "三" => Decisive("3"),
        "四" => Decisive("4"),
        "中文" | "英文" | "空格" | "制表符" | "绝对" | "相对" | "单数" | "复数" | "大写"
        | "小写" | "同步" | "异步" | "添加" | "删除" | "详细" | "无" | "非" | "没" => {
            Choice
        }
        "跑" | "运行" | "执行" => Synonym("run"),
        "回复" | "回答" => Synonym("answer"),
        "区别" | "分别" | "级别" | "类别" | "识别" | "特别" | "别名" | "不同" => {
            Ordinary
        }
        _ => return None,
    })
}

/// A crude stem, which is enough to make "commit", "commits" and "committing" one word.
pub(super) fn stem(word: &str) -> &str {
    let suffixes = ["ing", "ies", "ed", "s"];
    let bare = suffixes
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix))
        .filter(|bare| bare.len() >= 3)
        .unwrap_or(word);
    match bare.as_bytes() {
        [_, _, .., before, last] if last.is_ascii() && (last == before || b"ey".contains(last)) => {
            &bare[..bare.len() - 1]
        }
        _ => bare,
    }
}
