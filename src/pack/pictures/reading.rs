//! From a pack's word for a picture to pixels, with the drawing done where it can do no harm.

use super::own::OwnPicture;
#[cfg(not(target_family = "wasm"))]
use super::own::Pictures;
use super::painting::{Frame, Painting};
use super::unfit::Unfit;
use crate::pack::finding::Finding;

/// One after another, until they have together taken too long.
#[cfg(not(target_family = "wasm"))]
fn drawn(pictures: &[OwnPicture]) -> impl Iterator<Item = (&OwnPicture, Result<Painting, Unfit>)> {
    let began = std::time::Instant::now();
    pictures.iter().map(move |own| {
        let bytes = match began.elapsed() < 8 * super::unfit::PATIENCE {
            true => own.bytes(),
            false => Err(Unfit::Surplus),
        };
        (
            own,
            bytes.and_then(|it| Painting::drawn_apart(&it, own.frame)),
        )
    })
}

/// What is wrong with each, if anything.
#[cfg(not(target_family = "wasm"))]
pub fn check_pictures(pictures: &[OwnPicture]) -> Vec<Option<Finding>> {
    Vec::from_iter(drawn(pictures).map(|(own, drawn)| own.warning(&drawn)))
}

/// A page cannot wait for a drawing, so the game warns of that when it has it.
#[cfg(target_family = "wasm")]
pub fn check_pictures(pictures: &[OwnPicture]) -> Vec<Option<Finding>> {
    let check = |own: &OwnPicture| own.bytes().err().map(|unfit| own.refusal(unfit));
    pictures.iter().map(check).collect()
}

#[cfg(not(target_family = "wasm"))]
impl Pictures {
    /// Those that can be shown, and the warnings.
    pub fn read(pictures: &[OwnPicture]) -> (Self, Vec<Finding>) {
        let (mut all, mut warnings) = (Self::default(), Vec::new());
        for (own, drawn) in drawn(pictures) {
            warnings.extend(own.warning(&drawn));
            all.0.extend(drawn.map(|it| (own.clone(), it.into())));
        }
        (all, warnings)
    }
}

impl Painting {
    /// The latest are remembered, since an editor checks its pack at every key.
    #[cfg(not(target_family = "wasm"))]
    pub fn drawn_apart(bytes: &[u8], frame: Option<Frame>) -> Result<Self, Unfit> {
        use std::sync::{Mutex, PoisonError};
        type Memory = (Vec<u8>, Option<Frame>, Result<Painting, Unfit>);
        static RECENT: Mutex<Vec<Memory>> = Mutex::new(Vec::new());
        const MOST_BYTES: usize = 96 << 20;

        // The unit tests' program is not this one.
        if cfg!(test) {
            return Self::drawn_here(bytes, frame);
        }
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., drawn)) = recent.iter().find(|it| it.1 == frame && it.0 == bytes) {
            return drawn.clone();
        }
        let drawn = super::child::draw_in_child(bytes, frame);
        recent.insert(0, (bytes.into(), frame, drawn.clone()));
        let mut total = 0;
        recent.retain(|(bytes, _, drawn)| {
            total += bytes.len() + drawn.as_ref().map_or(0, |it| it.pixels.len());
            total <= MOST_BYTES
        });
        drawn
    }

    /// Only for a worker that the page will end afterwards.
    #[cfg(target_family = "wasm")]
    pub fn drawn_apart(bytes: &[u8], frame: Option<Frame>) -> Result<Self, Unfit> {
        super::allowance::limit_memory();
        Self::drawn_here(bytes, frame)
    }
}
