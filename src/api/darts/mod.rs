//! `POST /darts/score`, `/darts/x01` and `/darts/cricket`

mod cricket;
mod kakao;
mod play;
mod x01;

use utoipa_axum::routes;

use super::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(kakao::score))
        .routes(routes!(x01::score))
        .routes(routes!(cricket::score))
}
