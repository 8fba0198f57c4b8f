//! The part of the list of levels that is on screen. Only those levels are drawn and solved.

use std::ops::Range;

use bevy::prelude::*;

#[derive(Resource, Default, PartialEq)]
pub struct InSight(pub Range<usize>);
