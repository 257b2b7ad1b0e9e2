//! What a header declares.

use std::path::{Path, PathBuf};

/// Something that Unreal's header tool would refuse.
#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn at(&self, path: &Path) -> String {
        format!("{}:{}: {}", path.display(), self.line, self.message)
    }
}

#[derive(Default)]
pub struct Header {
    pub module: String,
    pub path: PathBuf,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    pub delegates: Vec<Delegate>,
}

impl Header {
    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn generated_name(&self) -> String {
        format!("{}.generated.h", self.stem())
    }

    pub fn type_names(&self) -> impl Iterator<Item = (&str, usize)> {
        let records = self
            .records
            .iter()
            .map(|record| (record.name.as_str(), record.line));
        let enums = self
            .enums
            .iter()
            .map(|each| (each.name.as_str(), each.line));
        records.chain(enums).chain(
            self.delegates
                .iter()
                .map(|each| (each.signature.name.as_str(), each.signature.line)),
        )
    }
}

/// The arguments of a macro such as `UPROPERTY`.
#[derive(Default)]
pub struct Specifiers {
    pub plain: Vec<(String, String)>,
    pub meta: Vec<(String, String)>,
}

impl Specifiers {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.plain
            .iter()
            .chain(&self.meta)
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Whether any of the space-separated names is there.
    pub fn has(&self, names: &str) -> bool {
        names.split(' ').any(|name| self.get(name).is_some())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RecordKind {
    #[default]
    Class,
    Struct,
    /// The `U` half of an interface.
    InterfaceClass,
    /// The `I` half, which declares the functions.
    Interface,
}

#[derive(Default)]
pub struct Record {
    pub kind: RecordKind,
    pub name: String,
    pub line: usize,
    pub specifiers: Specifiers,
    pub bases: Vec<String>,
    pub body_line: Option<usize>,
    /// The access in force at `GENERATED_BODY()`, which the macro puts back.
    pub body_access: String,
    pub has_default_constructor: bool,
    pub has_initializer_constructor: bool,
    /// The `_Implementation` and `_Validate` functions that the header declares by itself.
    pub declared: Vec<String>,
    pub properties: Vec<Property>,
    pub functions: Vec<Function>,
}

pub struct Property {
    pub name: String,
    pub line: usize,
    pub spelling: String,
    pub specifiers: Specifiers,
    pub is_bit: bool,
    pub is_private: bool,
    pub editor_only: bool,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub line: usize,
    pub specifiers: Specifiers,
    pub result: String,
    pub parameters: Vec<Parameter>,
    pub access: String,
    pub is_static: bool,
    pub is_virtual: bool,
    pub is_const: bool,
    pub editor_only: bool,
}

impl Function {
    pub fn has_result(&self) -> bool {
        self.result != "void"
    }

    pub fn is_remote(&self) -> bool {
        self.specifiers.has("Server Client NetMulticast")
    }

    /// Whether the header tool writes its body, which goes through `ProcessEvent`.
    pub fn is_event(&self) -> bool {
        self.specifiers
            .has("BlueprintImplementableEvent BlueprintNativeEvent")
            || self.is_remote()
    }

    pub fn is_native(&self) -> bool {
        !self.specifiers.has("BlueprintImplementableEvent")
    }

    pub fn constness(&self) -> &'static str {
        if self.is_const { " const" } else { "" }
    }

    pub fn list(&self, each: impl Fn(&Parameter) -> String) -> String {
        self.parameters
            .iter()
            .map(each)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn parameter_list(&self) -> String {
        self.list(|parameter| format!("{} {}", parameter.spelling, parameter.name))
    }

    /// The statements that pack the parameters into `Parms`, run `call`, and unpack the results.
    pub fn through_parms(&self, call: &str) -> String {
        let mut fields: String = self
            .parameters
            .iter()
            .map(|p| format!("std::remove_cvref_t<{}> {}; ", p.spelling, p.name))
            .collect();
        let mut unpack: String = self
            .parameters
            .iter()
            .filter(|p| p.is_output())
            .map(|p| format!("{0} = Parms.{0}; ", p.name))
            .collect();
        if self.has_result() {
            fields += &format!("std::remove_cvref_t<{}> ReturnValue{{}}; ", self.result);
            unpack += "return Parms.ReturnValue;";
        }
        format!(
            "struct {{ {fields}}} Parms{{{}}}; {call}; {unpack}",
            self.list(|p| p.name.clone())
        )
    }
}

pub struct Parameter {
    pub name: String,
    pub spelling: String,
    pub default: Option<String>,
    /// Marked `UPARAM(ref)`.
    pub is_in_out: bool,
}

impl Parameter {
    /// `const FString&` is the one reference that Unreal reflects as a plain value.
    pub fn is_reference(&self) -> bool {
        self.spelling.ends_with('&') && self.spelling != "const FString&"
    }

    pub fn is_const(&self) -> bool {
        self.spelling.starts_with("const ") && self.spelling != "const FString&"
    }

    pub fn is_output(&self) -> bool {
        self.is_reference() && !self.is_const()
    }
}

pub struct Enum {
    pub name: String,
    pub line: usize,
    pub specifiers: Specifiers,
    pub is_scoped: bool,
    pub underlying: Option<String>,
    /// The C++ name, which for an enum inside a namespace is `Name::Type`.
    pub spelling: String,
    pub entries: Vec<(String, Specifiers)>,
}

pub struct Delegate {
    pub signature: Function,
    pub is_multicast: bool,
}
