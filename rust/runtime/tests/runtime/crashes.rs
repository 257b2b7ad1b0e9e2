//! A kill or a full disk at each write, rename and delete leaves the old set or the new.

use std::sync::Arc;

use crate::rig::*;

/// Runs `scenario` with each fault at each step, until it gets through without meeting it.
///
/// The game starts out under patch 1, saying "1 1". `scenario` arms the fault when it is ready.
fn at_every_step(old: &str, new: &str, scenario: impl Fn(&Project, Fault, usize) -> Game) {
    for fault in [Fault::Killed, Fault::DiskFull] {
        let mut outcomes = Vec::new();
        for step in 0.. {
            let project = Project::new();
            let game = project.packaged();
            game.runtime.mount(&project.patch(1, &["A", "B"])).unwrap();
            game.runtime.healthy();
            drop(game);

            let game = scenario(&project, fault, step);
            let (running, met) = (game.says(), game.engine.0.lock().faults_hit > 0);
            game.die();
            let restarted = project.packaged().says();
            assert!(
                [old, new].contains(&&*restarted),
                "{fault:?} at {step}: {restarted}"
            );
            assert_eq!(running, restarted, "{fault:?} at {step}");
            outcomes.push(restarted);
            if !met {
                break;
            }
        }
        assert_eq!(
            (&*outcomes[0], &**outcomes.last().unwrap()),
            (old, new),
            "{fault:?}"
        );
    }
}

fn running(project: &Project) -> Game {
    let game = project.packaged();
    game.says();
    game
}

#[test]
fn during_an_install() {
    at_every_step("1 1", "2 2", |project, fault, step| {
        let game = running(project);
        project.write("inbox/2.sig", "the engine's");
        game.engine.fail(fault, step);
        let result = game.runtime.mount(&project.patch(2, &["A", "B"]));
        assert_eq!(result.is_ok(), game.says() == "2 2");
        game
    });
}

#[test]
fn during_an_unmount() {
    at_every_step("1 1", "base base", |project, fault, step| {
        let game = running(project);
        game.engine.fail(fault, step);
        let _ = game.runtime.unmount("1");
        game
    });
}

#[test]
fn during_a_rollback() {
    at_every_step("2 2", "1 1", |project, fault, step| {
        let game = running(project);
        game.runtime.mount(&project.patch(2, &["A", "B"])).unwrap();
        game.engine.fail(fault, step);
        let _ = game.runtime.rollback();
        game
    });
}

#[test]
fn during_a_download_of_two_patches_and_a_withdrawal() {
    at_every_step("1 1", "2 3", |project, fault, step| {
        let paks = [
            project.patch(1, &["A", "B"]),
            project.patch(2, &["A"]),
            project.patch(3, &["B"]),
        ];
        project.publish(&paks, &[1]);
        let engine = Arc::new(Engine::default());
        engine.fail(fault, step);
        let (game, cdn) = project.online(engine);
        game.says();
        game.until(|_| cdn.asked.lock().iter().filter(|it| *it == "index").count() > 1);
        game
    });
}

#[test]
fn during_the_start_that_sets_a_patch_aside() {
    for fault in [Fault::Killed, Fault::DiskFull] {
        for step in 0..5 {
            let project = Project::new();
            let game = project.packaged();
            game.runtime.mount(&project.patch(1, &["A", "B"])).unwrap();
            game.die();
            project.packaged().die();
            let engine = Arc::new(Engine::default());
            engine.fail(fault, step);
            let game = Game::on(project.config(luahotfix_runtime::Mode::Local), engine, None);
            assert_eq!(game.says(), "base base");
            game.die();
            let game = project.packaged();
            assert_eq!(
                (game.says().as_str(), game.runtime.status().set_aside.len()),
                ("base base", 1)
            );
        }
    }
}
