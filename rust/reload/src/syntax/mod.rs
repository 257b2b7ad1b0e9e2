//! Reads a module into a tree of its top level and a list of its functions.
//!
//! Every node has a fingerprint that ignores layout, comments, quotes, optional punctuation and
//! the bodies of the functions inside it. Names are resolved to their declarations on the way.
//! Lua's compiler is the judge of what is legal; this parser only has to stop on what is not.

mod expression;
mod literal;
mod parser;
mod scope;
mod statement;
mod token;

use logos::Logos;
use rustc_hash::FxHashMap;

use crate::hash::{self, Hash};
use crate::text::Span;
pub use literal::Literal;

/// An index into a module's file-level variables.
pub type VariableId = usize;
/// An index into a module's functions, which are in the order of Lua's own prototypes.
pub type FunctionId = usize;

/// The chunk's own `_ENV`.
pub const ENV: VariableId = 0;
/// Stands for the value that the module returns.
pub const RESULT: VariableId = 1;

/// How much of the file to read.
#[derive(Clone, Copy)]
pub enum Depth<'a> {
    /// Step over function bodies. The top level comes out with the same indices either way.
    TopLevel,
    /// Read everything, fingerprinting the listed variables under another name.
    Whole(&'a FxHashMap<VariableId, Hash>),
}

/// The offset at which the text stopped making sense.
#[derive(Debug)]
pub struct Unreadable(pub u32);

pub fn parse(code: &[u8], depth: Depth) -> Result<Tree, Unreadable> {
    parser::Parser::new(code, depth).chunk()
}

/// A fingerprint of each name and literal in `code`, to measure how alike two pieces of code are.
pub fn words(code: &[u8]) -> impl Iterator<Item = Hash> {
    let spans = token::Token::lexer(code).spanned();
    spans.filter_map(|(token, span)| match token.ok()? {
        token::Token::Name => Some(hash::string(&code[span])),
        other => Literal::of(other, &code[span]).map(|literal| literal.hash()),
    })
}

/// The text of a key that is a name or a string.
pub fn key_text(token: &[u8]) -> Option<String> {
    let bytes = match token::Token::lexer(token).next()?.ok()? {
        token::Token::Name => token.into(),
        token::Token::String => literal::string(token),
        _ => return None,
    };
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[derive(Default)]
pub struct Tree {
    /// The last node is the file's block.
    pub nodes: Vec<Node>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub uses: Vec<Use>,
}

/// A local that exists once per module: one declared outside every function and loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variable {
    pub name: Span,
    pub hash: Hash,
}

/// One mention of a file-level variable. A global name is a mention of `_ENV`.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub at: u32,
    pub variable: VariableId,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// From `function` to `end`.
    pub span: Span,
    pub parent: Option<FunctionId>,
    /// The nearest thing that it is assigned to or passed to.
    pub name: Span,
    /// Whether it is assigned to `name`, not passed to it.
    pub assigned: bool,
    /// Its place in its statement: target, key, callee and the other arguments.
    pub label: Hash,
    /// Just the last name that it is assigned to, or else passed to.
    pub short_label: Hash,
    /// Whether it is passed along with a number, which may be a delay and so names nothing.
    pub numbered: bool,
    /// The conditions and loop headers around it in its parent.
    pub context: Hash,
    /// Its parameters and body, without the bodies of the functions inside.
    pub own: Hash,
    /// The same with those bodies.
    pub whole: Hash,
    /// The outer variables that it or a function inside it mentions, by name.
    pub captures: Vec<(Hash, Binding)>,
}

/// The declaration that a name refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    File(VariableId),
    /// A local of this function, or of a top-level loop.
    Inner(Option<FunctionId>),
}

type NodeId = u32;
const NONE: NodeId = NodeId::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    pub span: Span,
    pub hash: Hash,
    first: NodeId,
    next: NodeId,
}

/// Each comment lists the node's children. Chains and operations are flat, so that the depth of
/// the tree is bounded by Lua's nesting limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Statements.
    Block,
    /// A block.
    Do,
    /// Arms.
    If,
    /// A condition unless it is the `else`, and a block.
    Arm,
    /// Header expressions and a block.
    Loop,
    /// A list of names and a list of values.
    Local,
    /// A list of targets and a list of values.
    Assign,
    /// The same, written as `function a.b()`.
    Define,
    /// A chain that ends in a call.
    Effect,
    /// A list of values.
    Return,
    /// `goto`, `break` or a label.
    Jump,
    /// Expressions.
    List,

    Literal,
    Vararg,
    Name(Binding),
    /// A field of the `_ENV` that is in scope.
    Global(Binding),
    Function(FunctionId),
    /// Fields and positional values.
    Table,
    /// A key and a value.
    Field,
    /// An expression, then indexes and calls.
    Chain,
    /// A key.
    Index,
    /// Arguments.
    Call,
    /// The method's name and the arguments.
    Method,
    /// Operands, when `or` is the only operator.
    Alternatives,
    /// Operands.
    Operation,
    /// A call or `...` in parentheses, which cut it to one value.
    Single,
    /// A name used as a key, as in `a.b` and `{ b = 1 }`.
    Word,
}

impl Tree {
    pub fn root(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    pub fn children<'a>(&'a self, node: &Node) -> impl Iterator<Item = &'a Node> + Clone + use<'a> {
        let get = |id: NodeId| self.nodes.get(id as usize);
        std::iter::successors(get(node.first), move |child| get(child.next))
    }

    /// The first two children.
    pub fn pair<'a>(&'a self, node: &Node) -> Option<(&'a Node, &'a Node)> {
        let mut children = self.children(node);
        children.next().zip(children.next())
    }

    /// Whether an expression can give several values.
    pub fn is_multiple(&self, node: &Node) -> bool {
        match node.kind {
            Kind::Vararg => true,
            Kind::Chain => self.children(node).last().map(|last| last.kind) != Some(Kind::Index),
            _ => false,
        }
    }
}
