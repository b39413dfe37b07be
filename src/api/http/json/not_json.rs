//! Why a body is not JSON, in the terms of whoever typed it.

use encoding_rs::{Encoding, UTF_8};

const DAMAGED_UTF_16: &str = "The body is UTF-16, but is not JSON. curl -d @file damages such a file, so use --data-binary @file.";

pub fn not_text(bytes: &[u8]) -> &'static str {
    if is_utf_16(bytes) {
        DAMAGED_UTF_16
    } else {
        "The body is not text. Save it as UTF-8, or as UTF-16 with a byte-order mark."
    }
}

pub fn cause(bytes: &[u8], text: &str, error: &serde_json::Error) -> String {
    let has_curly_quotes = stops_at_a_curly_quote(text, error);
    let text = text.trim();
    let begins_as_json = text.starts_with(['{', '[']);
    let is_word =
        |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || c == '_');
    let cause = if !begins_as_json && is_utf_16(bytes) {
        DAMAGED_UTF_16
    } else if text.is_empty() {
        "The body is empty."
    } else if has_curly_quotes {
        "The body has curly quotes, as a word processor makes them. JSON needs straight ones."
    } else if begins_as_json && error.is_eof() {
        "The JSON ends too soon. Close every quote, bracket and brace."
    } else if begins_as_json {
        return format!(
            "The body is not JSON: {error}. Send one object, with double quotes and no comments."
        );
    } else if [".json", ".txt"].iter().any(|extension| text.ends_with(extension)) {
        "The body is a file's name. To send the file, put @ before it, as in curl -d @game.json."
    } else if text.split_once('=').is_some_and(|(name, _)| is_word(name))
        || text.starts_with("----")
    {
        "The body is a form, but this route takes a JSON object."
    } else if text.starts_with("'{") {
        "The body still has the single quotes that were around it, which Windows' cmd does not remove. Send it from a file."
    } else {
        "The body is not a JSON object."
    };
    cause.into()
}

fn is_utf_16(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// Elsewhere one is only part of a name.
fn stops_at_a_curly_quote(text: &str, error: &serde_json::Error) -> bool {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    rest.starts_with(['“', '”', '„', '‘', '’'])
}
