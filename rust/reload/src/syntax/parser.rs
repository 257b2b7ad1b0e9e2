//! The parser's state: the token under the cursor, and the nodes built so far.

use logos::{Lexer, Logos};

use super::scope::Scopes;
use super::token::{Token, closing_end};
use super::{Depth, Kind, NONE, Node, NodeId, Tree, Unreadable};
use crate::hash::{self, Hash, mix};
use crate::text::Span;

/// Lua itself stops at 200 levels.
const MAX_NESTING: u32 = 200;

pub type Parsed<T = NodeId> = Result<T, Unreadable>;

pub struct Parser<'a> {
    pub code: &'a [u8],
    pub depth: Depth<'a>,
    pub tree: Tree,
    pub scopes: Scopes,
    pub token: Token,
    pub span: Span,
    /// Where the token before this one ended.
    pub passed: u32,
    lexer: Lexer<'a, Token>,
    nesting: u32,
}

/// A node under construction.
pub struct Open {
    start: u32,
    pub hash: Hash,
    pub first: NodeId,
    pub last: NodeId,
}

impl<'a> Parser<'a> {
    pub fn new(code: &'a [u8], depth: Depth<'a>) -> Self {
        let mut tree = Tree::default();
        let mut parser = Self {
            code,
            depth,
            scopes: Scopes::new(&mut tree),
            tree,
            token: Token::Eof,
            span: Span::default(),
            passed: 0,
            lexer: Token::lexer(code),
            nesting: 0,
        };
        parser.advance();
        parser
    }

    pub fn chunk(mut self) -> Parsed<Tree> {
        self.block()?;
        self.expect(Token::Eof)?;
        Ok(self.tree)
    }

    /// Moves to the next token, and returns the span of the one that it leaves.
    pub fn advance(&mut self) -> Span {
        let left = self.span;
        self.passed = left.end;
        self.token = next(&mut self.lexer);
        let range = self.lexer.span();
        self.span = Span::new(range.start as u32, range.end as u32);
        left
    }

    /// The token after the one under the cursor.
    pub fn peek(&self) -> Token {
        next(&mut self.lexer.clone())
    }

    /// The same with its text, and the token after that.
    pub fn peek_two(&self) -> ((Token, &'a [u8]), Token) {
        let mut ahead = self.lexer.clone();
        ((next(&mut ahead), ahead.slice()), next(&mut ahead))
    }

    pub fn accept(&mut self, token: Token) -> bool {
        let found = self.token == token;
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, token: Token) -> Parsed<Span> {
        if self.token == token {
            Ok(self.advance())
        } else {
            self.stop()
        }
    }

    pub fn stop<T>(&self) -> Parsed<T> {
        Err(Unreadable(self.span.start))
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting == MAX_NESTING {
            return self.stop();
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    /// Steps to the `end` of the function whose parameters are under the cursor.
    pub fn skip_body(&mut self) -> Parsed<()> {
        let end = closing_end(self.lexer.remainder()).ok_or(Unreadable(self.span.start))?;
        self.lexer.bump(end);
        self.advance();
        Ok(())
    }

    pub fn spelling(&self, span: Span) -> Hash {
        hash::string(span.of(self.code))
    }

    pub fn node(&mut self, id: NodeId) -> &mut Node {
        &mut self.tree.nodes[id as usize]
    }

    pub fn leaf(&mut self, kind: Kind, span: Span, hash: Hash) -> NodeId {
        self.tree.nodes.push(Node {
            kind,
            span,
            hash,
            first: NONE,
            next: NONE,
        });
        self.tree.nodes.len() as NodeId - 1
    }

    /// Starts a node at the cursor. Nodes of different `tag` never get the same fingerprint.
    pub fn open(&self, tag: Token) -> Open {
        Open {
            start: self.span.start,
            hash: mix(0, tag as Hash),
            first: NONE,
            last: NONE,
        }
    }

    pub fn add(&mut self, open: &mut Open, child: NodeId) {
        open.hash = mix(open.hash, self.node(child).hash);
        match open.last {
            NONE => open.first = child,
            last => self.node(last).next = child,
        }
        open.last = child;
    }

    pub fn close(&mut self, open: Open, kind: Kind) -> NodeId {
        let span = Span::new(open.start, self.passed.max(open.start));
        let id = self.leaf(kind, span, open.hash);
        self.node(id).first = open.first;
        id
    }

    /// Closes a node whose last child, if it is a call or `...`, spreads into several values.
    pub fn close_list(&mut self, mut open: Open, kind: Kind) -> NodeId {
        let last = self.tree.nodes.get(open.last as usize);
        if last.is_some_and(|last| self.tree.is_multiple(last)) {
            open.hash = mix(open.hash, Token::Vararg as Hash);
        }
        self.close(open, kind)
    }
}

fn next(lexer: &mut Lexer<Token>) -> Token {
    match lexer.next() {
        Some(token) => token.unwrap_or(Token::Invalid),
        None => Token::Eof,
    }
}
