//! The operators.

pub mod arranging;
pub mod bars;
pub mod pictures;
pub mod saving;
pub mod series;
pub mod windows;

use ndweave_array::table::{FromValue, Returns, object, output};
use ndweave_array::{Kind, Output, Value};
use ndweave_core::{Result, bail};

use self::windows::Window;
use crate::figure::Figure;

/// The most layers and cells in a figure.
const MOST_PARTS: usize = 1024;

macro_rules! objects {
    ($($type:ident $result:literal),*) => {$(
        impl From<&$type> for Value {
            fn from(own: &$type) -> Value {
                object::wrap(stringify!($type), None, own.clone())
            }
        }

        impl<'a> FromValue<'a> for &'a $type {
            const KIND: Kind = Kind::Object(stringify!($type));

            fn from_value(value: &'a Value) -> Result<Self> {
                object::unwrap(stringify!($type), value)
            }
        }

        impl Returns for $type {
            const OUTPUTS: &'static [Output] = &[output($result, <&$type>::KIND, false)];

            fn into_value(self) -> Result<Value> {
                Ok((&self).into())
            }
        }
    )*};
}

objects!(Figure "result", Window "result");

fn check_parts(count: usize) -> Result<()> {
    if count > MOST_PARTS {
        bail!(Value, "got {count} series and cells; a figure holds up to {MOST_PARTS}");
    }
    Ok(())
}

fn check_limits(limits: [Option<f64>; 2]) -> Result<[Option<f64>; 2]> {
    match limits {
        [Some(low), Some(high)] if low == high => bail!(Value, "both limits are {low}"),
        _ if let Some(bad) = limits.iter().flatten().find(|limit| !limit.is_finite()) => {
            bail!(Value, "got the limit {bad}; it must be finite")
        }
        _ => Ok(limits),
    }
}
