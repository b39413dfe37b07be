/// Reads an enum whose variant goes by the kind of JSON value: `str`, `i64`, `seq` or `map`.
///
/// serde's own untagged enums forget what was wrong inside a list or an object.
macro_rules! untagged {
    ($enum:ty, $expected:literal, { $($kind:ident => $variant:expr,)+ }) => {
        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                struct ByKind;

                impl<'de> serde::de::Visitor<'de> for ByKind {
                    type Value = $enum;

                    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                        f.write_str($expected)
                    }

                    $(untagged!(@visit $kind, $variant);)+
                }

                json.deserialize_any(ByKind)
            }
        }
    };
    (@visit str, $variant:expr) => {
        fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(String::from(text)).map($variant)
        }
    };
    (@visit i64, $variant:expr) => {
        fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<Self::Value, E> {
            Ok(number).map($variant)
        }
    };
    (@visit seq, $variant:expr) => {
        fn visit_seq<A: serde::de::SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            let json = serde::de::value::SeqAccessDeserializer::new(items);
            serde::Deserialize::deserialize(json).map($variant)
        }
    };
    (@visit map, $variant:expr) => {
        fn visit_map<A: serde::de::MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
            let json = serde::de::value::MapAccessDeserializer::new(fields);
            serde::Deserialize::deserialize(json).map($variant)
        }
    };
}

pub(crate) use untagged;
