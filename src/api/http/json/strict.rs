//! Stands between serde_json and the wire types, so that those can be plain derives.
//!
//! It reads `7.0` as 7, refuses a list where a struct is wanted, and makes every complaint a
//! [`ShapeError`] with its path. It streams, so a body is never held as a tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected,
    Visitor,
};

use super::shape_error::{OneOf, Segment, ShapeError};

pub struct Strict<D>(pub D);

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Any,
    Struct,
    Word,
}

impl<'de, D: Deserializer<'de>> Strict<D> {
    #[inline]
    fn read<V: Visitor<'de>>(self, shape: Shape, visitor: V) -> Result<V::Value, ShapeError> {
        relay(|slot| self.0.deserialize_any(Relay { inner: visitor, shape, slot }))
    }
}

macro_rules! wanting {
    ($($method:ident: $words:literal,)*) => {$(
        #[inline]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ShapeError> {
            self.read(Shape::Any, visitor).map_err(|error| error.wanting($words))
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Strict<D> {
    type Error = ShapeError;

    wanting! {
        deserialize_bool: "true or false",
        deserialize_i64: "a whole number",
        deserialize_f64: "a number",
        deserialize_string: "a string",
        deserialize_seq: "a list",
    }

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ShapeError> {
        self.read(Shape::Any, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ShapeError> {
        self.read(Shape::Struct, visitor).map_err(|error| error.wanting("an object"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &[&str],
        visitor: V,
    ) -> Result<V::Value, ShapeError> {
        self.read(Shape::Word, visitor).map_err(|error| error.wanting(OneOf(words)))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ShapeError> {
        relay(|slot| self.0.deserialize_option(Relay { inner: visitor, shape: Shape::Any, slot }))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ShapeError> {
        self.0.deserialize_ignored_any(visitor).map_err(ShapeError::custom)
    }

    /// This is how a `RawValue` asks for its text.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, ShapeError> {
        self.0.deserialize_newtype_struct(name, visitor).map_err(ShapeError::custom)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct
        tuple tuple_struct map identifier
    }
}

/// Carries an error through serde_json, whose own errors can hold only a string.
struct Relay<'a, T> {
    inner: T,
    shape: Shape,
    slot: &'a mut Option<ShapeError>,
}

#[inline]
fn relay<T, E: Error>(
    run: impl FnOnce(&mut Option<ShapeError>) -> Result<T, E>,
) -> Result<T, ShapeError> {
    let mut slot = None;
    run(&mut slot).map_err(|error| slot.unwrap_or_else(|| ShapeError::custom(error)))
}

impl<T> Relay<'_, T> {
    #[inline]
    fn pass<U, E: Error>(self, visit: impl FnOnce(T) -> Result<U, ShapeError>) -> Result<U, E> {
        visit(self.inner).map_err(|error| {
            *self.slot = Some(error);
            E::custom("relayed")
        })
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Relay<'_, S> {
    type Value = S::Value;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<S::Value, D::Error> {
        self.pass(|seed| seed.deserialize(Strict(json)))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Relay<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<V::Value, E> {
        self.pass(|visitor| visitor.visit_bool(flag))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<V::Value, E> {
        self.pass(|visitor| visitor.visit_i64(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<V::Value, E> {
        self.pass(|visitor| match i64::try_from(number) {
            Ok(number) => visitor.visit_i64(number),
            Err(_) => visitor.visit_u64(number),
        })
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<V::Value, E> {
        const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        if number.fract() == 0.0 && number.abs() < EXACT {
            return self.visit_i64(number as i64);
        }
        self.pass(|visitor| visitor.visit_f64(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<V::Value, E> {
        match self.shape {
            Shape::Word => self.pass(|visitor| visitor.visit_enum(text.into_deserializer())),
            _ => self.pass(|visitor| visitor.visit_str(text)),
        }
    }

    fn visit_unit<E: Error>(self) -> Result<V::Value, E> {
        self.pass(Visitor::visit_unit)
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.pass(Visitor::visit_none)
    }

    fn visit_some<D: Deserializer<'de>>(self, json: D) -> Result<V::Value, D::Error> {
        self.pass(|visitor| visitor.visit_some(Strict(json)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, json: A) -> Result<V::Value, A::Error> {
        match self.shape {
            Shape::Struct => {
                self.pass(|visitor| Err(ShapeError::invalid_type(Unexpected::Seq, &visitor)))
            }
            _ => self.pass(|visitor| visitor.visit_seq(Items { json, index: 0 })),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, json: A) -> Result<V::Value, A::Error> {
        self.pass(|visitor| visitor.visit_map(Fields { json, name: Cow::Borrowed("") }))
    }
}

struct Items<A> {
    json: A,
    index: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Items<A> {
    type Error = ShapeError;

    #[inline]
    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ShapeError> {
        self.index += 1;
        relay(|slot| self.json.next_element_seed(Relay { inner: seed, shape: Shape::Any, slot }))
            .map_err(|error| error.under(Segment::Index(self.index - 1)))
    }
}

struct Fields<'de, A> {
    json: A,
    name: Cow<'de, str>,
}

/// A bare `Cow` always copies.
#[derive(serde::Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Fields<'de, A> {
    type Error = ShapeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ShapeError> {
        let Some(Name(name)) = self.json.next_key().map_err(ShapeError::custom)? else {
            return Ok(None);
        };
        self.name = name;
        seed.deserialize(de::value::StrDeserializer::new(&self.name)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, ShapeError> {
        relay(|slot| self.json.next_value_seed(Relay { inner: seed, shape: Shape::Any, slot }))
            .map_err(|error| error.under(Segment::Field(self.name.to_string())))
    }
}
