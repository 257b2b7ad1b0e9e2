//! The rules that a C++ compiler does not know, and Unreal's header tool enforces.

use std::collections::{HashMap, HashSet};

use super::model::{Fault, Function, Header, Property, Record, RecordKind};

const EXPOSING: &str = "EditAnywhere EditDefaultsOnly EditInstanceOnly VisibleAnywhere VisibleDefaultsOnly VisibleInstanceOnly BlueprintReadOnly BlueprintReadWrite";
const IN_BLUEPRINTS: &str = "BlueprintReadOnly BlueprintReadWrite BlueprintCallable BlueprintPure BlueprintNativeEvent BlueprintImplementableEvent";

/// One message, with file and line, for each broken rule.
pub fn check(headers: &[Header]) -> Vec<String> {
    let records: HashMap<&str, &Record> = headers
        .iter()
        .flat_map(|header| &header.records)
        .map(|record| (record.name.as_str(), record))
        .collect();
    let mut files = HashSet::new();
    let mut names = HashSet::new();
    let mut messages = Vec::new();
    for header in headers {
        let mut checker = Checker {
            headers,
            records: &records,
            faults: Vec::new(),
        };
        checker.require(files.insert(header.stem().to_lowercase()), 1, || {
            "another reflected header has the same name".into()
        });
        for (name, line) in header
            .type_names()
            .filter(|(name, _)| !name.starts_with('I'))
        {
            let bare = if name.starts_with('E') {
                name
            } else {
                &name[1..]
            };
            checker.require(names.insert(bare.to_lowercase()), line, || {
                format!("another reflected type is also called {bare}")
            });
        }
        for each in &header.enums {
            let fits = !each.is_scoped
                || !each.specifiers.has("BlueprintType")
                || each.underlying.as_deref() == Some("uint8");
            checker.require(fits, each.line, || {
                format!("{} must be based on uint8 to be a BlueprintType", each.name)
            });
        }
        header
            .records
            .iter()
            .for_each(|record| checker.record(record));
        header
            .delegates
            .iter()
            .for_each(|delegate| checker.signature(&delegate.signature));
        messages.extend(checker.faults.iter().map(|fault| fault.at(&header.path)));
    }
    messages
}

struct Checker<'a> {
    headers: &'a [Header],
    records: &'a HashMap<&'a str, &'a Record>,
    faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    fn require(&mut self, holds: bool, line: usize, message: impl FnOnce() -> String) {
        if !holds {
            self.faults.push(Fault {
                line,
                message: message(),
            });
        }
    }

    fn lineage(&self, record: &'a Record) -> Vec<&'a Record> {
        std::iter::successors(Some(record), |each| {
            self.records.get(each.bases.first()?.as_str()).copied()
        })
        .take(self.records.len())
        .collect()
    }

    fn record(&mut self, record: &'a Record) {
        let Record { name, line, .. } = record;
        let lineage = self.lineage(record);
        let prefix = match record.kind {
            RecordKind::Struct => 'F',
            RecordKind::Interface => 'I',
            _ if lineage.iter().any(|each| each.name == "AActor") => 'A',
            _ => 'U',
        };
        self.require(name.starts_with(prefix), *line, || {
            format!("{name} must start with {prefix}")
        });
        self.require(record.body_line.is_some(), *line, || {
            format!("{name} needs GENERATED_BODY()")
        });

        let inherited: Vec<&str> = lineage
            .iter()
            .flat_map(|each| &each.properties)
            .map(|property| property.name.as_str())
            .collect();
        for property in &record.properties {
            let is_unique = inherited
                .iter()
                .filter(|other| other.eq_ignore_ascii_case(&property.name))
                .count()
                == 1;
            self.require(is_unique, property.line, || {
                format!("{} shadows another property", property.name)
            });
            self.property(property);
        }
        for function in &record.functions {
            let Function {
                name,
                line,
                specifiers,
                ..
            } = function;
            let is_unique = lineage
                .iter()
                .flat_map(|each| &each.functions)
                .filter(|other| other.name.eq_ignore_ascii_case(name))
                .count()
                == 1;
            self.require(is_unique, *line, || format!("a UFUNCTION such as {name} cannot be overloaded, or declared again in a subclass"));
            self.require(record.kind != RecordKind::Struct, *line, || {
                "a struct cannot have a UFUNCTION".into()
            });
            self.require(
                !specifiers.has("BlueprintCallable BlueprintPure")
                    || specifiers.has("Category BlueprintInternalUseOnly"),
                *line,
                || format!("{name} is exposed to Blueprints and needs a Category"),
            );
            self.require(
                !function.is_event()
                    || function.is_remote()
                    || !(function.is_virtual || function.is_static || function.access == "private"),
                *line,
                || format!("the Blueprint event {name} cannot be virtual, static or private"),
            );
            for parameter in function.parameters.iter().filter(|_| !function.is_static) {
                let shadows = inherited
                    .iter()
                    .any(|other| other.eq_ignore_ascii_case(&parameter.name));
                self.require(!shadows, *line, || {
                    format!("the parameter {} is named like a property", parameter.name)
                });
            }
            self.signature(function);
        }
    }

    fn property(&mut self, property: &Property) {
        let Property {
            name,
            line,
            specifiers,
            ..
        } = property;
        self.require(
            !specifiers.has(EXPOSING) || specifiers.has("Category"),
            *line,
            || format!("{name} is exposed to the editor or Blueprints and needs a Category"),
        );
        let in_blueprints = specifiers.has(IN_BLUEPRINTS);
        self.require(
            !(in_blueprints && property.is_private) || specifiers.has("AllowPrivateAccess"),
            *line,
            || format!("{name} is private, so Blueprints cannot read or write it"),
        );
        if !property.is_bit {
            self.value_type(&property.spelling, in_blueprints, *line);
        }
    }

    fn signature(&mut self, function: &Function) {
        for spelling in function
            .parameters
            .iter()
            .map(|parameter| &parameter.spelling)
            .chain([&function.result])
        {
            self.require(!spelling.contains("TObjectPtr<"), function.line, || {
                "TObjectPtr is for members only".into()
            });
            self.value_type(
                spelling,
                function.specifiers.has(IN_BLUEPRINTS),
                function.line,
            );
        }
    }

    fn value_type(&mut self, spelling: &str, in_blueprints: bool, line: usize) {
        let words: Vec<&str> = spelling
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect();
        let count = |wanted: &[&str]| words.iter().filter(|word| wanted.contains(word)).count();
        self.require(count(&["std", "rust"]) == 0, line, || {
            format!("{spelling} is not a type that can be reflected")
        });
        self.require(count(&["TArray", "TMap", "TSet"]) <= 1, line, || {
            format!("{spelling}: containers cannot be nested")
        });
        self.require(
            !words
                .iter()
                .any(|word| word.starts_with('F') && spelling.contains(&format!("{word}*"))),
            line,
            || format!("{spelling}: a pointer to a struct cannot be reflected"),
        );
        let hidden_struct = words
            .iter()
            .filter_map(|word| self.records.get(word))
            .any(|record| {
                record.kind == RecordKind::Struct
                    && !record
                        .specifiers
                        .has("BlueprintType BlueprintInternalUseOnly")
            });
        let hidden_enum = self
            .headers
            .iter()
            .flat_map(|header| &header.enums)
            .any(|each| {
                words.contains(&each.name.as_str())
                    && each.is_scoped
                    && each.underlying.as_deref() != Some("uint8")
            });
        let suits_blueprints = count(&["int8", "int16", "uint16", "uint32", "uint64"]) == 0
            && !hidden_struct
            && !hidden_enum;
        self.require(!in_blueprints || suits_blueprints, line, || {
            format!("{spelling} is not supported by Blueprints")
        });
    }
}
