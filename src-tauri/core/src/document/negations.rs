//! The words that forbid, or that allow only after asking.

use std::sync::LazyLock;

use foldhash::HashSet;

/// Whole words in lower case. English first, then a line for each other language.
const WORDS: &str = "
    never not no nothing don't dont donts don'ts can't cannot mustn't shouldn't won't
    avoid avoided avoiding forbidden forbid prohibited prohibitions disallowed banned blocked denied
    deny disabled unsupported unacceptable discouraged deprecated obsolete anti antipattern
    antipatterns bad wrong incorrect mistakes pitfalls smells stop non limits exceptions ask approval
    nie niemals nicht kein keine verboten verbote vermeiden
    jamais pas interdit interdits interdites interdictions éviter
    nunca prohibido prohibidos prohibidas prohibiciones evitar evita
    não proibido proibidos proibidas proibições evite
    vietato divieti evitare
    не никогда нельзя запрещено запреты избегать
    không cấm tránh";
const PHRASES: [&str; 4] = ["out of scope", "red flags", "red lines", "말 것"];

/// Parts of words: Simplified and Traditional Chinese, Japanese, Korean, and emoji.
const SIGNS: &str = "
    禁 勿 不要 不得 不能 不可 不准 不做 永不 避免 反模式 反例 陷阱
    不许 不允许 不应 不该 不推荐 不建议 绝不 从不 杜绝 红线 错误做法 错误示 常见错误 弃用 废弃 先问
    不許 不允許 不應 不該 不推薦 不建議 絕不 從不 杜絕 紅線 錯誤做法 錯誤示 常見錯誤 棄用 廢棄 先問
    ない ません べからず ダメ だめ 駄目 避け 控え 非推奨 廃止 対象外 範囲外 アンチパターン 悪い例 間違
    落とし穴 要確認 要承認
    금지 않 마세요 말아야 말라 피해야 피할 지양 안티패턴 나쁜 잘못된
    ❌ 🚫 ⛔ ✗ ✘";

static WORD_SET: LazyLock<HashSet<&str>> = LazyLock::new(|| WORDS.split_whitespace().collect());

/// Whether a heading turns the sense of what is under it, as "Never", "禁止" and "Ask first" do.
pub fn qualifies(title: &str) -> bool {
    let lower = title.to_lowercase().replace('’', "'");
    let mut words = lower.split(|c: char| !c.is_alphabetic() && c != '\'');
    // Japanese for "no good". In lower case it is Angular's command.
    let says_ng = || title.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "NG");
    words.any(|word| WORD_SET.contains(word.trim_matches('\'')))
        || PHRASES.iter().any(|phrase| lower.contains(phrase))
        || says_ng()
        || (!title.is_ascii() && SIGNS.split_whitespace().any(|sign| title.contains(sign)))
}
