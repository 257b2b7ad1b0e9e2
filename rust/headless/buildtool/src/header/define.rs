//! Writes a module's reflection code: registration, thunks, and the bodies of events.

use super::declare::execute_parameters;
use super::model::{
    Delegate, Enum, Function, Header, Parameter, Property, Record, RecordKind, Specifiers,
};

/// `own` are the module's headers, and `all` those of every module.
pub fn reflection_source(own: &[&Header], all: &[Header]) -> String {
    let mut code = String::new();
    for header in own {
        let package = format!("TEXT(\"/Script/{}\")", header.module);
        code.extend(header.enums.iter().map(|each| enumeration(each, &package)));
        code.extend(header.delegates.iter().map(|each| delegate(each, &package)));
        for record in &header.records {
            code += &match record.kind {
                RecordKind::Struct => structure(record, &package),
                RecordKind::Interface => continue,
                _ => class(record, &package, all),
            };
        }
    }
    // A header may only declare the classes that it points to, so their own headers are needed too.
    let spellings: Vec<&str> = own
        .iter()
        .flat_map(|header| &header.records)
        .flat_map(|record| &record.properties)
        .map(|property| property.spelling.as_str())
        .chain([code.as_str()])
        .collect();
    let words: std::collections::HashSet<&str> = spellings
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    let needed = all
        .iter()
        .filter(|header| header.type_names().any(|(name, _)| words.contains(name)));
    let includes: String = needed
        .map(|header| format!("#include \"{}\"\n", header.path.display()))
        .collect();
    format!(
        "#include \"StandIn/Reflection.h\"\n{includes}using FReflect = FStandInReflection;\n{code}"
    )
}

/// The flags whose specifiers are present, joined with `|`.
fn flags(none: &str, specifiers: &Specifiers, table: &[(&str, &str)]) -> String {
    table
        .iter()
        .filter(|(names, _)| specifiers.has(names))
        .fold(none.into(), |text, (_, flag)| text + " | " + flag)
}

fn metadata<'a>(owner: &str, entries: impl IntoIterator<Item = &'a (String, String)>) -> String {
    entries
        .into_iter()
        .map(|(key, value)| {
            format!("FReflect::SetMetaData({owner}, TEXT(\"{key}\"), TEXT(\"{value}\"));\n")
        })
        .collect()
}

fn editor_only(applies: bool, code: String) -> String {
    if applies {
        format!("#if WITH_EDITOR\n{code}#endif\n")
    } else {
        code
    }
}

fn registration(name: &str, kind: &str, members: &str, declare: &str, populate: &str) -> String {
    let class = if kind == "UClass" {
        format!("&Z_Construct_{name}::Type")
    } else {
        "nullptr".into()
    };
    format!(
        "struct Z_Construct_{name} {{\nstatic inline {kind}* Type;\n{members}static void Declare() {{ {declare} }}\nstatic void Populate() {{\n{populate}}}\n}};\n\
        static FReflect::FRegistrant Z_Register_{name}({class}, &Z_Construct_{name}::Declare, &Z_Construct_{name}::Populate);\n"
    )
}

fn enumeration(each: &Enum, package: &str) -> String {
    let Enum { name, spelling, .. } = each;
    let entries: String = each
        .entries
        .iter()
        .map(|(entry, _)| format!("{{TEXT(\"{entry}\"), int64({spelling}::{entry})}}, "))
        .collect();
    let labels: Vec<_> = each
        .entries
        .iter()
        .flat_map(|(entry, meta)| {
            meta.plain
                .iter()
                .map(move |(key, value)| (format!("{entry}.{key}"), value.clone()))
        })
        .collect();
    let declare =
        format!("Type = FReflect::DeclareEnum({package}, TEXT(\"{name}\"), {{{entries}}});");
    registration(name, "UEnum", "", &declare, &metadata("Type", &labels))
        + &format!(
            "template <> UEnum* StaticEnum<{spelling}>() {{ return Z_Construct_{name}::Type; }}\n"
        )
}

fn delegate(each: &Delegate, package: &str) -> String {
    let name = &each.signature.name;
    let multicast = if each.is_multicast {
        " | FUNC_MulticastDelegate"
    } else {
        ""
    };
    let declare = format!(
        "Type = FReflect::DeclareSignature({package}, TEXT(\"{}\"), FUNC_Public | FUNC_Delegate{multicast});",
        &name[1..]
    );
    registration(
        name,
        "UFunction",
        "",
        &declare,
        &parameters("Type", &each.signature),
    ) + &format!("UFunction* Z_Signature_{name}() {{ return Z_Construct_{name}::Type; }}\n")
}

fn structure(record: &Record, package: &str) -> String {
    let name = &record.name;
    let declare = format!(
        "Type = FReflect::DeclareStruct<{name}>({package}, TEXT(\"{}\"));",
        &name[1..]
    );
    let mut populate: String = record
        .bases
        .iter()
        .take(1)
        .map(|base| format!("Type->SetSuperStruct(TBaseStructure<{base}>::Get());\n"))
        .collect();
    populate.extend(record.properties.iter().map(|each| property(name, each)));
    registration(name, "UScriptStruct", "", &declare, &populate)
        + &format!("UScriptStruct* {name}::StaticStruct() {{ return Z_Construct_{name}::Type; }}\n")
}

fn class(record: &Record, package: &str, all: &[Header]) -> String {
    let name = &record.name;
    let find = |wanted: &str| {
        all.iter()
            .flat_map(|header| &header.records)
            .find(|other| other.name == wanted)
    };
    let parent = record.bases.first().and_then(|base| find(base));
    let is_interface = record.kind == RecordKind::InterfaceClass;
    // An interface's functions are declared by its other half.
    let owner = find(&format!("I{}", &name[1..]))
        .filter(|_| is_interface)
        .unwrap_or(record);

    let base_flags = if is_interface {
        "CLASS_Interface | CLASS_Abstract"
    } else {
        "CLASS_None"
    };
    let class_flags = flags(
        base_flags,
        &record.specifiers,
        &[
            ("Abstract", "CLASS_Abstract"),
            ("Config", "CLASS_Config"),
            ("DefaultConfig", "CLASS_DefaultConfig"),
            ("Transient", "CLASS_Transient"),
        ],
    );
    let declare = format!(
        "FReflect::DeclareClass<{name}>({package}, TEXT(\"{}\"), {}, {class_flags}, TEXT(\"{}\")); Type->ClassConstructor = &{name}::StandInConstruct;",
        &name[1..],
        parent.map_or("nullptr".into(), |parent| format!(
            "{}::StaticClass()",
            parent.name
        )),
        record.specifiers.get("Config").unwrap_or_default()
    );

    let mut populate = metadata("Type", &record.specifiers.meta);
    for interface in record
        .bases
        .iter()
        .filter(|base| find(base).is_some_and(|other| other.kind == RecordKind::Interface))
    {
        populate += &format!("FReflect::AddInterface<{name}, {interface}>();\n");
    }
    populate.extend(record.properties.iter().map(|each| property(name, each)));
    let mut thunks = format!("using ThisClass = {};\n", owner.name);
    let mut bodies = String::new();
    for each in &owner.functions {
        thunks += &editor_only(each.editor_only, thunk(each, is_interface));
        populate += &editor_only(each.editor_only, function(each));
        bodies += &editor_only(each.editor_only, event_body(owner, each));
    }

    let takes_initializer =
        |class: &Record| class.has_initializer_constructor || !class.has_default_constructor;
    let argument = |class: &Record| {
        if takes_initializer(class) {
            "Initializer"
        } else {
            ""
        }
    };
    if !record.has_default_constructor && !record.has_initializer_constructor {
        bodies += &format!(
            "{name}::{name}(const FObjectInitializer& Initializer) : Super({}) {{}}\n",
            parent.map_or("", argument)
        );
    }
    bodies += &format!(
        "UClass* {name}::StaticClass() {{ return Z_Construct_{name}::Type; }}\nvoid {name}::StandInConstruct(const FObjectInitializer& Initializer) {{ new (Initializer.GetObj()) {name}({}); }}\n",
        argument(record)
    );
    registration(name, "UClass", &thunks, &declare, &populate) + &bodies
}

fn property(owner: &str, property: &Property) -> String {
    let Property {
        name, specifiers, ..
    } = property;
    let flags = flags(
        "CPF_None",
        specifiers,
        &[
            (
                "EditAnywhere EditDefaultsOnly EditInstanceOnly VisibleAnywhere VisibleDefaultsOnly VisibleInstanceOnly",
                "CPF_Edit",
            ),
            (
                "BlueprintReadOnly BlueprintReadWrite",
                "CPF_BlueprintVisible",
            ),
            ("BlueprintReadOnly", "CPF_BlueprintReadOnly"),
            ("BlueprintAssignable", "CPF_BlueprintAssignable"),
            ("Config", "CPF_Config"),
            ("Transient", "CPF_Transient"),
            ("Replicated ReplicatedUsing", "CPF_Net"),
            ("ReplicatedUsing", "CPF_RepNotify"),
        ],
    );
    let add = if property.is_bit {
        format!(
            "AddBit(Type, TEXT(\"{name}\"), {flags}, [](void* Sample) {{ static_cast<{owner}*>(Sample)->{name} = 1; }})"
        )
    } else {
        format!(
            "AddProperty<decltype({owner}::{name})>(Type, TEXT(\"{name}\"), {flags}, offsetof({owner}, {name}))"
        )
    };
    let notify = specifiers
        .get("ReplicatedUsing")
        .map(|function| format!("->RepNotifyFunc = TEXT(\"{function}\")"))
        .unwrap_or_default();
    editor_only(property.editor_only, format!("FReflect::{add}{notify};\n"))
}

fn function(function: &Function) -> String {
    let Function {
        name, specifiers, ..
    } = function;
    let mut flags = flags(
        "FUNC_None",
        specifiers,
        &[
            ("BlueprintCallable BlueprintPure", "FUNC_BlueprintCallable"),
            ("BlueprintPure", "FUNC_BlueprintPure"),
            (
                "BlueprintImplementableEvent BlueprintNativeEvent",
                "FUNC_BlueprintEvent",
            ),
            ("Exec", "FUNC_Exec"),
            ("Server Client NetMulticast", "FUNC_Net"),
            ("Server", "FUNC_NetServer"),
            ("Client", "FUNC_NetClient"),
            ("NetMulticast", "FUNC_NetMulticast"),
            ("Reliable", "FUNC_NetReliable"),
        ],
    );
    let derived = [
        (function.is_native(), "Native"),
        (function.is_event(), "Event"),
        (!function.is_event() && !function.is_virtual, "Final"),
        (function.is_static, "Static"),
        (function.is_const, "Const"),
        (function.access == "public", "Public"),
        (function.access == "protected", "Protected"),
        (function.access == "private", "Private"),
    ];
    flags.extend(
        derived
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, flag)| format!(" | FUNC_{flag}")),
    );
    let thunk = match (function.is_native(), specifiers.has("CustomThunk")) {
        (false, _) => "nullptr".into(),
        (true, true) => format!("&ThisClass::exec{name}"),
        (true, false) => format!("&exec{name}"),
    };
    let defaults: Vec<_> = function
        .parameters
        .iter()
        .filter_map(|each| Some((format!("CPP_Default_{}", each.name), default_text(each)?)))
        .collect();
    format!(
        "{{ [[maybe_unused]] UFunction* Function = FReflect::AddFunction(Type, TEXT(\"{name}\"), {flags}, {thunk});\n{}{}}}\n",
        parameters("Function", function),
        metadata("Function", specifiers.meta.iter().chain(&defaults))
    )
}

fn parameters(owner: &str, function: &Function) -> String {
    let add = |name: &str, spelling: &str, flags: &str| {
        format!(
            "FReflect::AddProperty<std::remove_cvref_t<{spelling}>>({owner}, TEXT(\"{name}\"), CPF_Parm{flags});\n"
        )
    };
    let mut code = String::new();
    for each in &function.parameters {
        let by_reference = each.is_reference() && (each.is_const() || each.is_in_out);
        let flags = [
            (each.is_const(), " | CPF_ConstParm"),
            (each.is_reference(), " | CPF_OutParm"),
            (by_reference, " | CPF_ReferenceParm"),
        ];
        code += &add(
            &each.name,
            &each.spelling,
            &flags
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, flag)| *flag)
                .collect::<String>(),
        );
    }
    if function.has_result() {
        code += &add(
            "ReturnValue",
            &function.result,
            " | CPF_OutParm | CPF_ReturnParm",
        );
    }
    if function.parameters.iter().any(Parameter::is_reference) {
        code += &format!("{owner}->FunctionFlags |= FUNC_HasOutParms;\n");
    }
    code
}

/// A default argument, spelled as Unreal's metadata spells it.
fn default_text(parameter: &Parameter) -> Option<String> {
    let value = parameter.default.as_deref()?;
    let number = |text: &str| {
        text.trim_end_matches('f')
            .parse::<f64>()
            .ok()
            .map(|number| format!("{number:.6}"))
    };
    if let Some(text) = value.split('"').nth(1) {
        return Some(text.into());
    }
    if let Some((kind, arguments)) = value
        .strip_suffix(')')
        .and_then(|call| call.split_once('('))
    {
        let numbers: Vec<String> = arguments.split(',').filter_map(number).collect();
        return Some(match (kind, &numbers[..]) {
            ("FLinearColor", [r, g, b, rest @ ..]) => format!(
                "(R={r},G={g},B={b},A={})",
                rest.first().map_or("1.000000", String::as_str)
            ),
            ("FVector2D", [x, y]) => format!("(X={x},Y={y})"),
            _ => numbers.join(","),
        });
    }
    Some(match value {
        "nullptr" | "NAME_None" => "None".into(),
        "FVector::ZeroVector" | "FRotator::ZeroRotator" => String::new(),
        _ if ["float", "double"].contains(&parameter.spelling.as_str()) => number(value)?,
        _ => value.rsplit("::").next()?.into(),
    })
}

fn thunk(function: &Function, in_interface: bool) -> String {
    if !function.is_native() || function.specifiers.has("CustomThunk") {
        return String::new();
    }
    let name = &function.name;
    let read: String = function
        .parameters
        .iter()
        .map(|p| {
            format!(
                "StandIn::TArgument<std::remove_cvref_t<{}>, {}> Z_{}(Stack); ",
                p.spelling,
                p.is_reference(),
                p.name
            )
        })
        .collect();
    // A Blueprint that implements an interface has no C++ address for it.
    let guard = if in_interface {
        "if (!Context) { return; } "
    } else {
        ""
    };
    let store = if function.has_result() {
        format!(
            "*static_cast<std::remove_cvref_t<{}>*>(RESULT_PARAM) = ",
            function.result
        )
    } else {
        String::new()
    };
    let target = if function.is_static {
        "ThisClass::"
    } else {
        "P_THIS->"
    };
    let suffix = if function.is_event() {
        "_Implementation"
    } else {
        ""
    };
    format!(
        "static DEFINE_FUNCTION(exec{name}) {{ {read}P_FINISH {guard}{store}{target}{name}{suffix}({}); }}\n",
        function.list(|p| format!("Z_{}.Value", p.name))
    )
}

fn event_body(owner: &Record, event: &Function) -> String {
    if !event.is_event() {
        return String::new();
    }
    let Function { name, result, .. } = event;
    let class = &owner.name;
    let head = format!(
        "{result} {class}::{name}({}){}",
        event.parameter_list(),
        event.constness()
    );
    let call = |object: &str| {
        event.through_parms(&format!("const_cast<UObject*>(static_cast<const UObject*>({object}))->ProcessEvent(Z_Function, &Parms)"))
    };
    let find = |object: &str| {
        format!(
            "static const FName Z_Name(TEXT(\"{name}\")); UFunction* Z_Function = {object}->FindFunctionChecked(Z_Name);"
        )
    };
    if owner.kind == RecordKind::Interface {
        return format!(
            "{head} {{ StandIn::CheckFailed(\"an interface's event is called through Execute_{name}\", __FILE__, __LINE__); }}\n\
            {result} {class}::Execute_{name}({}) {{ check(O->GetClass()->ImplementsInterface(UClassType::StaticClass())); {} {} }}\n",
            execute_parameters(event),
            find("O"),
            call("O")
        );
    }
    let shortcut = if event.specifiers.has("BlueprintNativeEvent") {
        format!(
            "if (STANDIN_ENGINE_MINOR >= 5 && Z_Function->GetOwnerClass()->HasAnyClassFlags(CLASS_Native)) {{ return {name}_Implementation({}); }}",
            event.list(|p| p.name.clone())
        )
    } else {
        String::new()
    };
    format!(
        "{head} {{ {} {shortcut} {} }}\n",
        find("this"),
        call("this")
    )
}
