/// The ASCII character that `c` stands for when a phone or an East Asian keyboard types it.
///
/// Unicode's own normalisation will not do, because it turns the split `⑧` into a plain 8.
pub(crate) fn ascii_form(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '–' | '—' | '−' | 'ー' => '-',
        '×' => 'X',
        '、' => ',',
        _ => c,
    }
}
