//! Which key each command has, given the player's choices. No command is ever left without one.

use std::collections::BTreeMap;

use super::command::{COMMANDS, Command, Scope};

/// From a command's name to a key's, as the settings keep it.
type Choices = BTreeMap<String, String>;

/// For a command that has lost its key, and cannot use the one that was freed.
const SPARE_KEYS: &str =
    "B E F I J L N O Q S U F9 F10 F12 F1 F2 F3 F5 F6 F7 F8 A C D G H K M P R T V W X Y Z";

pub(super) struct Keymap<'a>(Vec<(&'static Command, &'a str)>);

impl<'a> Keymap<'a> {
    /// Of two commands that want one key, a common one has it, or else the one that was given it.
    pub fn new(choices: &'a Choices) -> Self {
        let mut keymap = Self(Vec::new());
        let mut displaced = Vec::new();
        let mut commands = Vec::from_iter(COMMANDS.iter());
        commands.sort_by_key(|command| {
            (
                command.scope != Scope::Everywhere,
                !choices.contains_key(command.name),
            )
        });
        for command in commands {
            let chosen = choices.get(command.name);
            let wanted = chosen.map_or(command.usual_key, String::as_str);
            match command.scope == Scope::Everywhere || keymap.is_free(wanted, command.scope) {
                true => keymap.0.push((command, wanted)),
                false => displaced.push((command, wanted)),
            }
        }
        for (command, wanted) in displaced {
            let freed = keymap.rivals(wanted, command.scope);
            let key = (freed.map(|rival| rival.usual_key))
                .chain([command.usual_key])
                .chain(SPARE_KEYS.split(' '))
                .find(|key| keymap.is_free(key, command.scope));
            keymap.0.push((command, key.unwrap_or(wanted)));
        }
        keymap
    }

    /// The commands that keep a command of `scope` from having `key`.
    fn rivals(&self, key: &str, scope: Scope) -> impl Iterator<Item = &'static Command> {
        let holders = self.0.iter().filter(move |(_, held)| *held == key);
        let holders = holders.map(|&(command, _)| command);
        holders.filter(move |command| command.scope.overlaps(scope))
    }

    fn is_free(&self, key: &str, scope: Scope) -> bool {
        scope.accepts(key) && self.rivals(key, scope).next().is_none()
    }

    pub fn command(&self, key: &str, scope: Scope) -> Option<&'static Command> {
        self.rivals(key, scope).find(|held| held.scope == scope)
    }

    pub fn key(&self, name: &str) -> &'a str {
        let found = self.0.iter().find(|(command, _)| command.name == name);
        found.map_or("", |&(_, key)| key)
    }
}

/// Gives `key` to `command`. A command that had it gets the other's old key.
pub(super) fn choose(choices: &mut Choices, command: &Command, key: &str) {
    let before = choices.clone();
    let keymap = Keymap::new(&before);
    let freed = keymap.key(command.name);
    let swaps = keymap
        .rivals(key, command.scope)
        .map(|rival| (rival, freed));
    // One that was waiting for the key would take it once it is free, so it settles for the key that it has.
    let wants_it = |other: &&Command| {
        other.scope.overlaps(command.scope) && before.get(other.name).is_some_and(|it| it == key)
    };
    let waiting = (COMMANDS.iter().filter(wants_it)).map(|other| (other, keymap.key(other.name)));
    for (command, key) in waiting.chain(swaps).chain([(command, key)]) {
        match key == command.usual_key {
            true => choices.remove(command.name),
            false => choices.insert(command.name.into(), key.into()),
        };
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn every_command_has_its_usual_key_until_one_is_chosen() {
        let choices = Choices::new();
        for command in COMMANDS.iter() {
            assert_eq!(Keymap::new(&choices).key(command.name), command.usual_key);
        }
    }

    #[test]
    fn any_choices_leave_every_command_a_key_of_its_own() {
        let usual = COMMANDS.iter().map(|command| command.usual_key);
        let keys: Vec<_> = usual.chain(["1", "Q", "F9", "Ctrl+B"]).collect();
        let (mut random, mut choices) = (ChaCha8Rng::seed_from_u64(7), Choices::new());
        for _ in 0..300 {
            let command = &COMMANDS[random.random_range(0..COMMANDS.len())];
            let key = keys[random.random_range(0..keys.len())];
            if !command.scope.accepts(key) {
                continue;
            }
            choose(&mut choices, command, key);
            let keymap = Keymap::new(&choices);
            assert_eq!(keymap.key(command.name), key);
            for command in COMMANDS.iter() {
                let key = keymap.key(command.name);
                assert!(command.scope.accepts(key), "{choices:?}");
                let holders = Vec::from_iter(keymap.rivals(key, command.scope));
                assert_eq!(holders, [command], "{choices:?}");
            }
        }
    }
}
