//! Each live route's credentials, from the table that enforces them.

use utoipa::openapi::ResponseBuilder;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::SecurityRequirement;

use crate::api::live::Need;

pub fn add_to(operation: &mut Operation, method: &str, route: &str) {
    let need = Need::of(method, route);
    let scheme = |name| SecurityRequirement::new(name, [""; 0]);
    operation.security = Some(match need {
        // An empty requirement is how OpenAPI says that the others are optional.
        Need::Nothing => vec![SecurityRequirement::default(), scheme("key")],
        Need::SensorToken | Need::Token => vec![scheme("token"), scheme("key")],
        Need::StaffKey | Need::ApiKey => vec![scheme("key")],
    });
    let mut add = |status: &str, fault: &str| {
        let description = format!("{fault} This needs {}.", need.in_words());
        let response = ResponseBuilder::new().description(description);
        operation.responses.responses.insert(status.into(), response.into());
    };
    if need != Need::Nothing {
        add("401", "The credential is missing or wrong.");
        if need == Need::ApiKey || route.contains("{id}") {
            add("403", "The credential is not enough.");
        }
    }
}
