/// Declares the wire form of an engine enum, since the engine knows no JSON.
macro_rules! mirror {
    ($(#[$doc:meta])* $wire:ident = $engine:ty { $($variant:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $wire {
            $($variant),+
        }

        impl From<$engine> for $wire {
            fn from(value: $engine) -> Self {
                match value {
                    $(<$engine>::$variant => Self::$variant),+
                }
            }
        }

        impl From<$wire> for $engine {
            fn from(value: $wire) -> Self {
                match value {
                    $($wire::$variant => Self::$variant),+
                }
            }
        }
    };
}

pub(crate) use mirror;
