//! The values that literals spell, so that `'a'` and `"\97"`, or `16` and `0x10`, compare equal.

use std::borrow::Cow;

use logos::Logos;

use super::token::Token;
use crate::hash::{self, Hash};

pub enum Literal<'a> {
    Nil,
    Boolean(bool),
    Integer(i64),
    Float(f64),
    String(Cow<'a, [u8]>),
}

impl<'a> Literal<'a> {
    /// The value of a token. Hexadecimal floats, which Rust does not read, give none.
    pub(super) fn of(token: Token, text: &'a [u8]) -> Option<Self> {
        match token {
            Token::Nil => Some(Self::Nil),
            Token::True | Token::False => Some(Self::Boolean(token == Token::True)),
            Token::String => Some(Self::String(string(text))),
            Token::Number => number(text),
            _ => None,
        }
    }

    /// The value of an expression that is one token, where Lua is not needed to tell it.
    pub fn read(text: &'a [u8]) -> Option<Self> {
        let mut lexer = Token::lexer(text);
        let token = lexer.next()?.ok()?;
        let exact = lexer.slice() == text && memchr::memmem::find(text, b"\\u").is_none();
        Self::of(token, text).filter(|_| exact)
    }

    pub(super) fn negated(self) -> Option<Self> {
        match self {
            Self::Integer(value) => Some(Self::Integer(value.wrapping_neg())),
            Self::Float(value) => Some(Self::Float(-value)),
            _ => None,
        }
    }

    pub(super) fn hash(&self) -> Hash {
        match self {
            Self::Nil => hash::NIL,
            Self::Boolean(value) => hash::boolean(*value),
            Self::Integer(value) => hash::integer(*value),
            Self::Float(value) => hash::float(*value),
            Self::String(bytes) => hash::string(bytes),
        }
    }
}

fn number(numeral: &[u8]) -> Option<Literal<'static>> {
    if let [b'0', b'x' | b'X', digits @ ..] = numeral {
        let push = |sum: i64, &digit| Some(sum << 4 | i64::from(char::from(digit).to_digit(16)?));
        return digits.iter().try_fold(0, push).map(Literal::Integer);
    }
    let numeral = str::from_utf8(numeral).ok()?;
    let integer = numeral.parse().map(Literal::Integer);
    integer
        .or_else(|_| numeral.parse().map(Literal::Float))
        .ok()
}

/// The bytes of a string token.
pub fn string(token: &[u8]) -> Cow<'_, [u8]> {
    let long = token[0] == b'[';
    let mut fence = 1;
    if long {
        fence += 1 + token[1..].iter().take_while(|&&b| b == b'=').count();
    }
    let mut rest = &token[fence..token.len() - fence];
    if long {
        rest = after_line_break(rest).unwrap_or(rest);
    }
    if !rest.contains(if long { &b'\r' } else { &b'\\' }) {
        return rest.into();
    }
    let mut bytes = Vec::with_capacity(rest.len());
    while let [first, tail @ ..] = rest {
        rest = if let Some(tail) = after_line_break(rest) {
            bytes.push(b'\n');
            tail
        } else if *first == b'\\' && !long {
            escape(tail, &mut bytes)
        } else {
            bytes.push(*first);
            tail
        };
    }
    bytes.into()
}

fn after_line_break(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\r', b'\n', rest @ ..] | [b'\n', b'\r', rest @ ..] | [b'\r' | b'\n', rest @ ..] => {
            Some(rest)
        }
        _ => None,
    }
}

/// Decodes what follows a backslash, and returns the text after it.
fn escape<'a>(text: &'a [u8], bytes: &mut Vec<u8>) -> &'a [u8] {
    let (byte, rest) = match text {
        [] | [b'\r' | b'\n', ..] => return text,
        [b'z', rest @ ..] => {
            let blank = |b: &&u8| b.is_ascii_whitespace() || **b == 0x0B;
            return &rest[rest.iter().take_while(blank).count()..];
        }
        [b'u', b'{', rest @ ..] => {
            let (code, rest) = digits(rest, 16, usize::MAX);
            match char::from_u32(code) {
                Some(letter) => bytes.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
                // Not Unicode. These bytes only have to differ from those of every other code.
                None => bytes.extend(code.to_be_bytes()),
            }
            return rest.get(1..).unwrap_or(rest);
        }
        [b'x', rest @ ..] => digits(rest, 16, 2),
        [b'0'..=b'9', ..] => digits(text, 10, 3),
        [letter, rest @ ..] => match b"abtnvfr".iter().position(|known| known == letter) {
            Some(index) => (7 + index as u32, rest),
            None => (u32::from(*letter), rest),
        },
    };
    bytes.push(byte as u8);
    rest
}

fn digits(text: &[u8], radix: u32, most: usize) -> (u32, &[u8]) {
    let values = text.iter().take(most);
    let values = values.map_while(|&digit| char::from(digit).to_digit(radix));
    let (value, count) = values.fold((0u32, 0), |(value, count), digit| {
        (value.wrapping_mul(radix).wrapping_add(digit), count + 1)
    });
    (value, &text[count..])
}
