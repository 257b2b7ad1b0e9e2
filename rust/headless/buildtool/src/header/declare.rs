//! Writes a `.generated.h`: what `GENERATED_BODY()` and the dynamic delegate macros expand to.

use super::model::{Delegate, Function, Header, Record, RecordKind};

pub fn generated_header(header: &Header) -> String {
    let file_id = format!("FID_{}_{}", header.module, header.stem());
    // The script macros need the very types that CoreUObject's own headers declare.
    let macros = if header.module == "CoreUObject" {
        "ObjectMacros"
    } else {
        "ScriptMacros"
    };
    let mut text = format!(
        "#pragma once\n#include \"UObject/{macros}.h\"\n#undef CURRENT_FILE_ID\n#define CURRENT_FILE_ID {file_id}\n"
    );
    for each in &header.enums {
        if each.spelling == each.name {
            let key = if each.is_scoped { "enum class" } else { "enum" };
            let underlying = each.underlying.as_deref().unwrap_or("int");
            text += &format!(
                "{key} {0} : {underlying};\ntemplate <> UEnum* StaticEnum<{0}>();\n",
                each.name
            );
        }
    }
    for record in &header.records {
        let line = record.body_line.unwrap_or_default();
        text += &format!(
            "#define {file_id}_{line}_GENERATED_BODY public: {} {}:\n",
            body(record),
            record.body_access
        );
    }
    header
        .delegates
        .iter()
        .fold(text, |text, each| text + &delegate(each))
}

fn body(record: &Record) -> String {
    let name = &record.name;
    let mut text = match record.bases.first() {
        Some(base) if record.kind != RecordKind::Interface => format!("using Super = {base}; "),
        _ => String::new(),
    };
    match record.kind {
        RecordKind::Struct => {
            text +=
                &format!("friend struct Z_Construct_{name}; static UScriptStruct* StaticStruct(); ")
        }
        RecordKind::Interface => {
            text += &format!(
                "friend struct Z_Construct_U{0}; using UClassType = U{0}; using ThisClass = {name}; virtual ~{name}() = default; ",
                &name[1..]
            );
            for event in record
                .functions
                .iter()
                .filter(|function| function.is_event())
            {
                text += &format!(
                    "static {} Execute_{}({}); ",
                    event.result,
                    event.name,
                    execute_parameters(event)
                );
            }
        }
        RecordKind::Class | RecordKind::InterfaceClass => {
            text += &format!(
                "friend struct Z_Construct_{name}; using ThisClass = {name}; static UClass* StaticClass(); static void StandInConstruct(const FObjectInitializer&); "
            );
            if !record.has_default_constructor && !record.has_initializer_constructor {
                text += &format!(
                    "{name}(const FObjectInitializer& Initializer = FObjectInitializer::Get()); "
                );
            }
        }
    }
    for event in record
        .functions
        .iter()
        .filter(|function| function.is_event() && function.is_native())
    {
        let implementation = format!("{}_Implementation", event.name);
        if !record.declared.contains(&implementation) {
            let end = match (record.kind, event.has_result()) {
                (RecordKind::Interface, true) => " { return {}; }",
                (RecordKind::Interface, false) => " {}",
                _ => ";",
            };
            text += &format!(
                "virtual {} {implementation}({}){}{end} ",
                event.result,
                event.parameter_list(),
                event.constness()
            );
        }
    }
    text
}

/// The parameters of an interface's `Execute_` function: the object, then the event's own.
pub fn execute_parameters(event: &Function) -> String {
    let comma = if event.parameters.is_empty() {
        ""
    } else {
        ", "
    };
    format!(
        "{} UObject* O{comma}{}",
        event.constness(),
        event.parameter_list()
    )
}

fn delegate(delegate: &Delegate) -> String {
    let signature = &delegate.signature;
    let Function { name, result, .. } = signature;
    let types: String = signature
        .parameters
        .iter()
        .map(|parameter| format!(", {}", parameter.spelling))
        .collect();
    let parameters = signature.parameter_list();
    let (base, mut methods) = if delegate.is_multicast {
        let call = signature.through_parms("ProcessMulticastDelegate<UObject>(&Parms)");
        (
            "TDynamicMulticastDelegate",
            format!(
                "using FDelegate = StandIn::TDynamicDelegate<void{types}>; void Broadcast({parameters}) const {{ {call} }}"
            ),
        )
    } else {
        let call = signature.through_parms("ProcessDelegate<UObject>(&Parms)");
        (
            "TDynamicDelegate",
            format!("{result} Execute({parameters}) const {{ {call} }}"),
        )
    };
    if !delegate.is_multicast && !signature.has_result() {
        let arguments = signature.list(|parameter| parameter.name.clone());
        methods += &format!(
            " bool ExecuteIfBound({parameters}) const {{ return IsBound() && (Execute({arguments}), true); }}"
        );
    }
    format!(
        "UFunction* Z_Signature_{name}();\n#define STANDIN_DELEGATE_{name} struct {name} : StandIn::{base}<{result}{types}> {{ static UFunction* StandInSignature() {{ return Z_Signature_{name}(); }} {methods} }};\n"
    )
}
