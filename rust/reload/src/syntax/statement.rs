//! The grammar of statements.

use super::parser::{Open, Parsed, Parser};
use super::token::Token;
use super::{Kind, NodeId};
use crate::hash::{Hash, mix};
use crate::text::Span;

impl Parser<'_> {
    /// Reads statements up to a closing keyword. Their locals stay in scope for the caller.
    pub fn block(&mut self) -> Parsed {
        let mut block = self.open(Token::End);
        loop {
            match self.token {
                Token::End | Token::Else | Token::ElseIf | Token::Until | Token::Eof => break,
                Token::Semicolon => drop(self.advance()),
                _ => {
                    let statement = self.nested(Self::statement)?;
                    self.add(&mut block, statement);
                }
            }
        }
        Ok(self.close(block, Kind::Block))
    }

    pub fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let scopes = &self.scopes;
        let (visible, in_loop, context) = (scopes.visible.len(), scopes.in_loop, scopes.context);
        let parsed = parse(self);
        self.scopes.visible.truncate(visible);
        (self.scopes.in_loop, self.scopes.context) = (in_loop, context);
        parsed
    }

    fn statement(&mut self) -> Parsed {
        let keyword = self.token;
        if matches!(keyword, Token::Name | Token::OpenParen) {
            return self.assignment_or_call();
        }
        let mut node = self.open(match keyword {
            Token::Function => Token::Assign,
            other => other,
        });
        let start = self.advance().start;
        let kind = match keyword {
            Token::Do => {
                self.scoped(|p| p.body(&mut node, 0))?;
                self.expect(Token::End)?;
                Kind::Do
            }
            Token::If => self.arms(&mut node)?,
            Token::While | Token::For | Token::Repeat => {
                self.scoped(|p| p.repetition(keyword, &mut node))?
            }
            Token::Function => self.definition(start, &mut node)?,
            Token::Local => self.local(&mut node)?,
            Token::Return => self.results(Span::new(start, self.passed), &mut node)?,
            Token::Break => Kind::Jump,
            Token::Goto | Token::Label => {
                let name = self.expect(Token::Name)?;
                node.hash = mix(node.hash, self.spelling(name));
                if keyword == Token::Label {
                    self.expect(Token::Label)?;
                }
                Kind::Jump
            }
            _ => return self.stop(),
        };
        Ok(self.close(node, kind))
    }

    fn body(&mut self, node: &mut Open, header: Hash) -> Parsed<()> {
        if header != 0 {
            self.scopes.context = mix(self.scopes.context, header);
        }
        let block = self.block()?;
        self.add(node, block);
        Ok(())
    }

    fn condition(&mut self, node: &mut Open) -> Parsed<()> {
        let condition = self.expression()?;
        self.add(node, condition);
        Ok(())
    }

    fn arms(&mut self, node: &mut Open) -> Parsed<Kind> {
        let mut conditional = true;
        loop {
            let mut arm = self.open(Token::Then);
            if conditional {
                self.condition(&mut arm)?;
                self.expect(Token::Then)?;
            }
            let header = arm.hash;
            self.scoped(|p| p.body(&mut arm, header))?;
            let arm = self.close(arm, Kind::Arm);
            self.add(node, arm);
            conditional = self.accept(Token::ElseIf);
            if !conditional && !self.accept(Token::Else) {
                self.expect(Token::End)?;
                return Ok(Kind::If);
            }
        }
    }

    fn repetition(&mut self, keyword: Token, node: &mut Open) -> Parsed<Kind> {
        self.scopes.in_loop = true;
        match keyword {
            Token::Repeat => {
                self.body(node, node.hash)?;
                self.expect(Token::Until)?;
                self.condition(node)?;
                return Ok(Kind::Loop);
            }
            Token::While => self.condition(node)?,
            _ => {
                let names = self.names()?;
                node.hash = mix(mix(node.hash, self.node(names).hash), self.token as Hash);
                self.advance();
                self.expressions(node)?;
                self.reveal_all(names);
            }
        }
        self.expect(Token::Do)?;
        self.body(node, node.hash)?;
        self.expect(Token::End)?;
        Ok(Kind::Loop)
    }

    fn names(&mut self) -> Parsed {
        let mut names = self.open(Token::Comma);
        loop {
            let name = self.expect(Token::Name)?;
            let name = self.declare(name);
            self.add(&mut names, name);
            if self.accept(Token::Less) {
                let attribute = self.expect(Token::Name)?;
                names.hash = mix(names.hash, self.spelling(attribute));
                // `local x <const>= 1` is not legal Lua, so `>` is always a token of its own.
                self.expect(Token::Greater)?;
            }
            if !self.accept(Token::Comma) {
                return Ok(self.close(names, Kind::List));
            }
        }
    }

    fn reveal_all(&mut self, names: NodeId) {
        let mut name = self.node(names).first;
        while let Some(next) = self.tree.nodes.get(name as usize).map(|node| node.next) {
            self.reveal(name);
            name = next;
        }
    }

    fn local(&mut self, node: &mut Open) -> Parsed<Kind> {
        let start = self.span.start;
        let is_function = self.accept(Token::Function);
        let names = self.names()?;
        let values = if is_function {
            self.reveal_all(names);
            self.sole_function(start, false)?
        } else {
            let mut values = self.open(Token::Comma);
            if self.accept(Token::Assign) {
                self.expressions(&mut values)?;
            }
            self.reveal_all(names);
            self.close_list(values, Kind::List)
        };
        self.bind(node, names, values);
        Ok(Kind::Local)
    }

    fn definition(&mut self, start: u32, node: &mut Open) -> Parsed<Kind> {
        let mut targets = self.open(Token::Comma);
        let mut chain = self.open(Token::Dot);
        let name = self.expect(Token::Name)?;
        let mut target = self.mention(name);
        let mut method = false;
        if matches!(self.token, Token::Dot | Token::Colon) {
            self.add(&mut chain, target);
            while matches!(self.token, Token::Dot | Token::Colon) {
                method = self.token == Token::Colon;
                let index = self.index()?;
                self.add(&mut chain, index);
            }
            target = self.close(chain, Kind::Chain);
        }
        self.add(&mut targets, target);
        let targets = self.close(targets, Kind::List);
        let values = self.sole_function(start, method)?;
        self.bind(node, targets, values);
        Ok(Kind::Define)
    }

    fn sole_function(&mut self, start: u32, method: bool) -> Parsed {
        let mut values = self.open(Token::Comma);
        let function = self.function(start, method)?;
        self.add(&mut values, function);
        Ok(self.close(values, Kind::List))
    }

    fn assignment_or_call(&mut self) -> Parsed {
        let mut node = self.open(Token::Assign);
        let mut targets = self.open(Token::Comma);
        let first = self.chain()?;
        if !matches!(self.token, Token::Comma | Token::Assign) {
            self.add(&mut node, first);
            return Ok(self.close(node, Kind::Effect));
        }
        self.add(&mut targets, first);
        while self.accept(Token::Comma) {
            let target = self.chain()?;
            self.add(&mut targets, target);
        }
        let targets = self.close(targets, Kind::List);
        self.expect(Token::Assign)?;
        let mut values = self.open(Token::Comma);
        self.expressions(&mut values)?;
        let values = self.close_list(values, Kind::List);
        self.bind(&mut node, targets, values);
        Ok(self.close(node, Kind::Assign))
    }

    fn results(&mut self, keyword: Span, node: &mut Open) -> Parsed<Kind> {
        use Token::{Else, ElseIf, End, Eof, Semicolon, Until};
        let mut values = self.open(Token::Comma);
        if !matches!(self.token, End | Else | ElseIf | Until | Eof | Semicolon) {
            self.expressions(&mut values)?;
        }
        let values = self.close_list(values, Kind::List);
        self.add(node, values);
        let span = self.node(values).span;
        self.label(span, keyword, Token::Return as Hash, false);
        Ok(Kind::Return)
    }

    /// Adds both sides of an assignment, and names the functions on the right after the left.
    fn bind(&mut self, node: &mut Open, targets: NodeId, values: NodeId) {
        self.add(node, targets);
        self.add(node, values);
        let (mut target, mut value) = (self.node(targets).first, self.node(values).first);
        let get = |p: &Self, id: NodeId| p.tree.nodes.get(id as usize).copied();
        while let Some((left, right)) = get(self, target).zip(get(self, value)) {
            self.label(right.span, left.span, left.hash, true);
            (target, value) = (left.next, right.next);
        }
    }
}
