//! What an expression or an opaque statement reads, writes and calls.

use super::statements::Builder;
use super::{Key, KeyForm, Path, Read, Target, Usage, Write, module_keys};
use crate::hash;
use crate::syntax::{self, Binding, ENV, Kind, Node};

/// String methods that other objects seldom have, and so are taken to be called on strings.
const PURE_METHODS: &[&[u8]] = &[
    b"byte", b"format", b"gsub", b"len", b"lower", b"rep", b"upper",
];

/// Whether calling this standard function again changes nothing.
fn is_pure(library: &[u8], name: &[u8]) -> bool {
    match library {
        b"" => matches!(
            name,
            b"require" | b"tonumber" | b"tostring" | b"type" | b"select" | b"assert"
        ),
        b"math" => !name.starts_with(b"random"),
        b"string" | b"utf8" => true,
        b"table" => name == b"concat",
        _ => false,
    }
}

impl<'a> Builder<'a> {
    /// Records what `node` reads and writes. Returns whether it can run again without any effect.
    pub fn scan(&mut self, node: &'a Node) -> bool {
        let tree = self.tree;
        let mut parts = tree.children(node);
        let mut pure = node.kind != Kind::Loop;
        match node.kind {
            Kind::Name(_) | Kind::Global(_) | Kind::Chain => {
                let required = self.required(node);
                if let Some(path) = required.or_else(|| Some(self.path(node, usize::MAX)?.0)) {
                    // A global's name is both the head of its chain and the first key of its path.
                    let head = parts.next().unwrap_or(node).kind;
                    let is_global = head != Kind::Name(Binding::File(path.root));
                    let next = parts.clone().nth(path.keys.len() - usize::from(is_global));
                    let usage = match next.map(|suffix| suffix.kind) {
                        Some(Kind::Index) => Usage::Searched,
                        Some(Kind::Call) => Usage::Called,
                        _ if self.in_header => Usage::Walked,
                        _ => Usage::Value,
                    };
                    let at = node.span.start;
                    self.note_call(at, &path, next);
                    self.outline.reads.push(Read { at, path, usage });
                }
                self.note_invoked(node);
                pure = self.calls_are_pure(node);
            }
            Kind::Assign | Kind::Define => {
                for target in parts
                    .next()
                    .into_iter()
                    .flat_map(|list| tree.children(list))
                {
                    self.write(target, node);
                }
            }
            _ => {}
        }
        for part in parts {
            if node.kind == Kind::Loop {
                self.in_header = part.kind != Kind::Block;
            }
            pure &= self.scan(part);
        }
        self.in_header &= node.kind != Kind::Loop;
        self.acts |= !pure;
        pure
    }

    fn write(&mut self, target: &'a Node, statement: &'a Node) {
        let tree = self.tree;
        let (to, table) = match target.kind {
            Kind::Name(Binding::File(variable)) => (Target::Variable(variable), None),
            Kind::Global(Binding::File(root)) => (Target::Global, Some(Path { root, keys: 0..0 })),
            Kind::Global(_) => (Target::Global, None),
            Kind::Chain => {
                let Some((count, last)) = tree.children(target).enumerate().last() else {
                    return;
                };
                let table = self
                    .path(target, count - 1)
                    .filter(|&(_, complete)| complete);
                self.acts |= !self.calls_are_pure(target);
                (Target::Field(last.span.start), table.map(|(path, _)| path))
            }
            _ => return,
        };
        let mut values = tree
            .pair(statement)
            .into_iter()
            .flat_map(|(_, list)| tree.children(list));
        self.outline.writes.push(Write {
            target: target.span,
            to,
            table,
            is_function: values.any(|value| matches!(value.kind, Kind::Function(_))),
            definition: Some(statement.span).filter(|_| statement.kind == Kind::Define),
        });
        for index in tree.children(target).skip(1) {
            self.scan(index);
        }
    }

    fn calls_are_pure(&self, chain: &Node) -> bool {
        let known = self
            .leading_call(chain)
            .filter(|&(library, name, _)| is_pure(library, name));
        self.tree.children(chain).all(|suffix| match suffix.kind {
            Kind::Call => known.is_some_and(|(_, _, call)| std::ptr::eq(call, suffix)),
            Kind::Method => {
                let name = self.tree.children(suffix).next();
                let head = self.tree.children(chain).next();
                head.is_some_and(|head| head.kind == Kind::Literal)
                    || name.is_some_and(|name| PURE_METHODS.contains(&name.span.of(self.code)))
            }
            _ => true,
        })
    }

    fn note_call(&mut self, at: u32, path: &Path, suffix: Option<&Node>) {
        let method = match suffix {
            Some(call) if call.kind == Kind::Call => None,
            Some(call) if call.kind == Kind::Method => self.tree.children(call).next(),
            _ => return,
        };
        let table = self.outline.addresses(path).last().unwrap_or_default();
        let field = |name: &Node| hash::mix(table, hash::string(name.span.of(self.code)));
        self.outline.calls.push((at, method.map_or(table, field)));
    }

    fn note_invoked(&mut self, chain: &Node) {
        let function = match self.leading_call(chain) {
            Some((b"", b"pcall" | b"xpcall", call)) => self.tree.children(call).next(),
            _ => self.tree.children(chain).next(),
        };
        if let Some(Kind::Function(function)) = function.map(|node| node.kind) {
            self.outline.invoked.push(function);
        }
    }

    /// Notes a `require` of a literal name, and gives the place in that module which `chain` starts with.
    fn required(&mut self, chain: &Node) -> Option<Path> {
        let (b"", b"require", call) = self.leading_call(chain)? else {
            return None;
        };
        let name = self
            .tree
            .children(call)
            .find(|it| it.kind == Kind::Literal)?;
        let text = syntax::key_text(name.span.of(self.code))?;
        let (first, form) = (self.outline.keys.len(), KeyForm::Word(name.span));
        let keys = module_keys(&text).map(|hash| Key { hash, form });
        self.outline.keys.extend(keys);
        self.outline.requires.push(text);
        self.fixed_keys(self.tree.children(chain).skip(2));
        let keys = first..self.outline.keys.len();
        Some(Path { root: ENV, keys })
    }

    /// Whether an expression only names something: a variable, a field or a required module.
    pub fn is_alias(&self, node: &Node) -> bool {
        let require = self
            .leading_call(node)
            .filter(|&(_, name, _)| name == b"require");
        let names = |suffix: &Node| {
            suffix.kind == Kind::Index
                || require.is_some_and(|(_, _, call)| std::ptr::eq(call, suffix))
        };
        match node.kind {
            Kind::Name(_) | Kind::Global(_) => true,
            Kind::Chain => self.tree.children(node).skip(1).all(names),
            _ => false,
        }
    }

    /// For an expression that is just `name(...)` or `library.name(...)`: both names and the call.
    pub fn callee(&self, node: &Node) -> Option<(&'a [u8], &'a [u8], &'a Node)> {
        self.leading_call(node)
            .filter(|(_, _, call)| call.span.end == node.span.end)
    }

    /// The same for an expression that starts so.
    fn leading_call(&self, node: &Node) -> Option<(&'a [u8], &'a [u8], &'a Node)> {
        let tree = self.tree;
        let parts = tree
            .children(node)
            .take(if node.kind == Kind::Chain { 3 } else { 0 });
        let call = parts.clone().find(|part| part.kind == Kind::Call)?;
        let mut callee = parts.take_while(|part| part.kind != Kind::Call);
        let (head, index) = (callee.next()?, callee.next());
        let (head, index) = match head.kind {
            Kind::Name(Binding::File(variable)) => match *self.aliases.get(&variable)? {
                alias if alias.kind != Kind::Chain => (alias, index),
                alias if index.is_none() && tree.children(alias).count() == 2 => {
                    tree.pair(alias).map(|(head, index)| (head, Some(index)))?
                }
                _ => return None,
            },
            _ => (head, index),
        };
        let first = matches!(head.kind, Kind::Global(_)).then(|| head.span.of(self.code))?;
        let Some(index) = index else {
            return Some((b"", first, call));
        };
        let word = tree
            .children(index)
            .next()
            .filter(|_| index.kind == Kind::Index)?;
        Some((first, word.span.of(self.code), call))
    }
}
