//! Lua's tokens, over bytes, so that comments and strings may be in any encoding.

use logos::{FilterResult, Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip r"[ \t\r\n\x0B\x0C]+")]
pub enum Token {
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Name,
    #[regex(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")]
    #[regex(r"0[xX][0-9a-fA-F]*\.?[0-9a-fA-F]*([pP][+-]?[0-9]+)?")]
    Number,
    #[token("\"", quoted)]
    #[token("'", quoted)]
    #[regex(r"\[=*\[", bracketed)]
    String,

    #[token("and")]
    And,
    #[token("break")]
    Break,
    #[token("do")]
    Do,
    #[token("else")]
    Else,
    #[token("elseif")]
    ElseIf,
    #[token("end")]
    End,
    #[token("false")]
    False,
    #[token("for")]
    For,
    #[token("function")]
    Function,
    #[token("goto")]
    Goto,
    #[token("if")]
    If,
    #[token("in")]
    In,
    #[token("local")]
    Local,
    #[token("nil")]
    Nil,
    #[token("not")]
    Not,
    #[token("or")]
    Or,
    #[token("repeat")]
    Repeat,
    #[token("return")]
    Return,
    #[token("then")]
    Then,
    #[token("true")]
    True,
    #[token("until")]
    Until,
    #[token("while")]
    While,

    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[regex(r"\*|//?|%")]
    Product,
    #[token("^")]
    Power,
    #[token("#")]
    Length,
    #[token("&")]
    BitAnd,
    #[token("~")]
    Tilde,
    #[token("|")]
    BitOr,
    #[regex("<<|>>")]
    Shift,
    #[token("..")]
    Concat,
    #[regex("[=~<>]=")]
    Comparison,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    #[token("=")]
    Assign,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("::")]
    Label,
    #[token(";")]
    Semicolon,
    #[token(":")]
    Colon,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token("...")]
    Vararg,

    /// Something that is not Lua. The pattern is here to skip comments, and fails on an open one.
    #[token("--", comment)]
    Invalid,
    Eof,
}

impl Token {
    /// How tightly a binary operator binds to its left and to its right.
    pub fn precedence(self) -> Option<(u8, u8)> {
        Some(match self {
            Self::Or => (1, 1),
            Self::And => (2, 2),
            Self::Comparison | Self::Less | Self::Greater => (3, 3),
            Self::BitOr => (4, 4),
            Self::Tilde => (5, 5),
            Self::BitAnd => (6, 6),
            Self::Shift => (7, 7),
            Self::Concat => (9, 8),
            Self::Plus | Self::Minus => (10, 10),
            Self::Product => (11, 11),
            Self::Power => (14, 13),
            _ => return None,
        })
    }
}

/// Where the `end` starts that closes the function whose parameters and body `text` starts with.
///
/// This runs over most of every file that is loaded, so it makes tokens only of strings and comments.
pub fn closing_end(text: &[u8]) -> Option<usize> {
    const IS_WORD: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    let (mut at, mut open) = (0, 0u32);
    loop {
        let rest = &text[at..];
        let length = rest.iter().position(|&byte| !IS_WORD[byte as usize]);
        let word = &rest[..length.unwrap_or(rest.len())];
        match word {
            b"function" | b"do" | b"if" => open += 1,
            b"end" if open == 0 => return Some(at),
            b"end" => open -= 1,
            _ => {}
        }
        at += word.len();
        at += match &text[at..] {
            [] => return None,
            [b'-', b'-', comment @ ..] => 2 + comment_length(comment)?,
            rest @ ([b'"' | b'\'', ..] | [b'[', b'[' | b'=', ..]) => {
                let mut lexer = Token::lexer(rest);
                lexer.next()?.ok()?;
                lexer.span().end
            }
            _ => 1,
        };
    }
}

fn quoted(lexer: &mut Lexer<Token>) -> bool {
    let (quote, rest) = (lexer.slice()[0], lexer.remainder());
    let mut at = 0;
    while let Some(found) = rest
        .get(at..)
        .and_then(|r| memchr::memchr2(quote, b'\\', r))
    {
        at += found + 1;
        if rest[at - 1] == quote {
            lexer.bump(at);
            return true;
        }
        at += 1;
    }
    false
}

fn bracketed(lexer: &mut Lexer<Token>) -> bool {
    let length = past_closing_bracket(lexer.remainder(), lexer.slice().len() - 2);
    length.map(|length| lexer.bump(length)).is_some()
}

/// `rest` follows the two dashes.
fn comment_length(rest: &[u8]) -> Option<usize> {
    let level = rest.iter().skip(1).take_while(|&&b| b == b'=').count();
    if rest.first() == Some(&b'[') && rest.get(level + 1) == Some(&b'[') {
        past_closing_bracket(rest, level)
    } else {
        Some(memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()))
    }
}

fn comment(lexer: &mut Lexer<Token>) -> FilterResult<(), ()> {
    match comment_length(lexer.remainder()) {
        Some(length) => {
            lexer.bump(length);
            FilterResult::Skip
        }
        None => FilterResult::Error(()),
    }
}

fn past_closing_bracket(text: &[u8], level: usize) -> Option<usize> {
    memchr::memchr_iter(b']', text).find_map(|at| {
        let signs = text[at + 1..].iter().take_while(|&&b| b == b'=').count();
        (signs == level && text.get(at + level + 1) == Some(&b']')).then_some(at + level + 2)
    })
}
