//! Signs of life during long work. They show only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shows `message` and the time taken while `work` runs.
pub fn during<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let bar = styled(
        ProgressBar::new_spinner(),
        message,
        "{spinner} {msg} {elapsed}",
    );
    bar.enable_steady_tick(Duration::from_millis(100));
    work()
}

/// A bar for `count` items, which goes away when it is dropped.
pub fn counting(message: &'static str, count: usize) -> ProgressBar {
    styled(
        ProgressBar::new(count as u64),
        message,
        "{msg} {bar:30} {pos}/{len}",
    )
}

fn styled(bar: ProgressBar, message: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    bar.with_style(style)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}
