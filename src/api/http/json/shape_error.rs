//! JSON of the wrong shape, described without Rust's names for things.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use crate::api::http::{Code, Problem};
use crate::engine::Quote;

#[derive(Debug)]
pub struct ShapeError(Box<Located>);

#[derive(Debug)]
struct Located {
    fault: Fault,
    path: Vec<Segment>,
}

#[derive(Debug)]
pub enum Segment {
    Field(String),
    Index(usize),
}

#[derive(Debug)]
enum Fault {
    Value {
        found: String,
        wanted: String,
    },
    Unknown {
        name: Quote,
        known: &'static [&'static str],
    },
    /// A [bounded](crate::api::http::bounded) value's own reason, in whole sentences.
    Refused(String),
    Repeated,
    Missing,
    /// What serde_json itself will not read, such as `1e999`.
    Unreadable(String),
}

impl ShapeError {
    pub fn path(&self) -> &[Segment] {
        &self.0.path
    }

    /// The value that was refused, in words.
    pub fn found(&self) -> Option<&str> {
        match &self.0.fault {
            Fault::Value { found, .. } => Some(found),
            _ => None,
        }
    }

    /// The fields that there are, if the fault is an unknown one.
    pub(super) fn known_fields(&self) -> &'static [&'static str] {
        match self.0.fault {
            Fault::Unknown { known, .. } => known,
            _ => &[],
        }
    }

    pub(super) fn is_missing_field(&self) -> bool {
        matches!(self.0.fault, Fault::Missing)
    }

    /// The body is not an object, or has other fields than the route's.
    pub(super) fn is_about_the_whole(&self) -> bool {
        let is_about_a_name = matches!(self.0.fault, Fault::Unknown { .. } | Fault::Missing);
        self.path().len() <= usize::from(is_about_a_name)
    }

    pub fn under(mut self, segment: Segment) -> Self {
        self.0.path.insert(0, segment);
        self
    }

    /// Says what was wanted, if the fault is with this value and not one inside it.
    pub(super) fn wanting(mut self, words: impl Display) -> Self {
        if let Located { fault: Fault::Value { wanted, .. }, path } = &mut *self.0
            && path.is_empty()
        {
            *wanted = words.to_string();
        }
        self
    }

    fn new(fault: Fault) -> Self {
        Self(Box::new(Located { fault, path: Vec::new() }))
    }

    /// `players[0].name`
    fn subject(&self) -> String {
        let segments = self.path().iter().map(|segment| match segment {
            Segment::Field(name) => format!(".{name}"),
            Segment::Index(index) => format!("[{index}]"),
        });
        segments.collect::<String>().strip_prefix('.').unwrap_or("The body").into()
    }
}

impl de::Error for ShapeError {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(Fault::Unreadable(message.to_string()))
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => format!("the string {}", Quote::new(text)),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            _ => "null".into(),
        };
        Self::new(Fault::Value { found, wanted: wanted.to_string() })
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        match found {
            Unexpected::Other(reason) => Self::new(Fault::Refused(reason.into())),
            _ => Self::invalid_type(found, wanted),
        }
    }

    fn invalid_length(_: usize, wanted: &dyn Expected) -> Self {
        Self::new(Fault::Value { found: "a longer one".into(), wanted: wanted.to_string() })
    }

    fn unknown_variant(word: &str, _: &'static [&'static str]) -> Self {
        Self::invalid_type(Unexpected::Str(word), &"another word")
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        let error = Self::new(Fault::Unknown { name: Quote::new(name), known });
        // A name that would need escaping or cutting stays out of the pointer.
        let is_plain = (1..=Quote::MAX_CHARS).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        if is_plain { error.under(Segment::Field(name.into())) } else { error }
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::new(Fault::Repeated).under(Segment::Field(name.into()))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(Fault::Missing).under(Segment::Field(name.into()))
    }
}

impl Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.subject();
        match &self.0.fault {
            Fault::Value { found, wanted } => write!(f, "{subject} must be {wanted}, not {found}."),
            Fault::Unknown { name, known: [] } => {
                write!(f, "There is no field {name}. This route takes none.")
            }
            Fault::Unknown { name, known } => {
                write!(f, "There is no field {name} here. Use {}.", OneOf(known))
            }
            Fault::Refused(reason) => f.write_str(reason),
            Fault::Repeated => write!(f, "The field {subject} is given twice. Give it once."),
            Fault::Missing => write!(f, "The field {subject} is required."),
            Fault::Unreadable(cause) => write!(f, "{subject} cannot be read: {cause}."),
        }
    }
}

impl std::error::Error for ShapeError {}

impl From<ShapeError> for Problem {
    fn from(error: ShapeError) -> Self {
        let code = match error.0.fault {
            Fault::Value { .. } | Fault::Refused(_) | Fault::Unreadable(_) => Code::InvalidValue,
            Fault::Unknown { .. } => Code::UnknownField,
            Fault::Repeated => Code::RepeatedField,
            Fault::Missing => Code::MissingField,
        };
        let segments = error.path().iter().map(|segment| match segment {
            Segment::Field(name) => format!("/{name}"),
            Segment::Index(index) => format!("/{index}"),
        });
        Problem::new(code, &error).under(segments.collect::<String>())
    }
}

/// `up, left, down or right`
pub(super) struct OneOf<'a>(pub &'a [&'a str]);

impl Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [most @ .., last] if !most.is_empty() => write!(f, "{} or {last}", most.join(", ")),
            few => f.write_str(&few.concat()),
        }
    }
}
