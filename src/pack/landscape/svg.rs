//! An SVG that is drawn from its own text alone, in bounded memory.

use resvg::usvg::{self, Group, ImageHrefResolver, Node, Options, Tree};

use crate::text;

pub const MAX_SHAPES: usize = 50_000;
/// The parsers recurse once for each element inside another.
const MAX_DEPTH: isize = 64;

/// Why a picture is not shown.
#[derive(Clone, Copy, Debug)]
pub enum Unfit {
    Missing,
    Outside,
    Broken,
    Huge,
}

pub fn parse(bytes: &[u8]) -> Result<Tree, Unfit> {
    // Read as text, a compressed file is never unpacked.
    let text = text::read(bytes, 3 * bytes.len()).map_err(|_| Unfit::Broken)?;
    if depth(&text) > MAX_DEPTH {
        return Err(Unfit::Huge);
    }
    let mut options = Options {
        // Left to itself, the parser opens whatever file an `href` names.
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        ..Options::default()
    };
    // A family that is not found falls back to the serif one.
    options
        .fontdb_mut()
        .load_font_data(notosans::REGULAR_TTF.into());
    options.fontdb_mut().set_serif_family("Noto Sans");
    match Tree::from_str(&text, &options) {
        Ok(tree) if shapes(tree.root()) <= MAX_SHAPES => Ok(tree),
        Ok(_) | Err(usvg::Error::ElementsLimitReached) => Err(Unfit::Huge),
        Err(_) => Err(Unfit::Broken),
    }
}

/// How deeply the elements are nested. No `<` can stand inside a tag.
fn depth(mut text: &str) -> isize {
    let (mut open, mut deepest) = (0, 0);
    while let Some((_, tag)) = text.split_once('<') {
        let after = |end| tag.split_once(end).map_or("", |(_, rest)| rest);
        text = tag;
        match tag.as_bytes() {
            [b'!', b'-', ..] => text = after("-->"),
            [b'!', b'[', ..] => text = after("]]>"),
            [b'?', ..] => text = after("?>"),
            [b'!', ..] => {}
            [b'/', ..] => open = (open - 1).max(0),
            _ => open += isize::from(!closes_itself(tag)),
        }
        deepest = deepest.max(open);
    }
    deepest
}

fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    let end = tag.find(|c| {
        match (quote, c) {
            (None, '"' | '\'') => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        c == '<' || (c == '>' && quote.is_none())
    });
    end.is_some_and(|end| tag[..end].ends_with('/'))
}

fn shapes(group: &Group) -> usize {
    let count = |node: &Node| match node {
        Node::Group(inner) => shapes(inner),
        _ => 1,
    };
    group.children().iter().map(count).sum()
}
