//! Reports, as the log shows them and as Blueprint reads them.

use luahotfix_reload::{Failure, FunctionChange, ModuleReport, Report};

use crate::bridge::{FBindingData, FChangeData, FModuleData, FNoteData, FReportData};

pub fn log(result: &Result<Report, Failure>) {
    match result {
        Ok(report) if report.has_warnings() => tracing::warn!("{report}"),
        Ok(report) => tracing::info!("{report}"),
        Err(failure) => {
            tracing::error!("{failure}\nNothing was changed: the old code keeps running.")
        }
    }
}

pub fn convert(result: &Result<Report, Failure>) -> FReportData {
    match result {
        Ok(report) => FReportData {
            has_warnings: report.has_warnings(),
            modules: report.modules.iter().map(module).collect(),
            ..success(&report.to_string())
        },
        Err(failure) => FReportData {
            file: failure.file.clone().unwrap_or_default(),
            line: failure.line.unwrap_or_default(),
            ..refusal(&failure.to_string())
        },
    }
}

pub fn success(text: &str) -> FReportData {
    FReportData {
        succeeded: true,
        ..refusal(text)
    }
}

pub fn refusal(text: &str) -> FReportData {
    FReportData {
        text: text.to_owned(),
        ..FReportData::default()
    }
}

fn module(module: &ModuleReport) -> FModuleData {
    let notes = module.notes.iter().map(|note| FNoteData {
        line: note.line,
        text: note.to_string(),
        is_warning: note.outcome.is_warning(),
    });
    FModuleData {
        name: module.name.clone(),
        file: module.file.clone(),
        functions: module.functions.iter().map(function).collect(),
        notes: notes.collect(),
    }
}

fn function(function: &FunctionChange) -> FChangeData {
    let bindings = function.bindings.iter().map(|binding| FBindingData {
        class_name: binding.class.clone(),
        action: binding.action as u8,
    });
    FChangeData {
        name: function.name.clone(),
        line: function.line,
        change: function.change as u8,
        kind: function.kind as u8,
        bindings: bindings.collect(),
    }
}
