//! One memory, as the checks of its text see it.

use super::Text;
use crate::checks::{Fix, Spot};
use crate::memory::{Folder, MemoryIntent, MemoryType, Topic};
use crate::message;

pub struct Memory<'a> {
    pub folder: &'a Folder,
    pub topic: &'a Topic,
    pub text: Text<'a>,
}

impl Memory<'_> {
    /// The first line of what it says.
    pub fn fact(&self) -> Spot {
        let start = self.text.body + self.text.prose().find(self.topic.fact()).unwrap_or(0);
        self.text.line(self.text.line_of(start))
    }

    /// Who the user is and how they like to work is what memory is for, whatever its wording.
    pub fn is_about_the_user(&self) -> bool {
        matches!(self.topic.memory_type, Some(MemoryType::User | MemoryType::Feedback))
    }

    pub fn deletion(&self) -> Fix {
        Fix::new(
            message!("fix-delete-memory"),
            MemoryIntent::Delete { paths: vec![self.text.path.to_owned()] },
        )
    }
}
