//! Making a junction of a board.

use super::board::{Board, Goal};
use super::grid::Column;
use super::limits::{MAX_JUNCTION_SIDE, TRAINS};
use super::trains::Train;

/// Why tracks do not make a board a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrackError {
    #[error("a junction has {} to {} tracks, not {found}", TRAINS.start(), TRAINS.end())]
    Count { found: usize },
    #[error(
        "the board is {height}x{width}, and a junction's limit is {MAX_JUNCTION_SIDE}x{MAX_JUNCTION_SIDE}"
    )]
    TooLarge { height: usize, width: usize },
    #[error("track {track} does not fit the board, where the last place for one is column {last}")]
    Outside { track: Column, last: Column },
    #[error("track {0} is given twice")]
    Repeated(Column),
    #[error("tracks {left} and {right} overlap, since each is {gauge} columns wide")]
    Overlap {
        left: Column,
        right: Column,
        gauge: usize,
    },
}

impl TrackError {
    /// The track at fault, if it is one.
    pub fn track(&self) -> Option<Column> {
        match *self {
            Self::Count { .. } | Self::TooLarge { .. } => None,
            Self::Outside { track, .. }
            | Self::Repeated(track)
            | Self::Overlap { right: track, .. } => Some(track),
        }
    }

    /// How to put it right.
    pub fn help(&self) -> String {
        match *self {
            Self::Count { .. } => "name each track's leftmost column, as in `[3, 5]`".into(),
            Self::TooLarge { .. } => format!("keep to {MAX_JUNCTION_SIDE} rows and columns"),
            Self::Outside { last, .. } => format!("write a column from 1 to {last}"),
            Self::Repeated(_) => "give each train a track of its own".into(),
            Self::Overlap { gauge, .. } => format!("start them at least {gauge} columns apart"),
        }
    }
}

impl Board {
    /// The same vehicles as a junction at its start. The train of an empty track leaves at once.
    pub fn with_tracks(&self, tracks: &[Column]) -> Result<Self, TrackError> {
        check_junction_size(tracks.len(), self.height(), self.width())?;
        let (gauge, last) = (self.gauge(), Column(self.width() - self.gauge()));
        if let Some(&track) = tracks.iter().find(|&&track| track > last) {
            return Err(TrackError::Outside { track, last });
        }
        let mut tracks = tracks.to_vec();
        tracks.sort_unstable();
        for &[left, right] in tracks.array_windows() {
            if left == right {
                return Err(TrackError::Repeated(left));
            } else if right.0 < left.0 + gauge {
                return Err(TrackError::Overlap { left, right, gauge });
            }
        }
        let trains = tracks.into_iter().map(Train::new).collect();
        Ok(self.without_tracks().with_goal(Goal::Junction, trains))
    }
}

pub fn check_junction_size(trains: usize, height: usize, width: usize) -> Result<(), TrackError> {
    if !TRAINS.contains(&trains) {
        Err(TrackError::Count { found: trains })
    } else if height.max(width) > MAX_JUNCTION_SIDE {
        Err(TrackError::TooLarge { height, width })
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::railway::samples::{board, columns, junction};
    use crate::railway::{Cell, Direction, Move};

    #[test]
    fn a_train_leaves_once_and_its_track_may_be_parked_on_again() {
        let mut position = junction(".1../..1.", &[3, 4, 2]);
        assert_eq!(position.tracks(), columns(&[2, 3, 4]));
        assert_eq!(position.departed(), columns(&[4]));
        assert!(position.clear_line().is_none() && !position.is_won());
        for (row, column, departed) in [(1, 2, &[4, 3][..]), (0, 1, &[4, 3, 2])] {
            let vehicle = position.at(Cell { row, column }).unwrap();
            let direction = Direction::Right;
            position.apply(Move { vehicle, direction }).unwrap();
            assert_eq!(position.departed(), columns(departed));
        }
        assert!(position.is_won() && position.waiting().is_empty());
    }

    #[test]
    fn tracks_that_make_no_junction_are_refused_by_name() {
        let double = board("1.1.1.").with_gauge(2).unwrap();
        let wide = board(&".".repeat(17));
        for (board, tracks, cause) in [
            (&double, &[1][..], "2 to 4 tracks, not 1"),
            (&double, &[1, 2, 3, 4, 5], "2 to 4 tracks, not 5"),
            (&double, &[1, 6], "track 6 does not fit"),
            (&double, &[3, 1, 3], "track 3 is given twice"),
            (&double, &[4, 3], "tracks 3 and 4 overlap"),
            (&wide, &[1, 2], "1x17, and a junction's limit is 16x16"),
        ] {
            let error = board.with_tracks(&columns(tracks)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_mirror_image_has_its_tracks_mirrored_too() {
        let key = |rows, tracks| junction(rows, tracks).canonical();
        assert_eq!(key("22.1.", &[1, 4]), key(".1.22", &[2, 5]));
        assert_ne!(key("22.1.", &[1, 4]), key("22.1.", &[2, 4]));
        assert_ne!(key("22.1.", &[1, 4]), board("22.1.").canonical());
    }
}
