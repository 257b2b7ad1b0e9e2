//! Sends `tracing` events, from any thread, to the engine's log.

use std::fmt::{Debug, Write};

use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

use crate::bridge::{self, ELogLevel};

/// May be called any number of times.
pub fn install() {
    // An error only says that an earlier call did the job.
    let _ = tracing::subscriber::set_global_default(EngineLog);
}

struct EngineLog;

impl Subscriber for EngineLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && *metadata.level() <= Level::INFO
    }

    fn event(&self, event: &Event) {
        let mut text = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            let _ = match field.name() {
                "message" => write!(text, "{value:?}"),
                name => write!(text, " {name}={value:?}"),
            };
        });
        let level = match *event.metadata().level() {
            Level::ERROR => ELogLevel::Error,
            Level::WARN => ELogLevel::Warning,
            _ => ELogLevel::Display,
        };
        bridge::WriteLog(level, &text);
        // Only scripts, and so only the game thread, log under this target.
        if level == ELogLevel::Error && event.metadata().target() == "lua" {
            crate::game::forward_error(&text);
        }
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
