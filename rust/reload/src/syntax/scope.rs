//! Resolves names to their declarations, and gives each function its captures and its label.

use super::parser::Parser;
use super::token::Token;
use super::{Binding, Depth, ENV, FunctionId, Kind, NodeId, Tree, Use, Variable};
use crate::hash::{self, Hash, mix};
use crate::text::Span;

pub struct Scopes {
    /// The names in scope, innermost last.
    pub visible: Vec<(Hash, Binding)>,
    /// The function being read.
    pub function: Option<FunctionId>,
    /// Functions whose parent is still being read.
    pub siblings: Vec<FunctionId>,
    pub in_loop: bool,
    pub context: Hash,
    env: Hash,
}

impl Scopes {
    pub fn new(tree: &mut Tree) -> Self {
        let env = hash::string(b"_ENV");
        let unspelled = |hash| Variable {
            name: Span::default(),
            hash,
        };
        tree.variables = vec![unspelled(env), unspelled(hash::string(b"return"))];
        Self {
            visible: vec![(env, Binding::File(ENV))],
            function: None,
            siblings: Vec::new(),
            in_loop: false,
            context: 0,
            env,
        }
    }

    fn find(&self, name: Hash) -> Option<Binding> {
        let found = self.visible.iter().rfind(|(known, _)| *known == name);
        found.map(|&(_, binding)| binding)
    }
}

impl Parser<'_> {
    /// Makes the node for a new local. It comes into scope with [`Parser::reveal`].
    pub fn declare(&mut self, name: Span) -> NodeId {
        let hash = self.spelling(name);
        if self.scopes.function.is_some() || self.scopes.in_loop {
            return self.name_node(name, hash, Binding::Inner(self.scopes.function));
        }
        self.tree.variables.push(Variable { name, hash });
        self.name_node(name, hash, Binding::File(self.tree.variables.len() - 1))
    }

    pub fn reveal(&mut self, declared: NodeId) {
        let node = *self.node(declared);
        if let Kind::Name(binding) = node.kind {
            let name = self.spelling(node.span);
            self.scopes.visible.push((name, binding));
        }
    }

    pub fn mention(&mut self, name: Span) -> NodeId {
        let hash = self.spelling(name);
        if let Some(binding) = self.scopes.find(hash) {
            self.capture(name, hash, binding);
            return self.name_node(name, hash, binding);
        }
        let env = self.scopes.env;
        let binding = self.scopes.find(env).unwrap_or(Binding::File(ENV));
        self.capture(name, env, binding);
        self.leaf(Kind::Global(binding), name, mix(Token::Name as Hash, hash))
    }

    fn name_node(&mut self, name: Span, hash: Hash, binding: Binding) -> NodeId {
        let alias = match (self.depth, binding) {
            (Depth::Whole(aliases), Binding::File(variable)) => aliases.get(&variable),
            _ => None,
        };
        let hash = mix(Token::Name as Hash, alias.copied().unwrap_or(hash));
        self.leaf(Kind::Name(binding), name, hash)
    }

    fn capture(&mut self, mention: Span, name: Hash, binding: Binding) {
        let owner = match binding {
            Binding::File(variable) => {
                let at = mention.start;
                self.tree.uses.push(Use { at, variable });
                None
            }
            Binding::Inner(owner) => owner,
        };
        let mut user = self.scopes.function;
        while let Some(id) = user.filter(|_| user != owner) {
            let function = &mut self.tree.functions[id];
            if function.captures.iter().any(|&(known, _)| known == name) {
                break;
            }
            function.captures.push((name, binding));
            user = function.parent;
        }
    }

    /// Tells the functions inside `span` that they are assigned, or else passed, to `name`.
    pub fn label(&mut self, span: Span, name: Span, label: Hash, assigned: bool) {
        let siblings = &self.scopes.siblings;
        let functions = &mut self.tree.functions;
        if siblings
            .last()
            .is_none_or(|&id| functions[id].span.start < span.start)
        {
            return;
        }
        let last_word = name.of(self.code).rsplit(|b| b".:".contains(b)).next();
        let short = hash::string(last_word.unwrap_or_default());
        for &id in &siblings[span.select(siblings, |&id| functions[id].span.start)] {
            let function = &mut functions[id];
            function.label = mix(function.label, label);
            if function.short_label == 0 || assigned && !function.assigned {
                (function.name, function.short_label) = (name, short);
                function.assigned = assigned && function.span.end == span.end;
            }
        }
    }
}
