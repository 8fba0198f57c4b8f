//! Links to the game in a browser. What they open follows the `#`, which no host is told of.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// By its code.
    Level(String),
    /// By its date, such as `2027-01-31`.
    Daily(String),
    DailyJunction(String),
    DailyStation(String),
    /// A level's code, and moves on it with commas between them.
    Replay(String, String),
}

/// Stands for an address that is not known. A shell would take a link that began with its `#` for a comment.
pub const NO_SITE: &str = "via-libre";

/// A chat would end a link at a space or a `>`, and take a last `.` for the sentence's.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

/// Where the game is served for browsers, if the player or whoever built this program has said.
#[cfg(not(target_family = "wasm"))]
pub fn site_address() -> Option<String> {
    let built_in = || option_env!("VIA_LIBRE_SITE").map(String::from);
    let address = std::env::var("VIA_LIBRE_SITE").ok().or_else(built_in);
    address.filter(|address| !address.is_empty())
}

impl Link {
    /// `site` is the address of the page.
    pub fn at(&self, site: &str) -> String {
        let replay;
        let (kind, value) = match self {
            Self::Level(code) => ("level", code),
            Self::Daily(date) => ("daily", date),
            Self::DailyJunction(date) => ("daily-junction", date),
            Self::DailyStation(date) => ("daily-station", date),
            // The code comes last, so that a link that was cut short is no level at all.
            Self::Replay(code, moves) => {
                let moves = moves.split(',').map(|step| step.trim().replace(' ', "-"));
                replay = format!("{}_{code}", Vec::from_iter(moves).join("/"));
                ("replay", &replay)
            }
        };
        let page = site.split('#').next().unwrap_or(site);
        format!("{page}#{kind}={}", utf8_percent_encode(value, ESCAPED))
    }

    /// The first link in a text, to whatever site.
    pub fn find(text: &str) -> Option<Self> {
        text.split('#').skip(1).find_map(|fragment| {
            let (kind, rest) = fragment.split_once('=')?;
            let is_ours = |letter: char| letter.is_ascii_alphanumeric() || "-_/%".contains(letter);
            let value = rest.split(|letter| !is_ours(letter)).next()?;
            let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
            match kind {
                "level" => Some(Self::Level(value)),
                "daily" => Some(Self::Daily(value)),
                "daily-junction" => Some(Self::DailyJunction(value)),
                "daily-station" => Some(Self::DailyStation(value)),
                "replay" => {
                    let (moves, code) = value.split_once('_').unwrap_or((&value, ""));
                    let moves = moves.replace('-', " ").replace('/', ", ");
                    Some(Self::Replay(code.into(), moves))
                }
                _ => None,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_link_is_one_word_at_the_pages_own_address() {
        let link = Link::Level("1 0/2 3 > 1 2/3 0".into());
        assert_eq!(
            link.at("https://example.org/game/#daily=2027-01-31"),
            "https://example.org/game/#level=1%200/2%203%20%3E%201%202/3%200"
        );
    }

    #[test]
    fn a_replay_has_its_moves_before_its_code() {
        let link = Link::Replay("VL1-ABC".into(), "2 4 left, undo, 4 4 right".into());
        let address = link.at(NO_SITE);
        assert_eq!(address, "via-libre#replay=2-4-left/undo/4-4-right_VL1-ABC");
        assert_eq!(Link::find(&format!("See {address}.")), Some(link));
    }

    #[test]
    fn other_fragments_are_no_links() {
        assert_eq!(Link::find("https://example.org/#top and #a=b"), None);
        assert_eq!(Link::find("level=VL1"), None);
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(200))]

        #[test]
        fn a_link_comes_back_out_of_a_sentence(value in ".{0,40}", kind in 0..4usize, end in "[.,)>! ]") {
            let link = [Link::Level, Link::Daily, Link::DailyJunction, Link::DailyStation][kind](value);
            let sentence = format!("Try #1: <{}{end} Hard!", link.at("https://example.org/?a=b"));
            prop_assert_eq!(Link::find(&sentence), Some(link));
        }
    }
}
