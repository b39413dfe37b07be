use serde_json::Value;

use crate::app;
use crate::client::Client;
use crate::client::path_of;
use crate::live::Alley;
use crate::live::access::fill;

pub async fn document(app: &Client) -> Value {
    yaml_serde::from_str(&app.get("/openapi.yaml").await.text).unwrap()
}

pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub fn operations(document: &Value) -> impl Iterator<Item = (&String, &String, &Value)> {
    entries(&document["paths"]).flat_map(|(path, item)| {
        entries(item).map(move |(method, operation)| (path, method, operation))
    })
}

/// A request and its answer, which share a name in the document.
struct Example {
    name: String,
    method: String,
    path: String,
    body: String,
    status: u16,
    answer: Value,
}

fn examples(document: &Value) -> Vec<Example> {
    let mut examples = Vec::new();
    for (path, method, operation) in operations(document) {
        let requests = entries(&operation["requestBody"]["content"])
            .next()
            .map_or(&Value::Null, |(_, form)| &form["examples"]);
        for (status, response) in entries(&operation["responses"]) {
            for (name, answer) in
                entries(&response["content"]).flat_map(|(_, form)| entries(&form["examples"]))
            {
                let body = match &requests[name]["value"] {
                    Value::Null => String::new(),
                    Value::String(text) => text.clone(),
                    json => json.to_string(),
                };
                let path =
                    if name == "text" { format!("{path}?format=text") } else { path.clone() };
                let name = name.clone();
                let method = method.to_uppercase();
                let status = status.parse().unwrap();
                examples.push(Example {
                    name,
                    method,
                    path,
                    body,
                    status,
                    answer: answer["value"].clone(),
                });
            }
        }
    }
    examples
}

#[tokio::test]
async fn the_committed_document_is_the_served_one() {
    app::assert_is_committed("openapi.yaml", &app::start().await.get("/openapi.yaml").await.text);
}

#[tokio::test]
async fn no_example_is_left_out_of_the_document() {
    let source = include_str!("../../src/api/openapi/examples.yaml");
    assert_eq!(
        examples(&document(&app::start().await).await).len(),
        source.matches("\n  - name: ").count()
    );
}

#[tokio::test]
async fn every_example_gives_its_answer() {
    let examples = examples(&document(&app::start().await).await);
    let party = &examples.iter().find(|example| example.path == "/bowling/games").unwrap().body;
    for Example { name, method, path, body, status, answer } in &examples {
        let alley = Alley::start().await;
        let mut path = path.clone();
        if path.starts_with("/bowling/") && path != "/bowling/games" {
            let game = alley.desk.send("POST", "/bowling/games", party.clone()).await.ok();
            path = fill(&path, game["id"].as_str().unwrap());
        }
        let reply = alley.desk.send(method, &path, body.clone()).await;
        let got = serde_json::from_str(&reply.text).unwrap_or(Value::String(reply.text));
        assert_eq!((reply.status, masked(got)), (*status, masked(answer.clone())), "{path} {name}");
    }
}

/// Secrets and times differ from run to run, so only their lengths are compared. A sheet's date is left out.
fn masked(value: Value) -> Value {
    let field = |(name, value): (String, Value)| match (&*name, value) {
        (
            "id" | "token" | "sensor_token" | "etag" | "party" | "at" | "created_at"
            | "party_started_at",
            Value::String(text),
        ) => (name, text.len().into()),
        ("cursor", Value::String(_)) => (name, Value::Null),
        (_, value) => (name, masked(value)),
    };
    match value {
        Value::Object(fields) => fields.into_iter().map(field).collect(),
        Value::Array(items) => items.into_iter().map(masked).collect(),
        Value::String(text) => {
            text.lines().filter(|line| !line.starts_with("Opened ")).collect::<Vec<_>>().into()
        }
        plain => plain,
    }
}

#[tokio::test]
async fn the_docs_page_needs_nothing_from_elsewhere() {
    let app = app::start().await;
    let page = app.get("/docs").await.text;
    assert!(page.contains("swagger-ui-bundle.js") && !page.contains("https://"));
    assert_eq!(app.get(&app.swagger_path().await).await.status, 200);
}

#[tokio::test]
async fn a_body_that_is_not_the_routes_json_is_answered_with_one_that_works() {
    let alley = Alley::start().await;
    let utf_16_cut_by_curl = b"\xff\xfe{";
    let mistakes: [(&[u8], &str); 9] = [
        (b"X 7/ 9-", "not a JSON object"),
        (b"1S2D*3T", "not a JSON object"),
        ("{“marks”: “X”}".as_bytes(), "curly quotes"),
        (b"game.json", "put @ before it"),
        (b"marks=X&rules=ten_pin", "a form"),
        (utf_16_cut_by_curl, "--data-binary"),
        (b"300", "not 300"),
        (br#"{"mark": 1}"#, "no field 'mark'"),
        (b"", "empty"),
    ];
    for (path, method, operation) in operations(&document(&alley.visitor).await) {
        if operation["requestBody"]["content"]["application/json"].is_null() {
            continue;
        }
        let players = serde_json::json!({"players": [{"name": "A"}]});
        let game = alley.desk.post("/bowling/games", players).await.ok();
        if path.ends_with("/next") || path.ends_with("/undo") {
            alley.desk.send("POST", &format!("{}/finish", path_of(&game)), "").await.ok();
        }
        let (method, path) = (method.to_uppercase(), fill(path, game["id"].as_str().unwrap()));
        let mut examples = Vec::new();
        let needs_a_body = operation["requestBody"]["required"] == true;
        for (body, cause) in
            mistakes.into_iter().filter(|(body, _)| needs_a_body || !body.is_empty())
        {
            let problem = alley.desk.send(&method, &path, body).await.text;
            let problem: Value = serde_json::from_str(&problem).unwrap();
            let (detail, example) =
                problem["detail"].as_str().unwrap().split_once(" This body works: ").unwrap();
            assert!(detail.contains(cause), "{path}: {detail}");
            examples.push(example.to_owned());
        }
        examples.dedup();
        let [example] = examples.try_into().unwrap();
        assert!(example.starts_with('{'), "{path}");
        alley.desk.send(&method, &path, example).await.ok();
    }
}

#[tokio::test]
async fn a_board_on_the_wrong_pinball_route_is_shown_the_right_one() {
    let app = app::start().await;
    let detail = async |path, body| app.send("POST", path, body).await.text;
    assert!(detail("/pinball/max", "1\r\n2\r\n0 -1\r\n5 0\r\n").await.contains("/pinball/judge"));
    assert!(detail("/pinball/judge", r#"{"board": [[0]]}"#).await.contains("/pinball/max"));
}

#[tokio::test]
async fn a_problems_type_leads_to_its_explanation() {
    let app = app::start().await;
    let problem = app.get("/nowhere").await.problem(404, "not_found");
    let page = app.get(problem["type"].as_str().unwrap()).await.text;
    assert!(page.contains("No route has this path"));
    for code in document(&app).await["components"]["schemas"]["Code"]["enum"].as_array().unwrap() {
        assert!(page.contains(&format!("<section id={code}>")), "{code}");
    }
}

#[tokio::test]
async fn every_route_that_reads_a_body_refuses_a_compressed_one() {
    let alley = Alley::start().await;
    let party = serde_json::json!({"players": [{"name": "A"}]});
    let game =
        alley.desk.with("content-encoding", "Identity").post("/bowling/games", party).await.ok();
    for (path, method, operation) in operations(&document(&alley.visitor).await) {
        if operation["requestBody"].is_null() && operation["responses"]["415"].is_null() {
            continue;
        }
        let path = fill(path, game["id"].as_str().unwrap());
        for coding in ["gzip", "identity, br"] {
            let desk = alley.desk.with("content-encoding", coding);
            let reply = desk.send(&method.to_uppercase(), &path, "{}").await;
            reply.problem(415, "unsupported_encoding");
            assert_eq!(reply.header("accept-encoding"), "identity");
        }
    }
}
