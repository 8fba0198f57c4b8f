//! The order in which graphics devices are tried.

use wgpu::{Backends, DeviceType, PowerPreference};

pub struct Ranking {
    pub preference: PowerPreference,
    /// Without a card all drivers are software, and the first will do.
    pub may_have_a_card: bool,
}

impl Ranking {
    /// Hardware comes before software, and within each the system's own kind of driver before OpenGL, which is slow
    /// even to ask.
    pub fn first_that_works<D, T>(
        &self,
        ask: impl Fn(Backends) -> Vec<(DeviceType, D)>,
        mut open: impl FnMut(D) -> Option<T>,
    ) -> Option<T> {
        let mut open = |(_, device)| open(device);
        let mut software = Vec::new();
        for backends in [Backends::PRIMARY, Backends::GL] {
            let mut found = ask(backends);
            found.sort_by_key(|(kind, _)| self.place_of(*kind));
            if self.may_have_a_card {
                software.extend(found.extract_if(.., |(kind, _)| *kind == DeviceType::Cpu));
            }
            if let Some(opened) = found.into_iter().find_map(&mut open) {
                return Some(opened);
            }
        }
        software.into_iter().find_map(open)
    }

    fn place_of(&self, kind: DeviceType) -> u8 {
        match kind {
            DeviceType::DiscreteGpu if self.preference == PowerPreference::HighPerformance => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::DiscreteGpu => 2,
            DeviceType::Other => 3,
            DeviceType::VirtualGpu => 4,
            DeviceType::Cpu => 5,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    const THRIFTY: Ranking = Ranking {
        preference: PowerPreference::LowPower,
        may_have_a_card: true,
    };

    /// Each driver that is asked and each device that is tried, on a machine where only one works.
    fn steps(ranking: &Ranking, working: &str) -> String {
        let steps = RefCell::new(Vec::new());
        let ask = |backends| {
            let is_gl = backends == Backends::GL;
            (steps.borrow_mut()).push(if is_gl { "GL?" } else { "Vulkan?" });
            match is_gl {
                true => vec![(DeviceType::Cpu, "llvmpipe"), (DeviceType::Other, "old")],
                false => vec![
                    (DeviceType::Cpu, "lavapipe"),
                    (DeviceType::DiscreteGpu, "card"),
                    (DeviceType::IntegratedGpu, "chip"),
                ],
            }
        };
        let chosen = ranking.first_that_works(ask, |device| {
            steps.borrow_mut().push(device);
            (device == working).then_some(device)
        });
        assert_eq!(chosen.unwrap_or("none"), working);
        steps.into_inner().join(" ")
    }

    #[test]
    fn all_hardware_is_tried_before_any_software() {
        let all = "Vulkan? chip card GL? old lavapipe llvmpipe";
        assert_eq!(steps(&THRIFTY, "none"), all);
        assert_eq!(steps(&THRIFTY, "llvmpipe"), all);
        assert_eq!(steps(&THRIFTY, "old"), "Vulkan? chip card GL? old");
    }

    #[test]
    fn opengl_is_asked_only_if_it_could_do_better() {
        assert_eq!(steps(&THRIFTY, "card"), "Vulkan? chip card");
        let cardless = Ranking {
            may_have_a_card: false,
            ..THRIFTY
        };
        assert!(!steps(&cardless, "lavapipe").contains("GL?"));
    }

    #[test]
    fn the_player_may_ask_for_the_faster_card() {
        let hasty = Ranking {
            preference: PowerPreference::HighPerformance,
            ..THRIFTY
        };
        assert_eq!(steps(&hasty, "chip"), "Vulkan? card chip");
    }
}
