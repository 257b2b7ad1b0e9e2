//! The rows that every suite prints.

use anyhow::{Result, bail};

/// What a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// The figure is given for information.
    None,
}

/// Prints rows as they come and counts the missed targets.
#[derive(Default)]
pub struct Table {
    missed: usize,
}

impl Table {
    /// Prints one figure. `detail` gives the raw numbers behind it.
    pub fn row(&mut self, measure: &str, ratio: f64, target: Target, detail: &str) {
        let (goal, met) = match target {
            Target::AtLeast(least) => (format!(">= {least}"), ratio >= least),
            Target::AtMost(most) => (format!("<= {most}"), ratio <= most),
            Target::None => (String::new(), true),
        };
        self.missed += usize::from(!met);
        let verdict = if met { "" } else { "MISSED" };
        println!("  {measure:<64} {ratio:>9.2}  {goal:<8} {verdict:<6} {detail}");
    }

    /// The same for a script's line of measure, figure, upper target and detail.
    pub fn printed_row(&mut self, line: &str, separator: char) -> Result<()> {
        let [measure, figure, most, detail] = line.split(separator).collect::<Vec<_>>()[..] else {
            bail!("a row that cannot be read: {line}");
        };
        let target = most.parse().map_or(Target::None, Target::AtMost);
        self.row(measure, figure.parse()?, target, detail);
        Ok(())
    }

    pub fn missed(&self) -> usize {
        self.missed
    }
}

/// The middle one of `samples`, which must not be empty.
pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
