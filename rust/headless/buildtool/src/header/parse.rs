//! Reads the reflected declarations of one file.

use std::path::Path;

use super::lex::{self, Token, spell, split};
use super::model::{
    Delegate, Enum, Fault, Function, Header, Parameter, Property, Record, RecordKind, Specifiers,
};

type Result<T> = std::result::Result<T, Fault>;
type Tokens<'t> = &'t [Token<'t>];

/// `None` for a file that reflects nothing.
pub fn header(module: &str, path: &Path, source: &str) -> Result<Option<Header>> {
    let tokens = lex::tokens(source);
    let mut parser = Parser {
        rest: &tokens,
        line: 1,
        conditions: Vec::new(),
        includes: Vec::new(),
        header: Header {
            module: module.into(),
            path: path.into(),
            ..Header::default()
        },
    };
    parser.file()?;
    let Parser {
        header, includes, ..
    } = parser;
    let Some((_, line)) = header.type_names().next() else {
        return Ok(None);
    };
    let generated = header.generated_name();
    if path.extension().is_none_or(|extension| extension != "h") {
        return fault(line, "reflected types must be declared in a header");
    }
    if !includes
        .last()
        .is_some_and(|last| last.contains(&format!("\"{generated}\"")))
    {
        return fault(line, format!("{generated} must be the last include"));
    }
    Ok(Some(header))
}

fn fault<T>(line: usize, message: impl Into<String>) -> Result<T> {
    Err(Fault {
        line,
        message: message.into(),
    })
}

struct Parser<'t> {
    rest: Tokens<'t>,
    line: usize,
    /// The `#if` lines that are open.
    conditions: Vec<&'t str>,
    includes: Vec<&'t str>,
    header: Header,
}

impl<'t> Parser<'t> {
    fn file(&mut self) -> Result<()> {
        let mut depth = 0;
        while let Some(word) = self.next() {
            match word {
                "{" => depth += 1,
                "}" => depth -= 1,
                "UCLASS" | "USTRUCT" | "UINTERFACE" | "UENUM" if depth > 0 => {
                    return fault(
                        self.line,
                        "a reflected type cannot be inside a namespace or another type",
                    );
                }
                "UCLASS" => self.marked_record(RecordKind::Class)?,
                "USTRUCT" => self.marked_record(RecordKind::Struct)?,
                "UINTERFACE" => self.marked_record(RecordKind::InterfaceClass)?,
                "UENUM" => self.enumeration()?,
                "UPROPERTY" | "UFUNCTION" => {
                    return fault(self.line, format!("{word} is outside a reflected type"));
                }
                "class" if self.starts_interface() => {
                    self.record(RecordKind::Interface, Specifiers::default(), "private")?
                }
                _ if word.starts_with("DECLARE_DYNAMIC_") => self.delegate(word)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The next token that is not a preprocessor line.
    fn next(&mut self) -> Option<&'t str> {
        loop {
            let token = self.rest.split_off_first()?;
            self.line = token.line;
            let Some(directive) = token.text.strip_prefix('#').map(str::trim_start) else {
                return Some(token.text);
            };
            if directive.starts_with("include") {
                self.includes.push(directive);
            } else if directive.starts_with("endif") || directive.starts_with("el") {
                self.conditions.pop();
            }
            if directive.starts_with("if") || directive.starts_with("el") {
                self.conditions.push(directive);
            }
        }
    }

    fn peek(&self) -> &'t str {
        self.rest.first().map_or("", |token| token.text)
    }

    /// Takes the tokens before the first of `stops`.
    fn until(&mut self, stops: &[&str]) -> Tokens<'t> {
        let (taken, rest) = self.rest.split_at(
            self.rest
                .iter()
                .position(|token| stops.contains(&token.text))
                .unwrap_or(self.rest.len()),
        );
        self.rest = rest;
        taken
    }

    /// Takes a bracketed group, and returns what is inside.
    fn group(&mut self, open: &str) -> Result<Tokens<'t>> {
        match group(self.rest).filter(|_| self.peek() == open) {
            Some((inside, rest)) => {
                self.rest = rest;
                Ok(inside)
            }
            None => fault(
                self.line,
                format!("expected '{open}' and its closing bracket"),
            ),
        }
    }

    /// Whether the declaration is inside `#if <allowed>`. Any other condition is a fault.
    fn guarded_by(&self, allowed: &str) -> Result<bool> {
        match self.conditions[..] {
            [] => Ok(false),
            [only] if only.split_whitespace().nth(1) == Some(allowed) => Ok(true),
            _ => fault(
                self.line,
                "reflection macros cannot be inside #if, except WITH_EDITOR for functions and WITH_EDITORONLY_DATA for properties",
            ),
        }
    }

    fn starts_interface(&self) -> bool {
        let mut words = self
            .rest
            .iter()
            .map(|token| token.text)
            .filter(|word| !word.ends_with("_API"));
        let name = words.next().and_then(|name| name.strip_prefix('I'));
        words.next() != Some(";")
            && self.header.records.iter().any(|record| {
                record.kind == RecordKind::InterfaceClass && Some(&record.name[1..]) == name
            })
    }

    fn marked_record(&mut self, kind: RecordKind) -> Result<()> {
        self.guarded_by("")?;
        let specifiers = specifiers(self.group("(")?);
        match (self.next(), kind) {
            (Some("struct"), RecordKind::Struct) => self.record(kind, specifiers, "public"),
            (Some("class"), RecordKind::Class | RecordKind::InterfaceClass) => {
                self.record(kind, specifiers, "private")
            }
            _ => fault(
                self.line,
                "expected a plain class or struct: templates and aliases cannot be reflected",
            ),
        }
    }

    fn record(
        &mut self,
        kind: RecordKind,
        specifiers: Specifiers,
        mut access: &'t str,
    ) -> Result<()> {
        let mut names = self
            .until(&["{"])
            .iter()
            .filter(|token| token.is_word())
            .map(|token| token.text)
            .filter(|word| {
                !word.ends_with("_API")
                    && !["final", "public", "protected", "private"].contains(word)
            })
            .map(String::from);
        let Some(name) = names.next() else {
            return fault(self.line, "expected a name");
        };
        let mut record = Record {
            kind,
            name,
            line: self.line,
            specifiers,
            bases: names.collect(),
            ..Record::default()
        };
        self.next();
        let mut previous = "";
        let mut depth = 1;
        while depth > 0 {
            let Some(word) = self.next() else {
                return fault(record.line, format!("{} has no end", record.name));
            };
            match word {
                "{" => depth += 1,
                "}" => depth -= 1,
                "UCLASS" | "USTRUCT" | "UINTERFACE" | "UENUM" => {
                    return fault(
                        self.line,
                        "a reflected type cannot be inside a namespace or another type",
                    );
                }
                _ if depth > 1 => {}
                "public" | "protected" | "private" if self.peek() == ":" => access = word,
                "GENERATED_BODY" => {
                    (record.body_line, record.body_access) = (Some(self.line), access.into())
                }
                "UPROPERTY" => record.properties.push(self.property(access)?),
                "UFUNCTION" => record.functions.push(self.function(access)?),
                _ if word.starts_with("DECLARE_DYNAMIC_") => self.delegate(word)?,
                _ if word.ends_with("_Implementation") => record.declared.push(word.into()),
                _ if word == record.name && previous != "~" && self.peek() == "(" => {
                    let parameters = spell(self.group("(")?);
                    record.has_default_constructor |= parameters.is_empty();
                    record.has_initializer_constructor |= parameters.contains("FObjectInitializer");
                }
                _ => {}
            }
            previous = word;
        }
        self.header.records.push(record);
        Ok(())
    }

    fn property(&mut self, access: &str) -> Result<Property> {
        let editor_only = self.guarded_by("WITH_EDITORONLY_DATA")?;
        let specifiers = specifiers(self.group("(")?);
        let Some((name, spelling)) = self.until(&["=", "{", ":", "[", ";"]).split_last() else {
            return fault(self.line, "expected a property");
        };
        Ok(Property {
            name: name.text.into(),
            line: name.line,
            spelling: type_spelling(spelling),
            specifiers,
            is_bit: self.peek() == ":",
            is_private: access == "private",
            editor_only,
        })
    }

    fn function(&mut self, access: &str) -> Result<Function> {
        let editor_only = self.guarded_by("WITH_EDITOR")?;
        let specifiers = specifiers(self.group("(")?);
        let Some((name, head)) = self.until(&["("]).split_last() else {
            return fault(self.line, "expected a function");
        };
        let has = |word| head.iter().any(|token| token.text == word);
        let parameters = split(self.group("(")?, ",")
            .into_iter()
            .map(|tokens| parameter(tokens, name.line))
            .collect::<Result<_>>()?;
        Ok(Function {
            name: name.text.into(),
            line: name.line,
            specifiers,
            result: type_spelling(head),
            parameters,
            access: access.into(),
            is_static: has("static"),
            is_virtual: has("virtual"),
            is_const: self.peek() == "const",
            editor_only,
        })
    }

    fn delegate(&mut self, macro_name: &str) -> Result<()> {
        self.guarded_by("")?;
        let line = self.line;
        let mut arguments = split(self.group("(")?, ",").into_iter();
        let result = if macro_name.contains("RetVal") {
            arguments.next().map(type_spelling)
        } else {
            Some("void".into())
        };
        let (Some(result), Some(name)) = (result, arguments.next().map(spell)) else {
            return fault(line, "expected the delegate's name");
        };
        let parameters = arguments
            .as_slice()
            .chunks(2)
            .map(|pair| parameter(&pair.concat(), line))
            .collect::<Result<_>>()?;
        let signature = Function {
            name,
            line,
            result,
            parameters,
            ..Function::default()
        };
        self.header.delegates.push(Delegate {
            signature,
            is_multicast: macro_name.contains("MULTICAST"),
        });
        Ok(())
    }

    fn enumeration(&mut self) -> Result<()> {
        self.guarded_by("")?;
        let enum_specifiers = specifiers(self.group("(")?);
        let words: Vec<&str> = self.until(&["{"]).iter().map(|token| token.text).collect();
        let (is_scoped, name, underlying) = match words[..] {
            ["enum", "class", name, ":", underlying] => (true, name, Some(underlying)),
            ["enum", name, ":", underlying] => (false, name, Some(underlying)),
            ["enum", "class", name] => (true, name, None),
            ["namespace", name] => (false, name, None),
            _ => {
                return fault(
                    self.line,
                    "expected an enum class, an enum with an underlying type, or a namespace around an enum",
                );
            }
        };
        let mut body = self.group("{")?;
        let mut spelling = name.to_owned();
        if let (["namespace", _], [_, inner, rest @ ..]) = (&words[..], body) {
            spelling = format!("{name}::{}", inner.text);
            body = rest
                .iter()
                .position(|token| token.text == "{")
                .and_then(|open| group(&rest[open..]))
                .map_or(&[], |(inside, _)| inside);
        }
        let entries = split(body, ",").into_iter().map(|entry| {
            let meta = entry
                .iter()
                .position(|token| token.text == "UMETA")
                .and_then(|at| group(&entry[at + 1..]));
            (
                entry[0].text.into(),
                meta.map(|(inside, _)| specifiers(inside))
                    .unwrap_or_default(),
            )
        });
        self.header.enums.push(Enum {
            name: name.into(),
            line: self.line,
            specifiers: enum_specifiers,
            is_scoped,
            underlying: underlying.map(String::from),
            spelling,
            entries: entries.collect(),
        });
        Ok(())
    }
}

/// What is inside the bracket that `tokens` starts with, and what follows its partner.
fn group(tokens: Tokens) -> Option<(Tokens, Tokens)> {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth +=
            i32::from(matches!(token.text, "(" | "{")) - i32::from(matches!(token.text, ")" | "}"));
        depth == 0
    })?;
    Some((tokens.get(1..end)?, &tokens[end + 1..]))
}

fn type_spelling(tokens: Tokens) -> String {
    const NOISE: [&str; 8] = [
        "static",
        "virtual",
        "inline",
        "FORCEINLINE",
        "mutable",
        "class",
        "struct",
        "enum",
    ];
    let kept: Vec<Token> = tokens
        .iter()
        .filter(|token| !NOISE.contains(&token.text) && !token.text.ends_with("_API"))
        .copied()
        .collect();
    spell(&kept)
}

fn parameter(mut tokens: Tokens, line: usize) -> Result<Parameter> {
    let mut is_in_out = false;
    if let Some((inside, rest)) = tokens
        .split_first()
        .filter(|(first, _)| first.text == "UPARAM")
        .and_then(|(_, rest)| group(rest))
    {
        is_in_out = specifiers(inside).has("ref");
        tokens = rest;
    }
    let parts = split(tokens, "=");
    match parts
        .first()
        .and_then(|declaration| declaration.split_last())
    {
        Some((name, spelling)) if name.is_word() && !spelling.is_empty() => Ok(Parameter {
            name: name.text.into(),
            spelling: type_spelling(spelling),
            default: parts.get(1).map(|value| spell(value)),
            is_in_out,
        }),
        _ => fault(line, "each parameter needs a type and a name"),
    }
}

fn specifiers(tokens: Tokens) -> Specifiers {
    let mut found = Specifiers::default();
    for specifier in split(tokens, ",") {
        let value = specifier.get(2..).unwrap_or_default();
        match group(value) {
            Some((inside, _)) if specifier[0].text.eq_ignore_ascii_case("meta") => {
                found.meta.extend(specifiers(inside).plain)
            }
            _ => found.plain.push((
                specifier[0].text.into(),
                spell(value).replace("\"\"", "").trim_matches('"').into(),
            )),
        }
    }
    found
}
