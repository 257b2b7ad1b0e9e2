//! Generated gameplay scripts, from a few lines to a few hundred.

use std::fmt::Write;

use fastrand::Rng;

const WORDS: &str = "Health Damage Speed Target Owner Weapon Ammo Quest Item Slot Level Score Timer \
    Range Team Skill Buff Shield Enemy Spawn Path Camera Widget Reward Combo Energy Armor Door";

/// The module name of script number `index`.
pub fn module(index: usize) -> String {
    format!("area{}/script{index}", index / 100)
}

/// The path and text of script number `index`. Each has `M.Version`, which returns `"version 0"`.
pub fn file(index: usize) -> (String, Vec<u8>) {
    (module(index) + ".lua", script(index).into_bytes())
}

fn script(index: usize) -> String {
    let rng = &mut Rng::with_seed(index as u64);
    let words: Vec<_> = WORDS.split_whitespace().collect();
    let name = |rng: &mut Rng| [0; 2].map(|_| words[rng.usize(..words.len())]).concat();
    let mut text = "local M = {}\n\nfunction M.Version()\n  return \"version 0\"\nend\n".to_owned();
    let most = if rng.u8(..20) == 0 { 60 } else { 12 };
    for function in 0..rng.usize(1..most) {
        let _ = writeln!(
            text,
            "\nfunction M:On{}{function}(other, amount)",
            name(rng)
        );
        for _ in 0..rng.usize(1..8) {
            let (a, b, number) = (name(rng), name(rng), rng.u32(..5000));
            let _ = match rng.u8(..5) {
                0 => writeln!(text, "  self.{a} = math.min(self.{b} + amount, {number})"),
                1 => writeln!(
                    text,
                    "  if other.{a} > {number} then\n    self:Set{b}(other)\n  end"
                ),
                2 => writeln!(
                    text,
                    "  for _, each in ipairs(self.{a}s) do\n    each:{b}({number})\n  end"
                ),
                3 => writeln!(text, "  -- Keeps {a} in step with {b}."),
                _ => writeln!(
                    text,
                    "  other:Notify(\"{a}\", {{ {b} = {number}, from = self }})"
                ),
            };
        }
        text += "end\n";
    }
    text + "\nreturn M\n"
}
