//! The web page: static files in the binary, which use only the public API.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::AppState;
use super::assets::{Asset, hash};
use super::http::Problem;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// It goes inside the page, since it is what recovers when a file is lost.
const STARTING: &str = include_str!("../web/starting.js");

#[derive(Embed)]
#[folder = "src/web"]
struct Embedded;

struct Page {
    index: Asset,
    policy: String,
    /// It holds a hash of all the files, so they can be cached for good and two releases never mix.
    folder: String,
    files: BTreeMap<String, Asset>,
}

static PAGE: LazyLock<Page> = LazyLock::new(Page::new);

pub fn router() -> Router<Arc<AppState>> {
    Router::new().route("/", get(index)).route("/web/{*file}", get(file))
}

/// Where one of the page's files is, from the server's root.
pub fn path_of(name: &str) -> String {
    format!("{}{name}", PAGE.folder)
}

async fn index(request: HeaderMap) -> Response {
    let headers =
        [(CONTENT_SECURITY_POLICY, PAGE.policy.as_str()), (REFERRER_POLICY, "no-referrer")];
    (headers, PAGE.index.respond(&request)).into_response()
}

async fn file(uri: Uri, request: HeaderMap) -> Result<Response, Problem> {
    let name = uri.path().trim_start_matches('/').strip_prefix(&PAGE.folder);
    let file = name.and_then(|name| PAGE.files.get(name)).ok_or_else(Problem::no_such_route)?;
    Ok(file.respond_for_good(&request))
}

impl Page {
    fn new() -> Self {
        let own = Embedded::iter()
            .filter_map(|name| Some((name.to_string(), Embedded::get(&name)?.data)));
        let swagger = ["swagger-ui.css", "swagger-ui-bundle.js"].into_iter().filter_map(|name| {
            let file = utoipa_swagger_ui::serve(name, Arc::default()).ok()??;
            Some((format!("docs/{name}"), file.bytes))
        });
        let assets = own.chain(swagger).filter_map(|(name, bytes)| {
            let asset = Asset::new(content_type(&name)?, Bytes::from_owner::<Cow<[u8]>>(bytes));
            Some((name, asset))
        });
        let files: BTreeMap<_, _> = assets.collect();
        let listing: String =
            files.iter().map(|(name, file)| format!("{name} {}\n", file.hash)).collect();
        let folder = format!("web/{}/", hash(listing.as_bytes()));
        let index = include_str!("../web/index.html").replace("\"web/", &format!("\"{folder}"));
        let index = index.replace("<!-- starting.js -->", &format!("<script>{STARTING}</script>"));
        let digest = BASE64_STANDARD.encode(Sha256::digest(STARTING));
        let policy = format!("{POLICY}; script-src 'self' 'sha256-{digest}'");
        Self { index: Asset::new("text/html; charset=utf-8", index), policy, folder, files }
    }
}

/// `None` for a file that is not served from the folder, such as an editor's backup.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
