//! A seeded mix of reloads, refusals, rollbacks, mounts, spawns and collections, checked against a model.

use super::game::{Game, class, without_errors};
use super::packaged::Studio;

const WORLD: &str = include_str!("soak.lua");
/// The engine functions that a version of the script may override, one bit each.
const OVERRIDES: [&str; 3] = [
    "function M:Greet() return 'Lua' end",
    "function M:Label() return -1, '' end",
    "function M:ReceiveBeginPlay() end",
];

#[derive(Clone, Copy, PartialEq)]
struct Version {
    number: u64,
    overrides: u64,
}

impl Version {
    fn text(self, extra: &str) -> String {
        let chosen = OVERRIDES
            .iter()
            .enumerate()
            .filter(|(bit, _)| self.overrides >> bit & 1 == 1);
        let overrides: Vec<_> = chosen.map(|(_, text)| *text).collect();
        class(&format!(
            "local calls = 0
             function M:Initialize() self.count = 0 end
             function M:Speak() self.count, calls = self.count + 1, calls + 1 end
             function M.Version() return {}, calls end
             function M.Work() local turns = 0 while true do turns = turns + 1 coroutine.yield(turns, (M.Version())) end end
             {}\n{extra}",
            self.number,
            overrides.join("\n"),
        ))
    }
}

struct Soak {
    studio: Studio,
    game: Game,
    random: fastrand::Rng,
    running: Version,
}

impl Soak {
    fn step(&mut self, number: u64) {
        let (before, next) = (
            self.running,
            Version {
                number,
                overrides: self.random.u64(..8),
            },
        );
        match self.random.u8(..20) {
            0..8 => {
                without_errors(self.game.try_reload("Thing", &next.text("")));
                self.running = next;
            }
            8..11 => {
                let faults = [
                    "function (",
                    "error 'refused'",
                    "function M:ExecuteUbergraph_BP_Parent() end",
                ];
                let log = self.game.try_reload(
                    "Thing",
                    &next.text(faults[self.random.usize(..faults.len())]),
                );
                assert!(log.contains("old code keeps running"), "{log}");
                self.game.project.save("Thing", &before.text(""));
            }
            11..14 => {
                without_errors(self.game.try_reload("Thing", &next.text("")));
                self.check(next);
                without_errors(self.game.run("LuaHotfix.Rollback"));
                self.game.project.save("Thing", &before.text(""));
            }
            14 => {
                let patch = "require('luahotfix').patch(UE.AProbe, 'Mix', function(original, ...) return original(...) end)";
                let pak = self
                    .studio
                    .pack(number, &[("Thing", &next.text("")), ("Patches/Fix", patch)]);
                without_errors(self.game.run(&format!("LuaHotfix.Mount {}", pak.display())));
                self.check(next);
                without_errors(self.game.run(&format!("LuaHotfix.Unmount {number}")));
                std::fs::remove_file(pak).unwrap();
            }
            15..17 => drop(self.game.lua("Soak.replace_some()")),
            17 => drop(self.game.run("obj gc")),
            _ => drop(
                self.game
                    .lua(&format!("Soak.collect({})", self.random.bool())),
            ),
        }
        self.check(self.running);
    }

    fn check(&mut self, Version { number, overrides }: Version) {
        assert_eq!(
            self.game.lua(&format!("Soak.check({number}, {overrides})")),
            "true"
        );
    }

    /// Lua's kilobytes and the number of UFunctions, with the same script running and all garbage gone.
    fn size(&mut self, number: u64) -> (u64, u64) {
        self.running = Version {
            number,
            overrides: 7,
        };
        without_errors(self.game.try_reload("Thing", &self.running.text("")));
        self.game.run("obj gc");
        let sizes = self.game.lua("Soak.size()");
        let (memory, functions) = sizes.split_once('\t').unwrap();
        (memory.parse().unwrap(), functions.parse().unwrap())
    }
}

/// Returns the game, and what `at_half` said of it half way.
fn soak<T>(objects: u32, coroutines: u32, steps: u64, at_half: impl Fn(&Game) -> T) -> (Game, T) {
    let (studio, running) = (
        Studio::new(),
        Version {
            number: 0,
            overrides: 0,
        },
    );
    studio.project.save("Thing", &running.text(""));
    studio.project.save("soak", WORLD);
    studio
        .project
        .save("Derived", "return UnLua.Class('Thing')");
    let mut game = studio.ship(&[]);
    game.lua(&format!(
        "Soak = require 'soak'; Soak.start({objects}, {coroutines})"
    ));
    let mut soak = Soak {
        studio,
        game,
        random: fastrand::Rng::with_seed(7),
        running,
    };

    // By half way the history of reloads is full, and nothing more has a reason to grow.
    (1..steps / 2).for_each(|number| soak.step(number));
    let half = soak.size(steps / 2);
    let noted = at_half(&soak.game);
    (steps / 2 + 1..steps).for_each(|number| soak.step(number));
    let end = soak.size(steps);
    println!("Lua KB and UFunctions: {half:?} half way, {end:?} at the end");
    assert_eq!(half.1, end.1, "the number of UFunctions grew");
    assert!(
        end.0 <= half.0 + half.0 / 20,
        "Lua grew from {} to {} KB",
        half.0,
        end.0
    );
    assert_eq!(soak.game.lua("Soak.check_all()"), "true");
    (soak.game, noted)
}

#[test]
fn a_short_soak_loses_no_state_and_does_not_grow() {
    soak(300, 30, 600, |_| ());
}

#[test]
#[ignore = "long, and for Linux: cargo test --release -p luahotfix-headless long_soak -- --ignored --nocapture"]
fn a_long_soak_loses_no_state_and_does_not_grow() {
    let (game, half) = soak(10_000, 1_000, 10_000, Game::memory);
    let end = game.memory();
    println!("The process: {half} KB half way, {end} KB at the end");
    assert!(end <= half + half / 20, "the process grew");
}
