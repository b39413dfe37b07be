//! Whole nights, played at random on the server and on a plain model of it.

mod agreement;
mod cases;
mod chance;
mod compare;
mod model;
mod safeguards;
mod step;
mod turns;

use std::ops::Range;

use serde_json::Value;

use self::cases::Cases;
use self::chance::Chance;
use self::model::{Centre, Refusals};
use self::step::{Action, Edit, Step, Target, Who};
use self::turns::Turns;
use super::Alley;
use super::feed::Reader;
use crate::client::{Client, Reply, path_of};

/// It plays on past the first number until it has reached every case.
const NIGHTS: Range<u64> = 10..40;
const STEPS: usize = 250;

#[tokio::test]
async fn the_server_agrees_with_a_plain_model() {
    let mut cases = Cases::default();
    for seed in 0..NIGHTS.end {
        if NIGHTS.contains(&seed) && cases.all_were_reached() {
            break;
        }
        let mut chance = Chance::new(seed);
        let mut night = Night {
            alley: Alley::start().await,
            centre: Centre::default(),
            reader: Reader::default(),
            turns: Turns::default(),
            successes: Vec::new(),
            cases: &mut cases,
        };
        for number in 0..STEPS {
            let step = chance.step(&night.centre);
            println!("night {seed}, step {number}: {step:?}");
            let mut request = night.request(&step, number);
            if chance.one_in(8) {
                night.add_if_match(&step, &mut request, &mut chance).await;
            }
            night.take(&step, request).await;
            if chance.one_in(8) {
                night.retry(&mut chance).await;
            }
        }
        night.compare_lists_by_lane().await;
        night.check_cards().await;
    }
    cases.assert_all_were_reached();
}

struct Night<'a> {
    alley: Alley,
    centre: Centre,
    reader: Reader,
    turns: Turns,
    /// The changes that were answered with a game, each with its answer.
    successes: Vec<(Request, Value)>,
    cases: &'a mut Cases,
}

#[derive(Clone)]
struct Request {
    client: Client,
    method: &'static str,
    path: String,
    body: Value,
}

impl Request {
    async fn send(&self) -> Reply {
        let body = if self.body.is_null() { String::new() } else { self.body.to_string() };
        self.client.send(self.method, &self.path, body).await
    }
}

impl Night<'_> {
    fn request(&self, step: &Step, number: usize) -> Request {
        let (method, mut path, body) = step.request();
        let mut client = self.alley.desk.with("idempotency-key", &format!("step-{number}"));
        if let Step::Act { target, with_key, .. } = step {
            let token = match target {
                Target::Game(_) => &self.centre.get(target).unwrap().0.token,
                Target::Lane(lane) => self.centre.link(*lane).unwrap()["token"].as_str().unwrap(),
            };
            if !with_key {
                client = client.bearing(token);
            }
            path = self.path_to(target) + &path;
        }
        Request { client, method, path, body }
    }

    fn path_to(&self, target: &Target) -> String {
        match target {
            Target::Game(id) => format!("/bowling/games/{id}"),
            Target::Lane(lane) => path_of(self.centre.link(*lane).unwrap()),
        }
    }

    async fn take(&mut self, step: &Step, request: Request) {
        let reply = request.send().await;
        assert!(!reply.headers.contains_key("idempotent-replayed"));
        let answer: Value = serde_json::from_str(&reply.text).unwrap_or_default();
        if answer["code"] == "known_person" && self.leaves_a_doubt(step, &answer) {
            return self.check_refusal(step, &vec!["known_person"], &reply, &answer).await;
        }
        let after = match self.centre.after(step, &answer) {
            Ok(after) => after,
            Err(codes) => return self.check_refusal(step, &codes, &reply, &answer).await,
        };
        assert!(reply.status < 300, "the model accepts this: {answer}");
        let before = std::mem::replace(&mut self.centre, after);
        self.compare(&before, step, &answer).await;
        self.cases.note_success(&before, step, &self.centre);
        if answer.get("players").is_some() {
            assert_eq!(answer["etag"], reply.header("etag"));
            self.successes.push((request, answer));
        }
    }

    /// The server may ask about a name or a ref that the party has seen. It must name nobody else.
    fn leaves_a_doubt(&self, step: &Step, asked: &Value) -> bool {
        let Step::Act { target, action, .. } = step else { return false };
        let (party, _) = self.centre.get(target).unwrap();
        match *action {
            Action::Edit(_, ref edit) | Action::EditAll(_, ref edit) => match *edit {
                Edit::Ref(Some(own)) | Edit::NameAndRef(_, own) => party.knows(None, Some(own)),
                _ => false,
            },
            _ => action.arrivals().iter().any(|arrival| match arrival.who {
                Who::Stranger { name, reference, .. } => party.knows(Some(name), reference),
                Who::NameOnly(person, _) => {
                    assert!(asked.get("person").is_none_or(|own| *own == person), "{asked}");
                    true
                }
                Who::Number(_) | Who::NameAndRef(..) => false,
            }),
        }
    }

    async fn check_refusal(&mut self, step: &Step, codes: &Refusals, reply: &Reply, got: &Value) {
        let code = codes.iter().find(|&&code| got["code"] == code);
        let code = *code.unwrap_or_else(|| panic!("want one of {codes:?}: {got}"));
        reply.problem(status_of(code), code);
        let mut in_the_way = None;
        if code == "lane_taken" {
            let party = self.centre.party_on(got["lane"].as_u64().unwrap() as u16).unwrap();
            assert_eq!(got["party"], party.id);
            assert!(party.withstands(step.claim().unwrap()), "that party is not in the way");
            in_the_way = Some(party);
        }
        self.cases.note_refusal(step, code, in_the_way);
        self.assert_nothing_changed().await;
    }

    async fn assert_nothing_changed(&mut self) {
        assert_eq!(self.reader.read_page(&self.alley.desk).await, 0);
    }
}

fn status_of(code: &str) -> u16 {
    match code {
        "no_such_game" | "no_such_player" => 404,
        "too_many_pins" | "too_many_players" | "conflicting_fields" => 422,
        _ if code.starts_with("invalid_") => 422,
        _ => 409,
    }
}
