//! The errors and headers that follow from what an operation takes.

use utoipa::PartialSchema;
use utoipa::openapi::path::Operation;
use utoipa::openapi::{Content, HeaderBuilder, Ref, RefOr, Response, ResponseBuilder};

use crate::api::http::problem::PROBLEM_JSON;

pub fn add_to(operation: &mut Operation, route: &str, is_live: bool) {
    let takes = |name: &str| {
        let mut parameters = operation.parameters.iter().flatten();
        parameters.any(|parameter| matches!(parameter, RefOr::T(header) if header.name == name))
    };
    let is_change = takes("If-Match");
    let is_repeatable = takes("Idempotency-Key");
    let has_body = is_change || operation.request_body.is_some();
    let (has_game, has_ref) = (takes("id"), route.contains("{ref}"));
    let has_input = has_body || operation.parameters.is_some();
    let responses = &mut operation.responses.responses;
    if is_repeatable {
        responses.values_mut().take(1).for_each(add_replay_header);
    }
    for (status, applies, description) in [
        ("400", has_input, "The body is not JSON, or the query or a header is wrong."),
        ("404", is_live, "There is no such game, player or lane, or live games are off."),
        ("409", is_change && has_game, "The game is not in the state that this needs."),
        ("412", is_change, "`If-Match` does not match, and nothing was changed."),
        ("408", has_body, "The body did not arrive in time."),
        (
            "413",
            has_body,
            "The body is over 64 KiB, or 4 MiB on `/bowling/league`, or 16 MiB on `/pinball/*` and `/bowling/stats`.",
        ),
        ("415", has_body, "The body is compressed."),
        (
            "422",
            has_ref,
            "No game has this ref, and it has an invisible character or is not in NFC.",
        ),
        ("422", has_body, "The body has the wrong shape, or is against the rules of the game."),
        ("500", true, "A fault of ours. The cause is in the log."),
        ("503", true, "Not now: `code` says why. Try again after `Retry-After` seconds."),
    ] {
        if applies {
            responses
                .entry(status.into())
                .or_insert_with(|| ResponseBuilder::new().description(description).into());
        }
    }
    for (_, response) in responses.iter_mut().filter(|(status, _)| status.as_str() >= "400") {
        if let RefOr::T(response) = response {
            response.content.insert(
                PROBLEM_JSON.into(),
                Content::new(Some(Ref::from_schema_name("Problem"))).into(),
            );
        }
    }
}

fn add_replay_header(success: &mut RefOr<Response>) {
    let header = HeaderBuilder::new()
        .schema(Some(String::schema()))
        .description(Some("`true` if the request was a repeat, and this is its first answer."));
    if let RefOr::T(success) = success {
        success.headers.insert("Idempotent-Replayed".into(), header.build().into());
    }
}
