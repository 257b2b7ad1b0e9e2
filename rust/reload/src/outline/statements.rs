//! Flattens the top level into statements, and finds the points at which its locals can be held.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Form, Guard, Hold, Outline, Path, Statement};
use crate::hash::{Hash, mix};
use crate::syntax::{Binding, Kind, Node, RESULT, Tree, VariableId};
use crate::text::Span;

pub struct Builder<'a> {
    pub code: &'a [u8],
    pub tree: &'a Tree,
    pub outline: Outline,
    /// What each local was last given, to see through `local floor = math.floor`.
    pub aliases: FxHashMap<VariableId, &'a Node>,
    /// The locals that have been assigned the result of an operator, as in `i = i + 1`.
    pub counters: FxHashSet<VariableId>,
    /// Whether the statement being read has called something that may have an effect.
    pub acts: bool,
    /// Whether a loop's header is being read.
    pub in_header: bool,
}

impl<'a> Builder<'a> {
    pub fn build(code: &'a [u8], tree: &'a Tree) -> Outline {
        let mut builder = Self {
            code,
            tree,
            outline: Outline::default(),
            aliases: FxHashMap::default(),
            counters: FxHashSet::default(),
            acts: false,
            in_header: false,
        };
        builder.outline.blocks = vec![None; tree.variables.len()];
        builder.block(tree.root(), None);
        builder.outline
    }

    /// Returns the variables that the block declares.
    fn block(&mut self, block: &'a Node, guard: Option<Guard>) -> Vec<VariableId> {
        let mut declared = Vec::new();
        let mut held = 0;
        let mut passed = block.span.start;
        for node in self.tree.children(block) {
            let names = self.declared_by(node);
            let name = |variable: &VariableId| self.tree.variables[*variable].hash;
            let waiting = &declared[held..];
            let shadows = names
                .iter()
                .any(|new| waiting.iter().any(|old| name(old) == name(new)));
            let may_leave = matches!(
                node.kind,
                Kind::Do | Kind::If | Kind::Loop | Kind::Return | Kind::Jump
            );
            if shadows || may_leave {
                self.hold(passed, waiting);
                held = declared.len();
            }
            declared.extend(names);
            self.statement(node, guard);
            passed = node.span.end;
        }
        self.hold(passed, &declared[held..]);
        declared
    }

    fn inner_block(&mut self, block: &'a Node, guard: Option<Guard>) {
        let first = self.outline.statements.len();
        for variable in self.block(block, guard) {
            self.outline.blocks[variable] = Some(first..self.outline.statements.len());
        }
    }

    fn declared_by(&self, node: &Node) -> Vec<VariableId> {
        let names = self.tree.pair(node).filter(|_| node.kind == Kind::Local);
        let names = names
            .into_iter()
            .flat_map(|(names, _)| self.tree.children(names));
        let variable = |name: &Node| match name.kind {
            Kind::Name(Binding::File(variable)) => Some(variable),
            _ => None,
        };
        names.filter_map(variable).collect()
    }

    fn hold(&mut self, at: u32, variables: &[VariableId]) {
        if !variables.is_empty() {
            let variables = variables.to_vec();
            self.outline.holds.push(Hold { at, variables });
        }
    }

    fn statement(&mut self, node: &'a Node, guard: Option<Guard>) {
        let tree = self.tree;
        let first_slot = self.outline.slots.len();
        self.acts = false;
        let form = match node.kind {
            Kind::Do => {
                return tree
                    .children(node)
                    .for_each(|block| self.inner_block(block, guard));
            }
            Kind::If => return self.branch(node, guard),
            Kind::Jump => Form::Jump,
            Kind::Return => {
                let keyword = Span::new(node.span.start, node.span.start + "return".len() as u32);
                let result = Path {
                    root: RESULT,
                    keys: 0..0,
                };
                for values in tree.children(node) {
                    self.assign(vec![(result.clone(), keyword)], values);
                }
                Form::Return(first_slot..self.outline.slots.len())
            }
            Kind::Local | Kind::Assign | Kind::Define if self.define(node) => {
                Form::Define(first_slot..self.outline.slots.len())
            }
            _ => {
                self.scan(node);
                Form::Opaque
            }
        };
        self.push(node.span, node.hash, guard, form);
    }

    fn push(&mut self, span: Span, hash: Hash, guard: Option<Guard>, form: Form) {
        let acts = self.acts;
        self.outline.statements.push(Statement {
            span,
            hash,
            guard,
            acts,
            form,
        });
    }

    fn branch(&mut self, node: &'a Node, guard: Option<Guard>) {
        let tree = self.tree;
        let branch = self.outline.statements.len();
        self.push(Span::default(), 0, guard, Form::Jump);
        let (mut hash, mut acts) = (0, false);
        let (mut conditions, mut arms) = (Vec::new(), Vec::new());
        for part in tree.children(node).flat_map(|arm| tree.children(arm)) {
            if part.kind != Kind::Block {
                acts |= !self.scan(part);
                hash = mix(hash, part.hash);
                conditions.push(part.span);
                continue;
            }
            let arm = arms.len();
            let is_else = arm == conditions.len();
            let hash = mix(
                guard.map_or(0, |outer| outer.hash),
                mix(hash, is_else.into()),
            );
            arms.push(part.span.start);
            self.inner_block(part, Some(Guard { branch, arm, hash }));
        }
        let span = Span::new(node.span.start, conditions[0].end);
        let form = Form::Branch(conditions, arms);
        self.outline.statements[branch] = Statement {
            span,
            hash,
            guard,
            acts,
            form,
        };
    }
}
