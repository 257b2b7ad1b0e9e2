//! A shipped game and the patches that reach it, from a file or over HTTP.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use luahotfix_scripts::author::{Draft, KeyFiles, Selection, Server, ServerEvent, Signer, Tree};

use super::game::{Game, Project, assert_has, class, without_errors};

fn entity(word: &str) -> String {
    class(&format!(
        "function M:PrintString() self.count = (self.count or 0) + 1 print('{word} ' .. self.count) end"
    ))
}

fn new_signer() -> Signer {
    Signer::unlock(&KeyFiles::generate(None).unwrap().secret, || unreachable!()).unwrap()
}

pub struct Studio {
    pub project: Project,
    signer: Signer,
}

impl Studio {
    pub fn new() -> Self {
        let project = Project::sample();
        project.save("Entity", &entity("shipped"));
        Self {
            project,
            signer: new_signer(),
        }
    }

    pub fn ship(&self, settings: &[&str]) -> Game {
        let trust = format!("+TrustedKeys={}", self.signer.public_key());
        let settings = settings
            .iter()
            .copied()
            .chain([&*trust])
            .flat_map(|it| ["--set", it]);
        self.project
            .start(&settings.chain(["--packaged"]).collect::<Vec<_>>())
    }

    fn draft(&self, serial: u64, scripts: &[(&str, &str)]) -> Draft {
        let root = self.project.path(&format!("Work/{serial}"));
        for (name, text) in scripts {
            self.project
                .write(&format!("Work/{serial}/{name}.lua"), text);
        }
        let mut draft = Draft::new(
            Selection {
                root,
                include: Vec::new(),
            }
            .read()
            .unwrap(),
            &Tree::new(),
        );
        draft.manifest.serial = serial;
        draft
    }

    pub fn pack(&self, serial: u64, scripts: &[(&str, &str)]) -> PathBuf {
        let pak = self
            .draft(serial, scripts)
            .pack(&self.signer, true, None)
            .unwrap();
        self.project
            .write(&format!("Saved/Patches/Fix_{serial}_P.pak"), pak)
    }
}

#[test]
fn a_signed_patch_changes_a_running_game_and_stays_until_it_is_removed() {
    let studio = Studio::new();
    let mut game = studio.ship(&[]);
    assert_eq!(game.run("key 1"), "shipped 1");
    let fixed = entity("fixed").replace(
        "return M",
        "function M:TestString() print 'overridden' end\nreturn M",
    );
    let pak = studio.pack(1, &[("Entity", &fixed)]);
    let report = game.run(&format!("LuaHotfix.Mount \"{}\"", pak.display()));
    assert_has(
        &without_errors(report),
        &[
            "Reloaded Entity",
            "stays bound",
            "C++ override, bound on BP_Entity_C",
        ],
    );
    assert_eq!(
        [game.run("key 1"), game.run("key 3")],
        ["fixed 2", "overridden"]
    );
    game.quit();

    let mut game = studio.ship(&[]);
    assert_eq!(game.run("key 1"), "fixed 1");
    without_errors(game.run("LuaHotfix.Unmount Fix_1_P.pak"));
    assert_eq!(
        [game.run("key 1"), game.run("key 3")],
        ["shipped 2", "TestString from C++"]
    );
}

#[test]
fn key_zero_mounts_the_newest_patch_and_its_patch_files_run() {
    let studio = Studio::new();
    let mut game = studio.ship(&[]);
    studio.pack(2, &[("Entity", &entity("older"))]);
    let armour =
        "require('luahotfix').patch(UE.AEntity, 'TestString', function() print 'patched' end)";
    studio.pack(10, &[("Patches/Fix", armour)]);
    without_errors(game.run("key 0"));
    assert_eq!(
        [game.run("key 1"), game.run("key 3")],
        ["shipped 1", "patched"]
    );
    without_errors(game.run("LuaHotfix.Unmount 10"));
    assert_eq!(game.run("key 3"), "TestString from C++");
}

#[test]
fn a_bad_patch_is_refused_with_its_reason_and_changes_nothing() {
    let studio = Studio::new();
    let mut game = studio.ship(&["BuildId=1.0"]);
    let mut draft = studio.draft(1, &[("Entity", &entity("fixed"))]);
    let for_no_build = draft.pack(&studio.signer, false, None).unwrap();
    draft.manifest.build = "1.0".into();
    let good = draft.pack(&studio.signer, false, None).unwrap();
    let options = luahotfix_pak::Options {
        mount_point: &draft.manifest.mount_point,
        ..Default::default()
    };
    let unsigned =
        luahotfix_pak::write(&[("Entity.lua", entity("fixed").as_bytes())], options).unwrap();
    let mut altered = good.clone();
    altered[good.windows(5).position(|it| it == b"fixed").unwrap()] = b'm';

    for (pak, reason) in [
        (unsigned, "unsigned"),
        (
            draft.pack(&new_signer(), false, None).unwrap(),
            "not trusted",
        ),
        (altered, "Entity.lua"),
        (good[..good.len() / 2].to_vec(), "truncated"),
        (for_no_build, "build"),
    ] {
        studio.project.write("Saved/Patches/Bad.pak", pak);
        assert_has(&game.run("LuaHotfix.Mount Bad.pak"), &["Error: ", reason]);
        assert!(game.run("key 1").starts_with("shipped"));
    }
    studio.project.write("Saved/Patches/Good.pak", good);
    without_errors(game.run("LuaHotfix.Mount Good.pak"));
    assert_eq!(game.run("key 1"), "fixed 6");
}

#[test]
fn a_packaged_game_has_safe_defaults_that_no_mode_undoes() {
    let studio = Studio::new();
    let facts = "require('luahotfix').mode, os.execute ~= nil, io.popen ~= nil";
    assert_eq!(
        studio.ship(&["Mode=Editor"]).lua(facts),
        "local\tfalse\tfalse"
    );
    assert_eq!(
        studio
            .ship(&["Mode=Runtime", "StandardLibrary=Full"])
            .lua(facts),
        "runtime\ttrue\ttrue"
    );
    assert_eq!(studio.project.start(&[]).lua(facts), "editor\ttrue\ttrue");
}

#[test]
fn a_patch_under_which_the_game_dies_twice_is_set_aside_unless_it_was_healthy() {
    for (is_healthy, after) in [(false, "shipped 1"), (true, "fixed 1")] {
        let studio = Studio::new();
        studio.pack(1, &[("Entity", &entity("fixed"))]);
        let mut game = studio.ship(&["HealthyAfterSeconds=0"]);
        without_errors(game.run("key 0"));
        if is_healthy {
            game.lua("P.Subsystem():ReportHealthy()");
        }
        game.kill();
        studio.ship(&["HealthyAfterSeconds=0"]).kill();
        assert_eq!(studio.ship(&[]).run("key 1"), after);
    }
}

#[test]
fn a_device_follows_the_development_server_through_the_engines_http() {
    let studio = Studio::new();
    let script = studio.project.write("Served/Entity.lua", entity("served"));
    let selection = Selection {
        root: studio.project.path("Served"),
        include: Vec::new(),
    };
    let (sender, reports) = mpsc::channel();
    let tell = move |event| {
        if let ServerEvent::Report(text) = event {
            let _ = sender.send(text);
        }
    };
    let server = Server::start(
        selection,
        studio.signer.clone(),
        String::new(),
        ([127, 0, 0, 1], 0).into(),
        tell,
    )
    .unwrap();
    let root = format!("+ScriptRoots=http://{}", server.address());
    let mut game = studio.ship(&["Mode=Runtime", "+ScriptRoots={Project}/LuaScripts", &root]);
    if !game.start_log.contains("Reloaded Entity") {
        game.wait_for("Reloaded Entity");
    }
    // The link may report its status at any moment.
    assert_has(&game.run("key 1"), &["served 1"]);

    fs::write(script, entity("edited")).unwrap();
    game.wait_for("Reloaded Entity");
    assert_has(&game.run("key 1"), &["edited 2"]);

    game.try_lua("error 'seen from afar'");
    let was_forwarded = (0..6000).any(|_| {
        game.run("tick 1");
        reports
            .recv_timeout(Duration::from_millis(10))
            .is_ok_and(|text| text.contains("seen from afar"))
    });
    assert!(was_forwarded);
}

#[test]
fn a_patch_that_breaks_the_start_is_set_aside() {
    let studio = Studio::new();
    studio.pack(
        1,
        &[(
            "Entity",
            &entity("fixed").replace("Class()", "Class('Typo')"),
        )],
    );
    studio.ship(&[]).run("key 0");
    for _ in 0..2 {
        assert_has(
            &studio.ship(&[]).run("LuaHotfix.Status"),
            &["Entity failed to load"],
        );
    }
    assert_eq!(studio.ship(&[]).run("key 1"), "shipped 1");
}
