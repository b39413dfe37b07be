//! Which of a season's names are the same team or person.

use std::collections::{HashMap, HashSet};

use super::Fault;
use crate::engine::Label;

/// Numbers a season's teams, divisions or bowlers from 0, in order of first appearance.
#[derive(Default)]
pub(super) struct Register<'a> {
    numbers: HashMap<Key<'a>, usize>,
    /// How a name was first used, by each of its spellings and by its [folded](Label::folded) form.
    by_spelling: HashMap<&'a Label, Use<'a>>,
    by_folded: HashMap<String, Use<'a>>,
    /// Each name and ref that were used together, and the first such ref by their folded forms.
    pairs: HashSet<(&'a Label, &'a Label)>,
    by_folded_pair: HashMap<(String, String), &'a Label>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Ref(&'a Label),
    Name(&'a Label),
}

#[derive(Clone, Copy)]
struct Use<'a> {
    name: &'a Label,
    has_ref: bool,
}

impl<'a> Register<'a> {
    /// Gives its number. It refuses `ana` beside `Ana`, which could be one person or two.
    pub fn add(&mut self, name: &'a Label, reference: Option<&'a Label>) -> Result<usize, Fault> {
        let has_ref = reference.is_some();
        let first = *self.by_spelling.entry(name).or_insert_with(|| {
            *self.by_folded.entry(name.folded()).or_insert(Use { name, has_ref })
        });
        if first.has_ref != has_ref {
            return Err(Fault::WithAndWithoutRef(name.quote()));
        }
        if !has_ref && first.name != name && first.name.composed() != name.composed() {
            return Err(Fault::Respelled(name.quote(), first.name.quote()));
        }
        if let Some(reference) = reference.filter(|&own| self.pairs.insert((name, own))) {
            let folded = (name.folded(), reference.as_str().to_lowercase());
            let other = *self.by_folded_pair.entry(folded).or_insert(reference);
            if other != reference {
                let (name, reference, other) = (name.quote(), reference.quote(), other.quote());
                return Err(Fault::RefRespelled { name, reference, other });
            }
        }
        let (key, next) = (self.key(name, reference), self.numbers.len());
        Ok(*self.numbers.entry(key).or_insert(next))
    }

    /// The number of one that has been added.
    pub fn number(&self, name: &Label, reference: Option<&'a Label>) -> usize {
        self.numbers[&self.key(name, reference)]
    }

    fn key(&self, name: &Label, reference: Option<&'a Label>) -> Key<'a> {
        reference.map_or_else(|| Key::Name(self.by_spelling[name].name), Key::Ref)
    }
}
