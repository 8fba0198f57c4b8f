//! The robot level in play.

use bevy::prelude::*;

use crate::pack::RobotLevel;

/// It exists during robot levels only, and the draft, the hints and the playback with it.
#[derive(Resource, Deref)]
pub struct InPlay(pub RobotLevel);
