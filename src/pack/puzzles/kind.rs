//! The kinds of level that a pack can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    Railway,
    Junction,
    Station,
    Slide,
    Robot,
}

/// Each kind's name, its icon, the theme that suits it, and the fields that are its own.
#[rustfmt::skip]
const TABLE: [(&str, &str, &str, &[&str]); LevelKind::ALL.len()] = [
    ("Railway",  "train",    "costa-rica", &["rows", "gauge", "costs"]),
    ("Junction", "junction", "costa-rica", &["rows", "tracks", "gauge", "costs"]),
    ("Station",  "carriage", "costa-rica", &["rows", "trains", "wagons", "costs"]),
    ("Slide",    "crate",    "yard",       &["board", "goal"]),
    ("Robot",    "robot",    "survey",     &["rows", "grey", "bytes", "solution"]),
];

impl LevelKind {
    pub const ALL: [Self; 5] = [
        Self::Railway,
        Self::Junction,
        Self::Station,
        Self::Slide,
        Self::Robot,
    ];

    pub fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// Its name in JSON, and in a message's selector.
    pub fn key(self) -> String {
        self.name().to_lowercase()
    }

    pub fn icon(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) fn theme(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// All that a level of this kind may have.
    pub fn fields(self) -> Vec<&'static str> {
        let own = TABLE[self as usize].3;
        [
            &["id", "name", "note"],
            own,
            &["idea", "teaches", "siding", "depot"],
        ]
        .concat()
    }
}
