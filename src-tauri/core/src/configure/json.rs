//! Edits one key of a settings file by splicing bytes. Every other byte stays as it was.

use std::ops::Range;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde::Serialize;
use serde_json::ser::PrettyFormatter;
use serde_json::{Value, json};

use crate::text::BOM;

/// The way from the top of the file to a value.
pub type Key<'a> = [&'a str];

pub struct Json {
    pub text: String,
}

/// The value at this key is not the object or list that it should be.
#[derive(Debug, PartialEq, Eq)]
pub struct WrongShape(pub String);

/// Where a value and the members in it lie.
struct Place {
    range: Range<usize>,
    members: Vec<Member>,
}

struct Member {
    range: Range<usize>,
    /// A property's key, or the text of a string in a list.
    name: Option<String>,
}

impl Json {
    /// A blank text is an empty object.
    pub fn new(text: &str) -> Self {
        let is_blank = text.trim_start_matches(BOM).trim().is_empty();
        Self {
            text: if is_blank { format!("{text}{{}}{}", line_end(text)) } else { text.to_owned() },
        }
    }

    pub fn set(&mut self, key: &Key, value: impl Into<Value>) -> Result<(), WrongShape> {
        let value = value.into();
        if let Some(place) = self.find(key) {
            if serde_json::from_str::<Value>(&self.text[place.range.clone()]).ok().as_ref()
                != Some(&value)
            {
                self.text.replace_range(place.range, &value.to_string());
            }
            return Ok(());
        }
        let (name, above) = key.split_last().ok_or(WrongShape(String::new()))?;
        match self.find(above) {
            Some(holder) if self.opens_with(&holder, '{') => {
                self.append(&holder, Some(name), &value)
            }
            Some(_) => return Err(WrongShape(above.join("."))),
            None => self.set(above, json!({ *name: value }))?,
        }
        Ok(())
    }

    /// Objects that held nothing else go with the key.
    pub fn remove(&mut self, key: &Key) {
        if let Some((name, above)) = key.split_last() {
            self.remove_item(above, name);
        }
    }

    /// Adds `item` to the list at `key`, unless it is there.
    pub fn add_item(&mut self, key: &Key, item: &str) -> Result<(), WrongShape> {
        match self.find(key) {
            None => self.set(key, json!([item]))?,
            Some(list) if !self.opens_with(&list, '[') => return Err(WrongShape(key.join("."))),
            Some(list) if list.position(item).is_none() => self.append(&list, None, &item.into()),
            Some(_) => {}
        }
        Ok(())
    }

    pub fn replace_item(&mut self, key: &Key, item: &str, with: &str) {
        let members = self.find(key).into_iter().flat_map(|list| list.members);
        for member in members.rev().filter(|member| member.name.as_deref() == Some(item)) {
            self.text.replace_range(member.range, &json!(with).to_string());
        }
    }

    /// A list that held nothing else goes with the item.
    pub fn remove_item(&mut self, key: &Key, item: &str) {
        if let Some(Place { range, members }) =
            self.find(key).filter(|holder| holder.position(item).is_some())
        {
            let is_kept = |member: &Member| member.name.as_deref() != Some(item);
            let Some(first_kept) = members.iter().position(is_kept) else {
                self.text.replace_range(range.start + 1..range.end - 1, "");
                return self.remove(key);
            };
            for pair in members[first_kept..].windows(2).rev().filter(|pair| !is_kept(&pair[1])) {
                self.text.replace_range(pair[0].range.end..pair[1].range.end, "");
            }
            self.text.replace_range(members[0].range.start..members[first_kept].range.start, "");
        }
    }

    /// Lays the new member out like the one before it.
    fn append(&mut self, holder: &Place, name: Option<&str>, value: &Value) {
        let (line_end, step) = (line_end(&self.text), self.indent_step());
        let own_indent = self.indent_at(holder.range.start);
        let last = holder.members.last();
        let gap = match last {
            Some(last) => self.space_before(last.range.start).to_owned(),
            None if holder.range.start > self.text.find('{').unwrap_or(0)
                && !self.text.trim().contains('\n') =>
            {
                String::new()
            }
            None => format!("{line_end}{own_indent}{step}"),
        };
        let member = match gap.rsplit_once('\n') {
            Some((_, indent)) => written(
                name,
                ": ",
                &pretty(value, step).replace('\n', &format!("{line_end}{indent}")),
            ),
            None if self.text.contains("\": ") => written(name, ": ", &value.to_string()),
            None => written(name, ":", &value.to_string()),
        };
        let (range, text) = match last {
            Some(last) if gap.is_empty() && self.text.contains("\": ") => {
                (last.range.end..last.range.end, format!(", {member}"))
            }
            Some(last) => (last.range.end..last.range.end, format!(",{gap}{member}")),
            None if gap.is_empty() => (holder.range.start + 1..holder.range.end - 1, member),
            None => (
                holder.range.start + 1..holder.range.end - 1,
                format!("{gap}{member}{line_end}{own_indent}"),
            ),
        };
        self.text.replace_range(range, &text);
    }

    fn find(&self, key: &Key) -> Option<Place> {
        let body = self.text.trim_start_matches(BOM);
        let in_text =
            |start, end| self.text.len() - body.len() + start..self.text.len() - body.len() + end;
        let top = jsonc_parser::parse_to_ast(body, &Default::default(), &Default::default())
            .ok()?
            .value?;
        // Of two equal keys, Claude Code reads the last.
        let value = key.iter().try_fold(&top, |value, name| {
            Some(
                &value
                    .as_object()?
                    .properties
                    .iter()
                    .rfind(|property| property.name.as_str() == *name)?
                    .value,
            )
        })?;
        let members = match value {
            ast::Value::Object(object) => {
                Vec::from_iter(object.properties.iter().map(|property| Member {
                    range: in_text(property.start(), property.end()),
                    name: Some(property.name.as_str().to_owned()),
                }))
            }
            ast::Value::Array(list) => Vec::from_iter(list.elements.iter().map(|item| Member {
                range: in_text(item.start(), item.end()),
                name: item.as_string_lit().map(|text| text.value.to_string()),
            })),
            _ => Vec::new(),
        };
        Some(Place { range: in_text(value.start(), value.end()), members })
    }

    fn opens_with(&self, place: &Place, bracket: char) -> bool {
        self.text[place.range.clone()].starts_with(bracket)
    }

    /// From the last line end, so that blank lines are not copied.
    fn space_before(&self, offset: usize) -> &str {
        let space = &self.text[self.text[..offset].trim_end().len()..offset];
        &space[space.rfind(line_end(space)).unwrap_or(0)..]
    }

    fn indent_at(&self, offset: usize) -> &str {
        leading_space(self.text[..offset].rsplit('\n').next().unwrap_or_default())
    }

    fn indent_step(&self) -> &str {
        let mut indents =
            self.text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(leading_space);
        indents.find(|indent| !indent.is_empty()).unwrap_or("  ")
    }
}

impl Place {
    fn position(&self, name: &str) -> Option<usize> {
        self.members.iter().position(|member| member.name.as_deref() == Some(name))
    }
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

fn leading_space(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn written(name: Option<&str>, colon: &str, value: &str) -> String {
    name.map_or_else(|| value.to_owned(), |name| format!("{}{colon}{value}", json!(name)))
}

fn pretty(value: &Value, step: &str) -> String {
    let mut writer = serde_json::Serializer::with_formatter(
        Vec::new(),
        PrettyFormatter::with_indent(step.as_bytes()),
    );
    value.serialize(&mut writer).expect("a JSON value can be written to memory");
    String::from_utf8_lossy_owned(writer.into_inner())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;

    fn edited(text: &str, edit: impl Fn(&mut Json)) -> String {
        let mut json = Json::new(text);
        edit(&mut json);
        json.text
    }

    #[test]
    fn keeps_order_indent_bom_and_line_ends() {
        let before = "\u{feff}{\r\n\t\"z\": 1.50,\r\n\t\"a\": \"\\u4e2d\"\r\n}";
        let after = "\u{feff}{\r\n\t\"z\": 1.50,\r\n\t\"a\": \"\\u4e2d\",\r\n\t\"env\": {\r\n\t\t\"A\": \"1\"\r\n\t}\r\n}";
        assert_eq!(edited(before, |json| json.set(&["env", "A"], "1").unwrap()), after);
        assert_eq!(edited(after, |json| json.remove(&["env", "A"])), before);
    }

    #[test]
    fn a_file_on_one_line_stays_on_one_line() {
        let set = |json: &mut Json| json.set(&["env", "A"], "1").unwrap();
        assert_eq!(edited(r#"{"z":1,"y":[1,2]}"#, set), r#"{"z":1,"y":[1,2],"env":{"A":"1"}}"#);
        assert_eq!(
            edited(r#"{"list": ["a"]}"#, |json| json.add_item(&["list"], "b").unwrap()),
            r#"{"list": ["a", "b"]}"#
        );
    }

    #[test]
    fn of_two_equal_keys_the_last_is_set_and_both_are_removed() {
        let text = r#"{"a": true, "a": true, "b": 1}"#;
        assert_eq!(
            edited(text, |json| json.set(&["a"], false).unwrap()),
            r#"{"a": true, "a": false, "b": 1}"#
        );
        assert_eq!(edited(text, |json| json.remove(&["a"])), r#"{"b": 1}"#);
    }

    #[test]
    fn a_value_of_another_shape_is_never_replaced() {
        let mut json = Json::new(r#"{"a": {"b": 3}}"#);
        assert_eq!(json.set(&["a", "b", "c", "d"], true), Err(WrongShape("a.b".into())));
        assert_eq!(json.add_item(&["a"], "x"), Err(WrongShape("a".into())));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_written_as_text_and_removing_it_restores_the_file(
            item in any::<String>(),
            indent in "\t| {2}| {4}",
            line_end in "\n|\r\n",
            last in "|\n",
        ) {
            let before = ["{", &format!("{indent}\"模型\": [1, 2]"), "}"].join(&line_end) + &last.replace('\n', &line_end);
            let after = edited(&before, |json| json.add_item(&["list"], &item).unwrap());
            prop_assert_eq!(serde_json::from_str::<Value>(&after).unwrap(), json!({"模型": [1, 2], "list": [item]}));
            prop_assert_eq!(edited(&after, |json| json.remove_item(&["list"], &item)), before);
        }
    }
}
