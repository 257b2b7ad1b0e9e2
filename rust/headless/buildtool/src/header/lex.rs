//! Cuts C++ into tokens, as far as the header tool needs.

/// A word, a literal, a mark, or a whole preprocessor line.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_word_character)
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start_matches('\u{feff}');
    let mut line = 1;
    while let Some(first) = rest.chars().next() {
        let (text, after) = rest.split_at(token_length(rest, first));
        if !first.is_whitespace() && !text.starts_with("//") && !text.starts_with("/*") {
            tokens.push(Token {
                text: text.trim_end(),
                line,
            });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

fn token_length(text: &str, first: char) -> usize {
    let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    let until = |stop: &dyn Fn(char) -> bool| text.find(stop).unwrap_or(text.len());
    match first {
        '/' if text.starts_with("//") => through("\n"),
        '/' if text.starts_with("/*") => through("*/"),
        ':' if text.starts_with("::") => 2,
        'R' if text.starts_with("R\"") => through(&format!(
            "){}\"",
            text[2..].split('(').next().unwrap_or_default()
        )),
        '#' => text
            .match_indices('\n')
            .map(|(at, _)| at)
            .find(|&at| !text[..at].trim_end_matches('\r').ends_with('\\'))
            .unwrap_or(text.len()),
        '"' | '\'' => {
            let mut escaped = true;
            let closes = |&(_, character): &(usize, char)| {
                let closes = character == first && !escaped;
                escaped = character == '\\' && !escaped;
                closes
            };
            text.char_indices()
                .find(closes)
                .map_or(text.len(), |(at, _)| at + 1)
        }
        '0'..='9' => until(&|c| !is_word_character(c) && c != '.' && c != '\''),
        _ if is_word_character(first) => until(&|c| !is_word_character(c)),
        _ => first.len_utf8(),
    }
}

/// The tokens as C++ again, with a space only between two words.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.is_word() && text.ends_with(is_word_character) {
            text.push(' ');
        }
        text += token.text;
    }
    text
}

/// Splits at each `separator` that is outside all brackets. No tokens give no parts.
pub fn split<'t, 'a>(tokens: &'t [Token<'a>], separator: &str) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let mut previous = "";
    let parts = tokens.split(|token| {
        match token.text {
            // A shift, as in `1 << 3`, opens nothing.
            "<" if previous == "<" => depth -= 1,
            "(" | "{" | "[" | "<" => depth += 1,
            ")" | "}" | "]" | ">" => depth -= 1,
            _ => {}
        }
        previous = token.text;
        depth == 0 && token.text == separator
    });
    parts.filter(|part| !part.is_empty()).collect()
}
