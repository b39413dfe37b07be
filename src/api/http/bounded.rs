//! Numbers and labels in a request, each with one type that gives both its check and its schema.

use std::convert::Infallible;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::{ObjectBuilder, Type};

/// Declares wire types as `Name(Value): schema, check`. The check turns what was sent into the value.
macro_rules! bounded {
    ($($(#[$doc:meta])* $name:ident($value:ty): $schema:expr, $check:expr;)+) => {$(
        $(#[$doc])*
        pub struct $name(pub $value);

        impl From<$name> for $value {
            fn from(sent: $name) -> Self {
                sent.0
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                $crate::api::http::bounded::read(json, $check).map(Self)
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $name {}
    )+};
}
pub(crate) use bounded;

pub fn integer<T: Into<i64> + Copy>(range: RangeInclusive<T>) -> ObjectBuilder {
    let integer = ObjectBuilder::new().schema_type(Type::Integer);
    integer.minimum(Some((*range.start()).into())).maximum(Some((*range.end()).into()))
}

pub fn number(max: f64) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Number).minimum(Some(0)).maximum(Some(max))
}

/// The check of a number that the engine refuses later, when it can say what would fit the game.
pub fn checked_by_engine(number: i64) -> Result<i64, Infallible> {
    Ok(number)
}

pub fn read<'de, Sent: Deserialize<'de>, T, E: Display, D: Deserializer<'de>>(
    json: D,
    check: impl FnOnce(Sent) -> Result<T, E>,
) -> Result<T, D::Error> {
    check(Sent::deserialize(json)?)
        .map_err(|reason| D::Error::invalid_value(Unexpected::Other(&reason.to_string()), &""))
}
