//! `via-libre share`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::{Destination, Failure, Status, say};
use crate::link::site_address;
use crate::pack::{self, Bundle, LINK_LENGTH, MAX_LINK_LENGTH};
use crate::text::printable;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("way").args(["output", "link"]).required(true).multiple(true))]
pub struct Args {
    /// A pack: a .ron file, a zip or a link
    file: PathBuf,
    /// Write the pack and its pictures as one file
    #[arg(short, long, value_name = "NAME.zip")]
    output: Option<PathBuf>,
    /// Replace the zip if it exists
    #[arg(long)]
    force: bool,
    /// Print a link that holds the pack
    #[arg(long)]
    link: bool,
    /// The page of the game that the link leads to [default: $VIA_LIBRE_SITE]
    #[arg(long, value_name = "ADDRESS", requires = "link", value_parser = address)]
    site: Option<String>,
}

const OFFER: &str = "to send it whole, make a file with `via-libre share FILE -o NAME.zip`";

fn address(written: &str) -> Result<String, &'static str> {
    match written.is_empty() || written.contains(|c: char| c.is_whitespace() || c.is_control()) {
        true => Err("give an address with no spaces, such as https://example.org/via-libre/"),
        false => Ok(written.into()),
    }
}

pub fn run(args: Args) -> Result<Status, Failure> {
    if let Some(output) = &args.output {
        check_destination(output, args.force)?;
    }
    if !pack::is_pack_file(&args.file) {
        let cause =
            "a pack's name ends in .ron or .zip; `via-libre import` makes one from a text matrix";
        return Err(Failure::in_file(&args.file, cause));
    }
    let bundle = Bundle::read(&args.file)?;
    for lack in &bundle.lacks {
        say(format_args!(
            "warning: the pack goes without its picture: {}",
            lack.cause
        ));
    }
    let levels = 0..bundle.pack.levels.len();
    for report in levels.filter_map(|index| bundle.pack.unplayable(index)) {
        say(format_args!("warning: {}", report.brief()));
    }
    if let Some(output) = &args.output {
        check_destination(output, args.force)?;
        (bundle.write(output)).map_err(|error| Failure::in_file(output, error))?;
    }
    if args.link {
        print_link(&bundle, args.site.or_else(site_address).as_deref())?;
    }
    Ok(Status::Done)
}

fn check_destination(output: &Path, force: bool) -> Result<(), Failure> {
    match pack::is_zip(output) {
        true => Destination::new(output, force).check(),
        false => Err(Failure::in_file(
            output,
            "the file's name must end in .zip; a link is printed, so put one in a file with `--link > FILE`",
        )),
    }
}

fn print_link(bundle: &Bundle, site: Option<&str>) -> Result<(), Failure> {
    let link = bundle.to_link(site).ok_or_else(|| {
        Failure::new(format_args!(
            "the link would pass the limit of {MAX_LINK_LENGTH} characters; {OFFER}"
        ))
    })?;
    let length = link.address.len();
    if !link.left_out.is_empty() {
        let names = link.left_out.join(", ");
        let (what, them) = match link.left_out.len() {
            1 => ("picture does", "it"),
            _ => ("pictures do", "these"),
        };
        say(format_args!(
            "warning: the pack's {what} not fit in {LINK_LENGTH} characters, so the link comes without {them}: {}; {OFFER}",
            printable(&names)
        ));
    }
    if length > LINK_LENGTH {
        say(format_args!(
            "warning: the link has {length} characters, and many programs cut one of over {LINK_LENGTH}; {OFFER}"
        ));
    }
    if site.is_none() {
        say("note: this link opens in the game and in commands; for a browser, add --site ADDRESS");
    }
    Ok(writeln!(io::stdout(), "{}", link.address)?)
}
