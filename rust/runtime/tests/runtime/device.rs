//! Games that follow a development server on loopback.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use luahotfix_runtime::*;
use luahotfix_scripts::author::{Selection, Server, ServerEvent, Signer};
use luahotfix_scripts::remote::HttpClient;
use parking_lot::{Mutex, RwLock};

use crate::rig::*;

struct Desk {
    server: Server,
    /// Reports from devices, and the names of files that changed.
    reports: Arc<Mutex<Vec<String>>>,
}

/// Serves the folder `desk`, which starts out with the device's own A and B.
fn desk(project: &Project, signer: &Signer) -> Desk {
    for name in ["desk/A.lua", "desk/B.lua"] {
        if !project.path(name).exists() {
            project.write(name, module("base"));
        }
    }
    let reports = Arc::<Mutex<Vec<_>>>::default();
    let sink = reports.clone();
    let tell = move |event| match event {
        ServerEvent::Report(text) => sink.lock().push(text),
        ServerEvent::Changed(names) => sink.lock().extend(names.iter().map(ToString::to_string)),
        ServerEvent::Failed(error) => sink.lock().push(error.to_string()),
    };
    let selection = Selection {
        root: project.path("desk"),
        include: Vec::new(),
    };
    let address = ([127, 0, 0, 1], 0).into();
    let server = Server::start(selection, signer.clone(), String::new(), address, tell).unwrap();
    Desk { server, reports }
}

#[derive(Clone, Copy)]
enum Trouble {
    Stall,
    Drop,
    Cut,
}

/// The network between a device and whichever desk it is pointed at.
#[derive(Default)]
struct Wire {
    client: HttpClient,
    desk: Mutex<Option<String>>,
    asked: Mutex<Vec<Request>>,
    /// What befalls the next requests for objects, last first.
    troubles: Mutex<Vec<Option<Trouble>>>,
    stalled: Mutex<Vec<Reply>>,
    /// With a gate, the server is not asked to hold requests, and none passes while it is locked.
    gate: Option<RwLock<()>>,
}

impl Wire {
    fn to(desk: &Desk) -> Arc<Self> {
        let wire = Arc::new(Self::default());
        wire.connect(desk);
        wire
    }

    fn connect(&self, desk: &Desk) {
        *self.desk.lock() = Some(format!("http://{}", desk.server.address()));
    }

    fn objects_fetched(&self) -> Vec<u64> {
        let asked = self.asked.lock();
        asked
            .iter()
            .filter(|it| it.url.contains("/objects/"))
            .map(|it| it.limit)
            .collect()
    }
}

impl Transport for Wire {
    fn start(&self, mut request: Request, reply: Reply) {
        self.asked.lock().push(request.clone());
        let is_object = request.url.contains("/objects/");
        let trouble = is_object
            .then(|| self.troubles.lock().pop())
            .flatten()
            .flatten();
        let desk = self.desk.lock().clone();
        match (trouble, desk) {
            (Some(Trouble::Stall), _) | (_, None) => self.stalled.lock().push(reply),
            (Some(Trouble::Drop), _) => {}
            (Some(Trouble::Cut), _) => reply.finish(Ok(Response {
                status: 200,
                body: b"local".into(),
            })),
            (None, Some(desk)) => {
                request.url = request.url.replace("mock:", &desk);
                let open = self.gate.as_ref().map(RwLock::read);
                if open.is_some() {
                    request
                        .url
                        .truncate(request.url.find('?').unwrap_or(usize::MAX));
                }
                self.client.start(request, reply);
            }
        }
    }
}

fn config(project: &Project) -> Config {
    let mut config = project.config(Mode::Runtime);
    config.mounts.push(Mount::Server("mock:".into()));
    config.timeout = Duration::from_millis(300);
    config.device = "phone".into();
    config
}

fn device(project: &Project, wire: &Arc<Wire>) -> Game {
    Game::on(config(project), Arc::default(), Some(wire.clone()))
}

fn cached(project: &Project) -> bool {
    project.path("saved/cache/index").exists()
}

#[test]
fn a_save_reaches_the_device_and_only_that_file_travels() {
    let project = Project::new();
    for index in 0..300 {
        project.write(&format!("desk/m/{index}.lua"), format!("return {index}"));
        project.write(&format!("scripts/m/{index}.lua"), format!("return {index}"));
    }
    let desk = desk(&project, &project.signer);
    let wire = Wire::to(&desk);
    let mut config = config(&project);
    config.timeout = Duration::from_secs(30);
    let game = Game::on(config, Arc::default(), Some(wire.clone()));
    game.count();
    game.until(|game| game.server_says("up to date"));
    assert_eq!(wire.objects_fetched().len(), 1, "only the listing");

    project.write("desk/A.lua", module("saved"));
    game.until(|game| game.says() == "saved base");
    assert_eq!((wire.objects_fetched().len(), game.count()), (2, 2));
    project.write("desk/A.lua", module("base"));
    fs::remove_file(project.path("desk/m/7.lua")).unwrap();
    game.until(|game| game.says() == "base base" && !game.state.has_module("m.7"));
    assert_eq!(wire.objects_fetched().len(), 2);

    for index in 100..300 {
        project.write(&format!("desk/m/{index}.lua"), format!("return -{index}"));
    }
    project.write("desk/B.lua", module("last"));
    game.until(|game| game.says() == "base last");
    assert_eq!(game.eval::<i32>("require 'm.99' + require 'm.299'"), -200);
    assert!(!game.state.has_module("m.7"));
}

#[test]
fn reports_and_errors_show_at_the_server() {
    let project = Project::new();
    let desk = desk(&project, &project.signer);
    let game = device(&project, &Wire::to(&desk));
    game.says();
    let shown = |words: &str| desk.reports.lock().iter().any(|it| it.contains(words));
    project.write("desk/A.lua", "function (");
    game.until(|_| shown("phone: A.lua:1:"));
    assert_eq!(game.says(), "base base");
    project.write("desk/A.lua", module("mended"));
    game.until(|_| shown("phone: Reloaded A"));
    game.runtime.report_error("clear\x1b[2J");
    game.until(|_| shown(r"phone: clear\u{1b}[2J"));
}

#[test]
fn with_no_server_a_game_starts_from_its_cache_and_catches_up_later() {
    let project = Project::new();
    project.write("desk/A.lua", module("cached"));
    let first = desk(&project, &project.signer);
    let game = device(&project, &Wire::to(&first));
    game.until(|_| cached(&project));
    drop((game, first));

    let wire = Arc::new(Wire::default());
    let game = device(&project, &wire);
    assert_eq!(game.says(), "cached base");
    game.until(|game| game.server_says("offline (timed out)"));
    project.write("desk/A.lua", module("base"));
    project.write("desk/B.lua", module("later"));
    let second = desk(&project, &project.signer);
    wire.connect(&second);
    game.until(|game| game.says() == "base later");
}

#[test]
fn a_cache_that_was_tampered_with_is_not_used() {
    let project = Project::new();
    project.write("desk/A.lua", module("cached"));
    let desk = desk(&project, &project.signer);
    device(&project, &Wire::to(&desk)).until(|_| cached(&project));
    let hash = luahotfix_scripts::Digest::of(module("cached").as_bytes());
    project.write(&format!("saved/cache/objects/{hash}"), module("forged"));
    assert_eq!(device(&project, &Arc::default()).says(), "base base");
}

#[test]
fn a_server_with_another_key_is_refused() {
    let project = Project::new();
    project.write("desk/A.lua", module("stranger"));
    let desk = desk(&project, &signer());
    let game = device(&project, &Wire::to(&desk));
    game.until(|game| game.server_says("key that is not trusted"));
    assert_eq!(game.says(), "base base");
}

#[test]
fn a_shipping_build_uses_neither_the_server_nor_its_cache() {
    let project = Project::new();
    project.write("desk/A.lua", module("cached"));
    let desk = desk(&project, &project.signer);
    device(&project, &Wire::to(&desk)).until(|_| cached(&project));
    let (wire, mut config) = (Wire::to(&desk), config(&project));
    config.shipping = true;
    let game = Game::on(config, Arc::default(), Some(wire.clone()));
    assert_eq!(game.says(), "base base");
    assert_eq!(Arc::strong_count(&wire), 1, "nothing holds the transport");
    assert!(wire.asked.lock().is_empty());
}

#[test]
fn a_hundred_edits_over_a_bad_network_are_never_half_applied_and_converge() {
    let project = Project::new();
    let desk = desk(&project, &project.signer);
    let wire = Arc::new(Wire {
        gate: Some(RwLock::new(())),
        ..Wire::default()
    });
    wire.connect(&desk);
    let game = device(&project, &wire);
    game.says();
    let mut rng = fastrand::Rng::with_seed(40);
    let mut timed_out = false;
    let mut watch = |game: &Game| {
        let says = game.says();
        let (a, b) = says.split_once(' ').unwrap();
        assert_eq!(a, b.trim_end_matches('b'));
        timed_out |= game.server_says("timed out");
        a.to_owned()
    };
    for edit in 1..=100 {
        // The device does not look until the desk has both halves of the edit on offer.
        let shut = wire.gate.as_ref().unwrap().write();
        desk.reports.lock().clear();
        project.write("desk/A.lua", module(&edit.to_string()));
        project.write("desk/B.lua", module(&format!("{edit}b")));
        game.until(|_| {
            ["A.lua", "B.lua"]
                .iter()
                .all(|it| desk.reports.lock().contains(&it.to_string()))
        });
        if edit % 10 == 0 {
            let trouble = [Trouble::Stall, Trouble::Drop, Trouble::Cut][edit / 10 % 3];
            *wire.troubles.lock() = vec![Some(trouble); rng.usize(1..3)];
            wire.troubles.lock().push(None);
        }
        drop(shut);
        game.until(|game| watch(game) == edit.to_string());
    }
    assert!(timed_out);
    assert_eq!(game.says(), "100 100b");
}
