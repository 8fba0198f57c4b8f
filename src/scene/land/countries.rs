//! What each country's land is made of. Colours are `0xRRGGBB`, and duller than any vehicle's.

/// Named as in `assets/art/`.
pub struct Country {
    theme: &'static str,
    pub soil: u32,
    /// The soil where it is darker or lighter.
    pub patches: [u32; 2],
    pub roof: u32,
    /// Under `scenery/`, each with its paint.
    pub plants: [(&'static str, u32); 4],
    /// Under `landmarks/`, in the order in which the line comes to them.
    pub landmarks: [&'static str; 5],
    pub skies: [Weather; 2],
}

/// It is clear more often than not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weather {
    Clear,
    Mist,
    Rain,
    Snow,
}

use Weather::{Clear, Mist, Rain, Snow};

#[rustfmt::skip]
const COUNTRIES: [Country; 12] = [
    Country { theme: "canada", soil: 0x9cbf88, patches: [0x92b680, 0xa6c692], roof: 0xb5533c, skies: [Mist, Snow],
        plants: [("pine", 0x4a8468), ("tree", 0xc9735a), ("pine", 0x5a9470), ("tree", 0xd3a757)],
        landmarks: ["lake", "peaks", "camp", "fields", "village"] },
    Country { theme: "united-states", soil: 0xbccb88, patches: [0xb2c27e, 0xc6d294], roof: 0x5f7f70, skies: [Rain, Snow],
        plants: [("tree", 0x6fa368), ("bush", 0x7fab68), ("tree", 0x8db062), ("pine", 0x5a9470)],
        landmarks: ["farm", "fields", "village", "mesas", "lake"] },
    Country { theme: "mexico", soil: 0xe6cf9f, patches: [0xdfc491, 0xecd8ad], roof: 0xc4728a, skies: [Clear, Rain],
        plants: [("agave", 0x74ab9c), ("cactus", 0x74a56c), ("boulder", 0xc0937a), ("bush", 0xc986a6)],
        landmarks: ["mesas", "village", "pyramid", "plantation", "market"] },
    Country { theme: "guatemala", soil: 0x92b98a, patches: [0x88b080, 0x9cc193], roof: 0xb9674e, skies: [Mist, Rain],
        plants: [("tree", 0x55966c), ("tree", 0xa58cc6), ("pine", 0x4a8468), ("bush", 0x62a06c)],
        landmarks: ["market", "lake", "volcano", "pyramid", "plantation"] },
    Country { theme: "costa-rica", soil: 0x8cbd80, patches: [0x82b477, 0x97c58a], roof: 0xb5533c, skies: [Rain, Mist],
        plants: [("palm", 0x4f9c5c), ("tree", 0x4c9068), ("palm", 0x68a858), ("bush", 0x5a9e62)],
        landmarks: ["cove", "plantation", "volcano", "village", "lake"] },
    Country { theme: "panama", soil: 0x98c08c, patches: [0x8eb783, 0xa3c896], roof: 0x4f8f82, skies: [Rain, Rain],
        plants: [("palm", 0x4f9c5c), ("tree", 0xd8bd58), ("tree", 0x55966c), ("palm", 0x68a858)],
        landmarks: ["dock", "lake", "depot", "cove", "market"] },
    Country { theme: "colombia", soil: 0xa8c884, patches: [0x9dbf7a, 0xb2cf8f], roof: 0xc27048, skies: [Mist, Rain],
        plants: [("palm", 0x5fa05c), ("tree", 0x55966c), ("bush", 0xc986a6), ("tree", 0x7fab5c)],
        landmarks: ["plantation", "village", "peaks", "market", "farm"] },
    Country { theme: "peru", soil: 0xc2c28c, patches: [0xb8b982, 0xcbca97], roof: 0xc2a05a, skies: [Mist, Snow],
        plants: [("agave", 0x74ab9c), ("boulder", 0xa09884), ("bush", 0x8f9f60), ("tree", 0x7f9c68)],
        landmarks: ["terraces", "peaks", "geoglyph", "pasture", "lake"] },
    Country { theme: "chile", soil: 0xd9ab88, patches: [0xd1a07c, 0xe0b695], roof: 0x6a8fa8, skies: [Clear, Mist],
        plants: [("boulder", 0xb5806a), ("cactus", 0x8fa070), ("bush", 0xa8a468), ("boulder", 0xc49478)],
        landmarks: ["lagoon", "observatory", "volcano", "mesas", "plantation"] },
    Country { theme: "argentina", soil: 0xbfc4a0, patches: [0xb5bb95, 0xc8ccab], roof: 0x5f86b0, skies: [Snow, Snow],
        plants: [("tree", 0xc98558), ("pine", 0x54866e), ("bush", 0x94a270), ("boulder", 0xa3a39a)],
        landmarks: ["pasture", "peaks", "floes", "farm", "village"] },
    Country { theme: "yard", soil: 0xcfc9ba, patches: [0xc7c1b1, 0xd6d1c3], roof: 0x5f7fa0, skies: [Rain, Mist],
        plants: [("crates", 0xcfa870), ("bush", 0x8fa878), ("crates", 0x8fa8bb), ("tree", 0x7fa370)],
        landmarks: ["depot", "dock", "depot", "market", "dock"] },
    Country { theme: "survey", soil: 0xa9c496, patches: [0x9fbb8c, 0xb3cba0], roof: 0xcf8448, skies: [Mist, Rain],
        plants: [("pine", 0x4a8468), ("tree", 0x6fa368), ("boulder", 0xa3a39a), ("pine", 0x5a9470)],
        landmarks: ["camp", "lake", "peaks", "fields", "pasture"] },
];

/// A theme that is not known gets the first.
pub fn country(theme: &str) -> &'static Country {
    let known = COUNTRIES.iter().find(|country| country.theme == theme);
    known.unwrap_or(&COUNTRIES[0])
}
