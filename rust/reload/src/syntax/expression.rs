//! The grammar of expressions.

use super::parser::{Open, Parsed, Parser};
use super::token::Token;
use super::{Binding, Depth, Function, Kind, Literal, Node, NodeId};
use crate::hash::{self, Hash, mix};
use crate::text::Span;

const UNARY_PRECEDENCE: u8 = 12;

/// The fingerprint of every function expression, whatever its body.
const FUNCTION: Hash = mix(0, Token::Function as Hash);

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed {
        let mut operands = self.open(Token::Plus);
        let mut kind = None;
        operands.hash = self.operation(0, &mut operands, &mut kind)?;
        Ok(match kind {
            Some(kind) => self.close(operands, kind),
            None => operands.first,
        })
    }

    pub fn expressions(&mut self, list: &mut Open) -> Parsed<()> {
        loop {
            let value = self.expression()?;
            self.add(list, value);
            if !self.accept(Token::Comma) {
                return Ok(());
            }
        }
    }

    /// Reads operators that bind tighter than `floor`. Only the fingerprint keeps their grouping.
    fn operation(
        &mut self,
        floor: u8,
        operands: &mut Open,
        kind: &mut Option<Kind>,
    ) -> Parsed<Hash> {
        self.nested(|p| {
            let mut left = if let Some(number) = p.negative_number() {
                p.add(operands, number);
                p.node(number).hash
            } else if matches!(
                p.token,
                Token::Not | Token::Minus | Token::Length | Token::Tilde
            ) {
                let operator = p.token as Hash;
                p.advance();
                *kind = Some(Kind::Operation);
                mix(operator, p.operation(UNARY_PRECEDENCE, operands, kind)?)
            } else {
                let operand = p.operand()?;
                p.add(operands, operand);
                p.node(operand).hash
            };
            while let Some((_, right)) = p.token.precedence().filter(|&(left, _)| left > floor) {
                *kind = match (p.token, *kind) {
                    (Token::Or, None | Some(Kind::Alternatives)) => Some(Kind::Alternatives),
                    _ => Some(Kind::Operation),
                };
                let operator = p.advance();
                left = mix(
                    mix(p.spelling(operator), left),
                    p.operation(right, operands, kind)?,
                );
            }
            Ok(left)
        })
    }

    fn negative_number(&mut self) -> Option<NodeId> {
        if self.token != Token::Minus {
            return None;
        }
        let (numeral, after) = self.peek_two();
        if numeral.0 != Token::Number || after == Token::Power {
            return None;
        }
        let hash = Literal::of(numeral.0, numeral.1)?.negated()?.hash();
        let span = Span::new(self.advance().start, self.advance().end);
        Some(self.leaf(Kind::Literal, span, hash))
    }

    fn operand(&mut self) -> Parsed {
        let text = self.span.of(self.code);
        let (kind, hash) = match self.token {
            Token::Nil | Token::True | Token::False | Token::String | Token::Number => {
                match Literal::of(self.token, text) {
                    Some(literal) => (Kind::Literal, literal.hash()),
                    None => (Kind::Operation, hash::string(&text.to_ascii_lowercase())),
                }
            }
            Token::Vararg => (Kind::Vararg, mix(0, Token::Vararg as Hash)),
            Token::OpenBrace => return self.table(),
            Token::Function => {
                let keyword = self.advance();
                return self.function(keyword.start, false);
            }
            _ => return self.chain(),
        };
        let span = self.advance();
        Ok(self.leaf(kind, span, hash))
    }

    pub fn chain(&mut self) -> Parsed {
        let mut chain = self.open(Token::Dot);
        let start = self.span.start;
        let head = self.head()?;
        self.add(&mut chain, head);
        loop {
            let suffix = match self.token {
                Token::Dot | Token::OpenBracket => self.index()?,
                Token::Colon | Token::OpenParen | Token::OpenBrace | Token::String => {
                    self.call(start, chain.hash)?
                }
                _ if chain.last == head => return Ok(head),
                _ => return Ok(self.close(chain, Kind::Chain)),
            };
            self.add(&mut chain, suffix);
        }
    }

    fn head(&mut self) -> Parsed {
        if self.token == Token::Name {
            let name = self.advance();
            return Ok(self.mention(name));
        }
        let mut single = self.open(Token::OpenParen);
        self.expect(Token::OpenParen)?;
        let inner = self.expression()?;
        self.expect(Token::CloseParen)?;
        let node = *self.node(inner);
        if self.tree.is_multiple(&node) {
            self.add(&mut single, inner);
            single.hash = node.hash;
            return Ok(self.close(single, Kind::Single));
        }
        Ok(inner)
    }

    /// Reads `.name`, `:name` or `[key]`.
    pub fn index(&mut self) -> Parsed {
        let mut index = self.open(Token::OpenBracket);
        if self.token != Token::OpenBracket {
            self.advance();
        }
        let key = self.key()?;
        self.add(&mut index, key);
        Ok(self.close(index, Kind::Index))
    }

    fn key(&mut self) -> Parsed {
        if self.accept(Token::OpenBracket) {
            let key = self.expression()?;
            self.expect(Token::CloseBracket)?;
            return Ok(key);
        }
        let word = self.expect(Token::Name)?;
        Ok(self.leaf(Kind::Word, word, self.spelling(word)))
    }

    fn call(&mut self, callee_start: u32, callee: Hash) -> Parsed {
        let method = self.token == Token::Colon;
        let mut call = self.open(if method {
            Token::Colon
        } else {
            Token::OpenParen
        });
        if self.accept(Token::Colon) {
            let name = self.key()?;
            self.add(&mut call, name);
        }
        let callee_span = Span::new(callee_start, self.passed);
        let functions = self.tree.functions.len();
        if matches!(self.token, Token::OpenBrace | Token::String) {
            let argument = self.operand()?;
            self.add(&mut call, argument);
        } else {
            self.expect(Token::OpenParen)?;
            if self.token != Token::CloseParen {
                self.expressions(&mut call)?;
            }
            self.expect(Token::CloseParen)?;
        }
        let call = self.close_list(call, if method { Kind::Method } else { Kind::Call });
        if self.tree.functions.len() > functions {
            self.label_arguments(call, callee_span, callee);
        }
        Ok(call)
    }

    /// A callback is known by its callee and by the arguments that can name an event.
    fn label_arguments(&mut self, call: NodeId, callee_span: Span, callee: Hash) {
        let call = *self.node(call);
        let arguments: Vec<_> = self.tree.children(&call).copied().collect();
        let naming = arguments
            .iter()
            .filter(|argument| argument.kind != Kind::Table);
        let label = naming.fold(callee, |label, argument| mix(label, argument.hash));
        let is_number = |argument: &Node| {
            let first = argument.span.of(self.code).first();
            argument.kind == Kind::Literal && matches!(first, Some(b'0'..=b'9' | b'.'))
        };
        let numbered = arguments.iter().any(is_number);
        for (position, argument) in arguments.iter().enumerate() {
            if let Kind::Function(function) = argument.kind {
                self.tree.functions[function].numbered = numbered;
            }
            self.label(
                argument.span,
                callee_span,
                mix(label, position as Hash),
                false,
            );
        }
    }

    fn table(&mut self) -> Parsed {
        let mut table = self.open(Token::OpenBrace);
        self.advance();
        while self.token != Token::CloseBrace {
            let keyed = match self.token {
                Token::Name => self.peek() == Token::Assign,
                token => token == Token::OpenBracket,
            };
            let item = if keyed {
                self.field()?
            } else {
                self.expression()?
            };
            self.add(&mut table, item);
            if !self.accept(Token::Comma) && !self.accept(Token::Semicolon) {
                break;
            }
        }
        self.expect(Token::CloseBrace)?;
        Ok(self.close_list(table, Kind::Table))
    }

    fn field(&mut self) -> Parsed {
        let mut field = self.open(Token::Assign);
        let key = self.key()?;
        self.expect(Token::Assign)?;
        let value = self.expression()?;
        self.add(&mut field, key);
        self.add(&mut field, value);
        let (key, value) = (*self.node(key), *self.node(value));
        self.label(value.span, key.span, key.hash, true);
        Ok(self.close(field, Kind::Field))
    }

    /// Reads a function from its parameters on. Its body leaves no nodes in the tree.
    pub fn function(&mut self, start: u32, method: bool) -> Parsed {
        let id = self.tree.functions.len();
        let parent = self.scopes.function.replace(id);
        let context = std::mem::take(&mut self.scopes.context);
        self.tree.functions.push(Function {
            span: Span::new(start, start),
            parent,
            context,
            ..Function::default()
        });
        let (nodes, siblings) = (self.tree.nodes.len(), self.scopes.siblings.len());
        let own = match self.depth {
            Depth::TopLevel => self.skip_body().map(|()| 0)?,
            Depth::Whole(_) => self.scoped(|p| p.parameters_and_body(method))?,
        };
        let span = Span::new(start, self.expect(Token::End)?.end);
        let functions = &mut self.tree.functions;
        let inner = self.scopes.siblings.drain(siblings..);
        let whole = inner.fold(own, |whole, child| mix(whole, functions[child].whole));
        let function = &mut functions[id];
        (function.span, function.own, function.whole) = (span, own, whole);
        (self.scopes.function, self.scopes.context) = (parent, context);
        self.scopes.siblings.push(id);
        self.tree.nodes.truncate(nodes);
        Ok(self.leaf(Kind::Function(id), span, FUNCTION))
    }

    fn parameters_and_body(&mut self, method: bool) -> Parsed<Hash> {
        let binding = Binding::Inner(self.scopes.function);
        let mut own = 0;
        let mut parameter = |p: &mut Self, name: Hash| {
            p.scopes.visible.push((name, binding));
            own = mix(own, name);
        };
        if method {
            parameter(self, hash::string(b"self"));
        }
        self.expect(Token::OpenParen)?;
        while matches!(self.token, Token::Name | Token::Vararg) {
            let name = self.advance();
            parameter(self, self.spelling(name));
            self.accept(Token::Comma);
        }
        self.expect(Token::CloseParen)?;
        let body = self.block()?;
        Ok(mix(own, self.node(body).hash))
    }
}
