//! Rewrites the CSS that drawing programs write, and the renderer lacks, as what it means in a light window.

use std::collections::HashMap;

use super::omissions;

pub fn simplified(svg: &str) -> String {
    let (mut svg, variables) = without_variables(&svg.replace(":root", "svg"));
    // A variable may be given in terms of another.
    for _ in 0..4 {
        svg = with_calls_replaced(&svg, "var(", |name, fallback| {
            let value = variables.get(name).map(String::as_str);
            value.or(fallback).map(String::from)
        });
    }
    let svg = with_calls_replaced(&svg, "light-dark(", |light, _| Some(light.into()));
    with_calls_replaced(&svg, "color(", |colour, _| in_srgb(colour))
}

/// Takes out each `--name: value`, at which the renderer would stop reading its rule.
fn without_variables(mut svg: &str) -> (String, HashMap<String, String>) {
    let (mut kept, mut variables) = (String::new(), HashMap::new());
    while let Some((before, after)) = svg.split_once("--") {
        kept += before;
        let end = after.find([';', '}', '"', '<', '>']).unwrap_or(after.len());
        let is_name = |name: &str| {
            name.chars()
                .all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        let starts_declaration =
            kept.trim_end().ends_with(['{', ';', '"', '/']) || kept.trim_end().ends_with("style='");
        let declaration = after[..end].split_once(':');
        match declaration.filter(|(name, _)| starts_declaration && is_name(name.trim_end())) {
            Some((name, value)) => {
                let (name, value) = (format!("--{}", name.trim_end()), value.trim());
                if variables.entry(name.clone()).or_insert(value.to_owned()) != value {
                    omissions::note(format!("{name}: {value}"));
                }
                svg = after[end..].strip_prefix(';').unwrap_or(&after[end..]);
            }
            None => (kept, svg) = (kept + "--", after),
        }
    }
    (kept + svg, variables)
}

/// `value` gets a call's first argument, and any others together. A call that it has no value for stays.
fn with_calls_replaced(
    mut svg: &str,
    opening: &str,
    value: impl Fn(&str, Option<&str>) -> Option<String>,
) -> String {
    let mut replaced = String::new();
    while let Some((before, inside)) = svg.split_once(opening) {
        let call = outside_brackets(inside, ')').and_then(|(arguments, after)| {
            let (first, others) = outside_brackets(arguments, ',').unzip();
            Some((
                value(first.unwrap_or(arguments).trim(), others.map(str::trim))?,
                after,
            ))
        });
        let (text, after) = call.unwrap_or((opening.into(), inside));
        replaced.extend([before, &text]);
        svg = after;
    }
    replaced + svg
}

/// Splits at the first `mark` that no bracket encloses.
fn outside_brackets(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    let at = text.find(|c| {
        let is_found = c == mark && depth == 0;
        depth += i32::from(c == '(') - i32::from(c == ')');
        is_found
    })?;
    Some((&text[..at], &text[at + 1..]))
}

/// Between linear channels.
const P3_TO_SRGB: [[f32; 3]; 3] = [
    [1.2249, -0.2249, 0.0],
    [-0.0421, 1.0421, 0.0],
    [-0.0196, -0.0786, 1.0983],
];

/// An sRGB channel, from its linear light.
pub fn encoded(light: f32) -> f32 {
    if light < 0.0031308 {
        light * 12.92
    } else {
        1.055 * light.powf(1.0 / 2.4) - 0.055
    }
}

/// From the inside of `color(display-p3 0.2 0.5 1 / 50%)`.
fn in_srgb(colour: &str) -> Option<String> {
    let mut words = colour
        .split(|c: char| c.is_whitespace() || c == '/')
        .filter(|word| !word.is_empty());
    let space = words.next()?;
    let number = |word: &str| match word.strip_suffix('%') {
        Some(percent) => percent.parse().ok().map(|percent: f32| percent / 100.0),
        None => word.parse().ok(),
    };
    let numbers: Vec<f32> = words.map(number).collect::<Option<_>>()?;
    let (&given, alpha) = numbers.split_first_chunk::<3>()?;
    let linear = given.map(|c| {
        if c < 0.04045 {
            c / 12.92
        } else {
            ((c + 0.055) / 1.055).powf(2.4)
        }
    });
    let channels = match space {
        "srgb" => given,
        "display-p3" => P3_TO_SRGB.map(|row| encoded((0..3).map(|at| row[at] * linear[at]).sum())),
        _ => return None,
    };
    let [red, green, blue] = channels.map(|channel| (channel * 255.0).round() as u8);
    Some(format!(
        "rgba({red},{green},{blue},{})",
        alpha.first().unwrap_or(&1.0)
    ))
}
