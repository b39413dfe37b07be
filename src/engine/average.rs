/// `total` over `count` to two decimals, with halves rounded up. `None` if `count` is 0.
///
/// It rounds in integers, since a float can land just under a half.
pub(super) fn average(total: impl Into<u64>, count: impl Into<u64>) -> Option<f64> {
    let count = count.into();
    let hundredths = (200 * total.into() + count).checked_div(2 * count)?;
    Some(hundredths as f64 / 100.0)
}
